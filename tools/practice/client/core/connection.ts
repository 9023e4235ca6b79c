/** The socket to the server. `latency` is the round trip: half is spent each way, in order. */
import type { Notice, Request, Welcome } from "../../common/protocol.ts";
import { activity, announce, track } from "./activity.ts";
import { options } from "./session.ts";

type Listener = (notice: Notice) => unknown;

const waiting = new Map<number, { resolve: (result: unknown) => void; reject: (error: Error) => void }>();
const backlog: Notice[] = [];
let socket: WebSocket;
let listener: Listener | undefined;
let lastId = 0;

export const connection = { lost: false };

function afterLatency(step: () => void): void {
  if (options.latency) setTimeout(step, options.latency / 2);
  else step();
}

function deliver(notice: Notice): void {
  if (notice.kind !== "reply") activity.events++;
  const id = "id" in notice ? notice.id : undefined;
  const waiter = waiting.get(id ?? 0);
  waiting.delete(id ?? 0);
  if (notice.kind === "reply") {
    if (notice.error === undefined) waiter?.resolve(notice.result);
    else waiter?.reject(new Error(notice.error));
  } else if (listener) {
    const result = listener(notice);
    waiter?.resolve(result);
  } else backlog.push(notice);
}

export function connect(): Promise<Welcome> {
  socket = new WebSocket(new URL(`socket?user=${options.user}`, location.href).href.replace(/^http/, "ws"));
  return new Promise((resolve, reject) => {
    socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
      const notice = JSON.parse(data) as Notice;
      afterLatency(() => (notice.kind === "welcome" ? resolve(notice) : deliver(notice)));
    });
    socket.addEventListener("close", () => {
      connection.lost = true;
      announce("connection");
      reject(new Error("The practice table's server is not answering."));
    });
  });
}

/** Starts handling what others do, beginning with whatever arrived during start-up. */
export function listen(handle: Listener): void {
  listener = handle;
  for (const notice of backlog.splice(0)) handle(notice);
}

/** With the connection lost, a request never settles, as in Foundry. */
export function send<Result>(message: Request): Promise<Result> {
  const id = ++lastId;
  const text = JSON.stringify({ ...message, id });
  afterLatency(() => {
    if (socket.readyState === WebSocket.OPEN) socket.send(text);
  });
  return new Promise((resolve, reject) => waiting.set(id, { resolve: (result) => resolve(result as Result), reject }));
}

export function request<Result>(message: Request): Promise<Result> {
  return track(send<Result>(message));
}

export function disconnect(): void {
  socket.close();
}
