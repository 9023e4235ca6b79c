import { cpSync, existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { filesIn } from "../build/files.ts";

/**
 * Brings `to` up to date in place, writing only what differs. Foundry holds the packs open and rewrites their files,
 * so they are either left alone or replaced whole.
 */
export function mirror(from: string, to: string, withPacks: boolean): void {
  mkdirSync(to, { recursive: true });
  const loose = (folder: string): string[] => filesIn(folder).filter((file) => !file.startsWith("packs/"));
  const wanted = new Set(loose(from));
  for (const file of loose(to)) if (!wanted.has(file)) rmSync(path.join(to, file));
  for (const file of wanted) {
    const [source, target] = [path.join(from, file), path.join(to, file)];
    if (!existsSync(target) || !readFileSync(source).equals(readFileSync(target))) cpSync(source, target);
  }
  if (!withPacks) return;
  rmSync(path.join(to, "packs"), { recursive: true, force: true });
  if (existsSync(path.join(from, "packs")))
    cpSync(path.join(from, "packs"), path.join(to, "packs"), { recursive: true });
}
