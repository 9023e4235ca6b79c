import type { CDPSession, Page } from "@playwright/test";
import type { Seat } from "../browser/support/seat.ts";
import { expect, test } from "../browser/support/table.ts";

/** Adds a row to the table. A figure above its target fails the run, once the rest have been measured. */
export function figure(what: string, measured: number, most: number, unit = "", detail = "") {
  const shown = `${Number(measured.toFixed(1))}${unit}${detail && ` (${detail})`}`;
  test.info().annotations.push({ type: "figure", description: `| ${what} | ${shown} | at most ${most}${unit} |` });
  expect.soft(measured, what).toBeLessThanOrEqual(most);
}

export function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/**
 * What a page sends to the server from now on. Each request's `depth` is one more than that of the deepest that had
 * been answered when it was sent, so the greatest is the number of round trips in a row. That needs some latency.
 */
export function watchTraffic(page: Page) {
  const traffic = {
    sent: [] as { id: number; kind: string; write?: { type: string; action: string }; depth: number }[],
    answered: 0,
    reset() {
      [traffic.sent, traffic.answered] = [[], 0];
    },
    get inARow() {
      return Math.max(0, ...traffic.sent.map(({ depth }) => depth));
    },
  };
  page.on("websocket", (socket) => {
    socket.on("framesent", ({ payload }) => {
      const request = JSON.parse(String(payload));
      if (request.kind !== "ping") traffic.sent.push({ ...request, depth: traffic.answered + 1 });
    });
    socket.on("framereceived", ({ payload }) => {
      const { id } = JSON.parse(String(payload));
      traffic.answered = Math.max(traffic.answered, traffic.sent.find((each) => each.id === id)?.depth ?? 0);
    });
  });
  return traffic;
}

/** What a page holds on to, once its garbage has been collected. */
export async function retained({ page }: Seat) {
  const session = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners: listeners } = await session.send("Memory.getDOMCounters");
  const { usedSize: bytes } = await session.send("Runtime.getHeapUsage");
  await session.detach();
  return { nodes, listeners, bytes };
}

/** The system's files that these pages ask for from now on. */
export function watchFetches(pages: Page[]) {
  const urls: string[] = [];
  for (const page of pages)
    page.on("request", (request) => request.url().includes("/systems/plerion/") && urls.push(request.url()));
  return urls;
}

/**
 * Round trips in a row across several clients. What one sends is one deeper than the deepest thing that it has heard,
 * and what the server passes on to another keeps its depth.
 */
export function watchTable(pages: Page[], player: Page, latency: number) {
  let sent: { page: Page; id: number; kind: string; write?: { type: string; action: string }; depth: number }[] = [];
  let seen: { type: string; depth: number }[] = [];
  let heard: { page: Page; at: number; depth: number }[] = [];
  // A client holds each message for half the latency on its way in, and half on its way out.
  const deepestHeard = (page: Page) =>
    Math.max(
      0,
      ...heard
        .filter((each) => each.page === page && performance.now() - each.at > latency * 0.8)
        .map(({ depth }) => depth),
    );
  const passed = new Map<Page, number>();
  for (const page of pages)
    page.on("websocket", (socket) => {
      socket.on("framesent", ({ payload }) => {
        const request = JSON.parse(String(payload));
        if (request.kind !== "ping") sent.push({ ...request, page, depth: deepestHeard(page) + 1 });
      });
      socket.on("framereceived", ({ payload }) => {
        const { kind, id } = JSON.parse(String(payload));
        const [own, others] = [
          sent.find((each) => each.page === page && each.id === id),
          sent.filter((each) => each.page !== page),
        ];
        const last = (wanted: string) => others.findLast((each) => each.kind === wanted);
        // The server passes writes on in the order that they came.
        const relayed =
          kind === "written" && !own ? others.filter(({ write }) => write)[passed.get(page) ?? 0] : undefined;
        if (relayed) passed.set(page, (passed.get(page) ?? 0) + 1);
        const cause =
          own?.kind === "answer"
            ? undefined
            : own?.kind === "query"
              ? last("answer")
              : kind === "query"
                ? last("query")
                : (own ?? relayed);
        heard.push({ page, at: performance.now(), depth: cause?.depth ?? 0 });
        if (page === player && cause?.write) seen.push({ type: cause.write.type, depth: cause.depth });
      });
    });
  const first = (types: RegExp) => seen.find(({ type }) => types.test(type))?.depth ?? Infinity;
  return {
    reset() {
      [sent, seen, heard] = [[], [], []];
      passed.clear();
    },
    /** When the player has the first change to an actor or its items and, if there is one to wait for, the card. */
    visible: (carded: boolean) =>
      Math.max(first(/^(Actor|ActorDelta|Token|Item)$/), carded ? first(/^ChatMessage$/) : 0),
    done: () => Math.max(...sent.map(({ depth }) => depth)),
  };
}

/** The milliseconds of script that some work takes, by sampling: in the system's code and all that it calls, and in all. */
export async function scriptTime(sessions: CDPSession[], work: () => Promise<unknown>) {
  await Promise.all(sessions.map((session) => session.send("Profiler.start")));
  await work();
  const time = { own: 0, all: 0 };
  for (const session of sessions) {
    const { nodes, samples = [], startTime, endTime } = (await session.send("Profiler.stop")).profile;
    const each = (endTime - startTime) / 1000 / samples.length;
    const byId = new Map(nodes.map((node) => [node.id, node]));
    const add = ({ callFrame: { url }, hitCount = 0, children = [] }, inSystem: boolean) => {
      const own = inSystem || url.includes("/systems/plerion/");
      if (own) time.own += hitCount * each;
      if (own || url) time.all += hitCount * each;
      for (const id of children) add(byId.get(id), own);
    };
    add(nodes[0], false);
  }
  return time;
}
