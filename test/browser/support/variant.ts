/** The system built again from its own sources with something added or swapped, so that the release needs no test hook. */
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { build, type Plugin } from "esbuild";
import type { TableOptions } from "../../../tools/practice/server/table.ts";

export interface Variant {
  /** A module that imports `src/plerion.ts`, and stands in its place. */
  entry?: string;
  /** Modules to use in place of others, by path. */
  swaps?: Record<string, string>;
}

function swapping(swaps: Record<string, string>): Plugin {
  const resolved = new Map(Object.entries(swaps).map(([from, to]) => [path.resolve(from), path.resolve(to)]));
  return {
    name: "swaps",
    setup(bundler) {
      bundler.onResolve({ filter: /^\./ }, ({ path: name, resolveDir }) => {
        const swapped = resolved.get(path.resolve(resolveDir, name));
        return swapped ? { path: swapped } : null;
      });
    },
  };
}

/** Gives the table's options for a variant, and removes it afterwards. */
export async function usingVariant(
  { entry = "src/plerion.ts", swaps = {} }: Variant,
  use: (options: Partial<TableOptions>) => Promise<void>,
): Promise<void> {
  const folder = mkdtempSync(path.join(tmpdir(), "plerion-variant-"));
  const system = path.join(folder, "plerion");
  cpSync("dist/plerion", system, { recursive: true, filter: (file) => path.basename(file) !== "chunks" });
  await build({
    entryPoints: { plerion: entry },
    outdir: system,
    outExtension: { ".js": ".mjs" },
    chunkNames: "chunks/[name]-[hash]",
    bundle: true,
    splitting: true,
    format: "esm",
    target: "es2023",
    keepNames: true,
    loader: { ".scss": "empty" },
    plugins: [swapping(swaps)],
  });
  await use({ system });
  rmSync(folder, { recursive: true });
}
