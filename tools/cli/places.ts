import { readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { Package } from "../build/packages.ts";
import { isData } from "../build/shape.ts";

/** This is two folders deep both as source, in `tools/cli/`, and as built, in `dist/cli/`. */
export const DIST: string = fileURLToPath(new URL("../../dist", import.meta.url));

export function placeOf({ route }: Package, data: string): string {
  return path.join(data, "Data", route);
}

/** Null unless the folder holds that package. */
export function versionIn(folder: string, item: Package): string | null {
  try {
    const manifest: unknown = JSON.parse(readFileSync(path.join(folder, item.manifest), "utf8"));
    return isData(manifest) && manifest.id === item.id ? String(manifest.version) : null;
  } catch {
    return null;
  }
}
