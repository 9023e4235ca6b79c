import type { Page } from "@playwright/test";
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
