/** The connected clients: answers their requests, broadcasts writes and carries queries between them. */
import type { WebSocket } from "ws";
import { LEVELS, packLevel } from "../common/permissions.ts";
import type { Notice, Request } from "../common/protocol.ts";
import { listImages, type Package } from "./packages.ts";
import type { Store } from "./store.ts";

interface Client {
  socket: WebSocket;
  userId: string;
}

interface OpenQuery {
  /** The tabs that were asked, and are still connected. */
  targets: Set<Client>;
  settle: (outcome: { result?: unknown; error?: string }) => void;
}

function send({ socket }: Client, notice: Notice): void {
  socket.send(JSON.stringify(notice));
}

export class Hub {
  readonly #clients = new Set<Client>();
  readonly #queries = new Map<number, OpenQuery>();
  readonly #store: Store;
  readonly #packages: Package[];
  readonly #onWrite: () => void;
  #lastQueryId = 0;

  constructor(store: Store, packages: Package[], onWrite: () => void) {
    this.#store = store;
    this.#packages = packages;
    this.#onWrite = onWrite;
  }

  join(socket: WebSocket, userId: string): void {
    const client = { socket, userId };
    if (!this.#clientOf(userId)) this.#tellOthers(client, { kind: "presence", userId, active: true });
    this.#clients.add(client);
    send(client, {
      kind: "welcome",
      userId,
      world: this.#store.world,
      active: [...this.#clients].map((other) => other.userId),
      packages: this.#packages.map(({ kind, route, manifest }) => ({ kind, route, manifest })),
      packs: this.#packages.flatMap(({ packs }) => packs.map(({ documents: _documents, ...info }) => info)),
    });
    socket.on("message", (text: Buffer) => void this.#receive(client, text.toString()));
    socket.on("error", () => socket.terminate());
    socket.on("close", () => this.#leave(client));
  }

  #clientOf(userId: string): Client | undefined {
    return [...this.#clients].findLast((client) => client.userId === userId);
  }

  #tellOthers(sender: Client, notice: Notice): void {
    for (const client of this.#clients) if (client !== sender) send(client, notice);
  }

  #leave(client: Client): void {
    const { userId } = client;
    this.#clients.delete(client);
    if (!this.#clientOf(userId)) this.#tellOthers(client, { kind: "presence", userId, active: false });
    for (const query of this.#queries.values()) {
      if (query.targets.delete(client) && query.targets.size === 0)
        query.settle({ error: `User [${userId}] has disconnected` });
    }
  }

  async #receive(client: Client, text: string): Promise<void> {
    let id = 0;
    try {
      const request = JSON.parse(text) as Request & { id: number };
      id = request.id;
      if (request.kind !== "write")
        return send(client, { kind: "reply", id, result: await this.#answer(client, request) });
      const written = this.#store.write(client.userId, request.write);
      this.#onWrite();
      send(client, { kind: "written", written, id });
      this.#tellOthers(client, { kind: "written", written });
    } catch (error) {
      send(client, { kind: "reply", id, error: error instanceof Error ? error.message : String(error) });
    }
  }

  async #answer(client: Client, request: Exclude<Request, { kind: "write" }>): Promise<unknown> {
    switch (request.kind) {
      case "ping":
        return null;
      case "images":
        return (await Promise.all(this.#packages.map(listImages))).flat().sort();
      case "targets":
        return this.#tellOthers(client, { kind: "targets", userId: client.userId, tokenIds: request.tokenIds });
      case "pack":
        return this.#readPack(client, request);
      case "query":
        return this.#query(request);
      case "answer": {
        const query = this.#queries.get(request.queryId);
        return query?.targets.has(client) ? query.settle(request) : null;
      }
      default:
        throw new Error("Unknown request.");
    }
  }

  #readPack(client: Client, { pack: id, ids, indexOnly }: Request & { kind: "pack" }): unknown {
    const pack = this.#packages.flatMap(({ packs }) => packs).find(({ metadata }) => metadata.id === id);
    if (!pack) throw new Error(`There is no pack ${id}.`);
    if (!indexOnly && packLevel(this.#store.asker(client.userId).role, pack.metadata) === LEVELS.NONE) {
      throw new Error(`You lack permission to read the pack ${id}.`);
    }
    return pack.documents.filter(({ _id }) => !ids || ids.includes(_id));
  }

  /** Every tab of the user is asked, and the first answer wins. None is told who asked, or stops at a time-out. */
  #query({ userId, name, data, timeout }: Request & { kind: "query" }): Promise<unknown> {
    const targets = new Set([...this.#clients].filter((client) => client.userId === userId));
    if (targets.size === 0) throw new Error(`User [${userId}] is not active`);
    const queryId = ++this.#lastQueryId;
    return new Promise((resolve, reject) => {
      const timer = timeout ? setTimeout(() => settle({ error: "operation has timed out" }), timeout) : undefined;
      const settle: OpenQuery["settle"] = ({ result, error }) => {
        clearTimeout(timer);
        this.#queries.delete(queryId);
        if (error === undefined) resolve(result);
        else reject(new Error(error));
      };
      this.#queries.set(queryId, { targets, settle });
      for (const target of targets) send(target, { kind: "query", queryId, name, data, timeout });
    });
  }
}
