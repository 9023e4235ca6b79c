/** Talks to a table as a tab would, without a browser. Everything opened here is closed when the test ends. */
import { once } from "node:events";
import { rmSync } from "node:fs";
import { type OutgoingHttpHeaders, request } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import type { Action, Welcome } from "../../tools/practice/common/protocol.ts";
import type { UserKey } from "../../tools/practice/seed-api.ts";
import { startTable, type TableOptions } from "../../tools/practice/server/table.ts";
import { seed, writeFixture } from "./fixture.ts";

export function fixture() {
  const folders = writeFixture();
  onTestFinished(() => rmSync(folders.root, { recursive: true }));
  return folders;
}

export async function start({ system, world } = fixture(), options: Partial<TableOptions> = {}) {
  const table = await startTable({ system, world, seed, ...options });
  onTestFinished(() => table.close());
  return table;
}

/** Sends the path exactly as written: `fetch` would resolve its dot segments first. */
export async function get(url: string, path: string, headers: OutgoingHttpHeaders = {}, method = "GET") {
  const [response] = await once(request(url, { path, headers, method, agent: false }).end(), "response");
  return { status: response.statusCode, location: response.headers.location, body: await text(response) };
}

export async function connect(url: string, user: UserKey, headers: OutgoingHttpHeaders = {}) {
  const socket = new WebSocket(new URL(`socket?user=${user}`, url), { headers });
  const [first] = await once(socket, "message");
  onTestFinished(() => socket.terminate());
  const welcome: Welcome = JSON.parse(first.toString());
  const waiting = new Map<number, (notice: { error?: string; result?: unknown }) => void>();
  socket.on("message", (message: Buffer) => {
    const notice = JSON.parse(message.toString());
    waiting.get(notice.id)?.(notice);
  });
  const ask = (message: object) =>
    new Promise((resolve, reject) => {
      const id = waiting.size + 1;
      waiting.set(id, ({ error, result }) => (error === undefined ? resolve(result) : reject(new Error(error))));
      socket.send(JSON.stringify({ ...message, id }));
    });
  const write = (action: Action, type: string, entries: object | object[], parentUuid: string | null = null) =>
    ask({ kind: "write", write: { action, type, parentUuid, entries: [entries].flat(), options: {} } });
  return { ...welcome, ask, write };
}

/** The world as a newcomer is given it. */
export async function worldAt(url: string) {
  return (await connect(url, "gm2")).world;
}
