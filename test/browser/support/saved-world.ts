/** The saved worlds that the scripts in `test/worlds/` played. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { WorldData } from "../../../tools/practice/common/protocol.ts";
import type { Seat } from "./seat.ts";

export const [DRONE, WARRIOR, MINER] = ["Hiver, Drone (1)", "Hiver, Warrior (1)", "Miner (1)"];

export function savedWorld(name = "format-1"): WorldData {
  return JSON.parse(readFileSync(`test/worlds/${name}.json`, "utf8")).documents;
}

/** Gives a folder that holds these documents, and removes it afterwards. */
export async function usingWorld(documents: WorldData, use: (folder: string) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(path.join(tmpdir(), "plerion-saved-"));
  writeFileSync(path.join(folder, "world.json"), JSON.stringify({ system: "plerion", documents }));
  await use(folder);
  rmSync(folder, { recursive: true });
}

/** Counts, from now on, the writes that this client sees. The relay's own flags on users are left out. */
export async function countWrites(seat: Seat): Promise<() => Promise<number>> {
  await seat.run(() => {
    globalThis.writes = 0;
    const names = "Actor Item ActiveEffect ChatMessage JournalEntry JournalEntryPage Scene Token Combat Setting";
    for (const name of names.split(" "))
      for (const action of ["create", "update", "delete"]) Hooks.on(`${action}${name}`, () => globalThis.writes++);
  });
  return () => seat.run(() => globalThis.writes);
}
