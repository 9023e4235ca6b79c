/** A world is one JSON file in its folder. */
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { COLLECTIONS, type WorldData } from "../common/protocol.ts";
import { isId } from "../common/utils.ts";
import { StartError } from "./packages.ts";

const SAVE_DELAY = 100;

function worldIn(documents: WorldData): WorldData {
  if (!documents.users?.length) throw new Error("It has no users.");
  const lists = Object.values(COLLECTIONS).map((name) => [name, documents[name] ?? []] as const);
  for (const [name, list] of lists) {
    if (!Array.isArray(list) || !list.every((one) => isId(one?._id)))
      throw new Error(`"${name}" is not a list of documents.`);
  }
  return Object.fromEntries(lists);
}

export class WorldFile {
  readonly #file: string;
  readonly #system: string;
  #unsaved: WorldData | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(folder: string, system: string) {
    this.#file = path.resolve(folder, "world.json");
    this.#system = system;
    try {
      mkdirSync(folder, { recursive: true });
    } catch (error) {
      throw new StartError(`${folder} cannot be used as a world folder: ${String(error)}`);
    }
  }

  /** Undefined for a new world. */
  read(): WorldData | undefined {
    if (!existsSync(this.#file)) return undefined;
    let saved: { system: string; documents: WorldData };
    let world: WorldData;
    try {
      saved = JSON.parse(readFileSync(this.#file, "utf8")) as typeof saved;
      world = worldIn(saved.documents);
    } catch (error) {
      throw new StartError(`${this.#file} is damaged and was left as it is: ${String(error)}`);
    }
    if (saved.system !== this.#system) throw new StartError(`${this.#file} is a world of the system ${saved.system}.`);
    return world;
  }

  /** Gathers a burst of writes into one save. */
  save(world: WorldData): void {
    this.#unsaved = world;
    this.#timer ??= setTimeout(() => this.flush(), SAVE_DELAY);
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#unsaved) return;
    // Renaming is atomic, so a crash leaves the previous save whole.
    writeFileSync(`${this.#file}.tmp`, JSON.stringify({ system: this.#system, documents: this.#unsaved }));
    renameSync(`${this.#file}.tmp`, this.#file);
    this.#unsaved = undefined;
  }
}
