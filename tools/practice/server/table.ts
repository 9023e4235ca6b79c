/** Starts a practice table: one world, served on loopback. */
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer } from "ws";
import { type Seed, USER_IDS } from "../seed-api.ts";
import { isOwnOrigin, PREFIX, serveFiles } from "./files.ts";
import { Hub } from "./hub.ts";
import { newWorld } from "./new-world.ts";
import { readPackage, StartError } from "./packages.ts";
import { Store } from "./store.ts";
import { WorldFile } from "./world-file.ts";

export interface TableOptions {
  system: string;
  world: string;
  /** Any free port if 0 or absent. */
  port?: number;
  modules?: string[];
  /** A module's path, or its function. Used only for a new world that is not `empty`. */
  seed?: string | Seed;
  empty?: boolean;
}

export interface RunningTable {
  url: string;
  close: () => Promise<void>;
}

function listen(server: Server, port: number): Promise<number> {
  return new Promise((resolve, reject) => {
    server.once("error", (error: NodeJS.ErrnoException) => {
      const reason = error.code === "EADDRINUSE" ? "is already in use" : `cannot be used (${error.code})`;
      reject(new StartError(`Port ${port} ${reason}. Choose another with --port N, or any with --port 0.`));
    });
    server.listen(port, "127.0.0.1", () => resolve((server.address() as AddressInfo).port));
  });
}

export async function startTable(options: TableOptions): Promise<RunningTable> {
  const system = await readPackage("system", options.system);
  const modules = await Promise.all((options.modules ?? []).map((folder) => readPackage("module", folder)));
  const packages = [system, ...new Map(modules.map((module) => [module.manifest.id, module])).values()];
  const file = new WorldFile(options.world, system.manifest.id);
  const world = file.read() ?? (await newWorld(options.empty ? undefined : options.seed, packages));
  const hub = new Hub(new Store(world, packages), packages, () => file.save(world));

  const server = createServer(await serveFiles(packages));
  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, stream, head) => {
    stream.on("error", () => stream.destroy());
    const userId = Object.entries(USER_IDS).find(([key]) => request.url === `${PREFIX}socket?user=${key}`)?.[1];
    if (userId && isOwnOrigin(request))
      sockets.handleUpgrade(request, stream, head, (socket) => hub.join(socket, userId));
    else stream.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
  });
  const port = await listen(server, options.port ?? 0);
  file.save(world);
  file.flush();

  const close = async (): Promise<void> => {
    for (const socket of sockets.clients) socket.terminate();
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await closed;
    file.flush();
  };
  return { url: `http://127.0.0.1:${port}${PREFIX}game`, close };
}
