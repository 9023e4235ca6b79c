import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import type { Pack } from "./assemble.ts";
import { LEVELDB_LITTER } from "./litter.ts";

/** Writes each pack as a LevelDB. fvtt-cli reads one file per document, and those go in `scratch`. */
export async function compilePacks(packs: readonly Pack[], folder: string, scratch: string): Promise<void> {
  for (const { name, documents } of packs) {
    const sources = path.join(scratch, name);
    mkdirSync(sources, { recursive: true });
    for (const [index, document] of documents.entries()) {
      writeFileSync(path.join(sources, `${index}.json`), JSON.stringify(document));
    }
    await compilePack(sources, path.join(folder, name));
    for (const file of LEVELDB_LITTER) rmSync(path.join(folder, name, file), { force: true });
  }
}
