import { readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { isData } from "../build/shape.ts";

/** This is two folders deep both as source, in `tools/cli/`, and as built, in `dist/cli/`. */
export const DIST: string = fileURLToPath(new URL("../../dist", import.meta.url));

/** Something that Foundry loads. Its folder has its id as a name, under `dist/` as under `Data/`. */
export interface FoundryPackage {
  id: string;
  kind: "system" | "module";
}

export const SYSTEM: FoundryPackage = { id: "plerion", kind: "system" };
export const EXTRAS: FoundryPackage = { id: "plerion-extras", kind: "module" };

export function placeOf({ id, kind }: FoundryPackage, data: string): string {
  return path.join(data, "Data", `${kind}s`, id);
}

/** Null unless the folder holds that package. */
export function versionIn(folder: string, { id, kind }: FoundryPackage): string | null {
  try {
    const manifest: unknown = JSON.parse(readFileSync(path.join(folder, `${kind}.json`), "utf8"));
    return isData(manifest) && manifest.id === id ? String(manifest.version) : null;
  } catch {
    return null;
  }
}
