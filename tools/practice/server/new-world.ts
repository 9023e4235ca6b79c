/** The first contents of a world: four users, and whatever the seed adds. */
import { existsSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { applyChanges } from "../common/changes.ts";
import { ROLES } from "../common/permissions.ts";
import { COLLECTIONS, type WorldData } from "../common/protocol.ts";
import { type Data, expandObject, randomID } from "../common/utils.ts";
import { type PackDocument, type Seed, type SeedData, USER_IDS, type UserKey } from "../seed-api.ts";
import { type Package, StartError } from "./packages.ts";
import { withIds } from "./store.ts";

const USERS: Record<UserKey, Data> = {
  gm: { name: "Referee", role: ROLES.GAMEMASTER, color: "#e8a33d" },
  gm2: { name: "Second Referee", role: ROLES.GAMEMASTER, color: "#c58af9" },
  player1: { name: "Player 1", role: ROLES.PLAYER, color: "#4fb6e8" },
  player2: { name: "Player 2", role: ROLES.PLAYER, color: "#6fcf7f" },
};

async function importSeed(file: string): Promise<Seed> {
  if (!existsSync(file)) throw new StartError(`There is no seed module at ${path.resolve(file)}.`);
  const module = (await import(pathToFileURL(path.resolve(file)).href)) as { default?: Seed };
  if (typeof module.default !== "function") throw new StartError(`${file} must export a function as its default.`);
  return module.default;
}

async function runSeed(seed: string | Seed, packages: Package[]): Promise<SeedData> {
  const pack = async (name: string): Promise<PackDocument[]> => {
    const found = packages
      .flatMap(({ packs }) => packs)
      .find(({ metadata }) => [metadata.name, metadata.id].includes(name));
    if (!found) throw new StartError(`The seed asks for the pack "${name}", which does not exist.`);
    return structuredClone(found.documents) as PackDocument[];
  };
  return (typeof seed === "string" ? await importSeed(seed) : seed)({ pack, newId: () => randomID() });
}

export async function newWorld(seed: string | Seed | undefined, packages: Package[]): Promise<WorldData> {
  const { users = {}, ...seeded } = seed ? await runSeed(seed, packages) : {};
  const lists = JSON.parse(JSON.stringify(seeded)) as Record<string, Data[]>;
  const stray = Object.keys(lists).find((name) => !Object.values(COLLECTIONS).includes(name));
  if (stray) throw new StartError(`The seed returned "${stray}", which is not a collection.`);
  lists.users = (Object.keys(USERS) as UserKey[]).map((key) =>
    applyChanges({ _id: USER_IDS[key], ...USERS[key] }, expandObject(users[key] ?? {})),
  );
  for (const authored of [...(lists.messages ?? []), ...(lists.macros ?? [])]) authored.author ??= USER_IDS.gm;
  for (const message of lists.messages ?? []) message.timestamp ??= Date.now();
  return Object.fromEntries(
    Object.entries(COLLECTIONS).map(([type, name]) => [name, (lists[name] ?? []).map((data) => withIds(type, data))]),
  );
}
