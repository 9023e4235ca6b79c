/** Builds the `plerion` command as plain JavaScript, which needs none of the build's own tools. */
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import path from "node:path";
import { build, type Plugin } from "esbuild";
import { ownFiles } from "../practice/server/own-files.ts";
import { ROOT } from "./files.ts";
import { swapIn } from "./swap.ts";

const readyMadeTable: Plugin = {
  name: "ready-made-table",
  setup(plugin): void {
    plugin.onLoad({ filter: /[\\/]own-files\.ts$/ }, async () => ({
      contents: `export const ownFiles = async () => new Map(${JSON.stringify([...(await ownFiles())])});`,
    }));
  },
};

/** Makes `dist/cli/`. */
export async function buildCommand(): Promise<void> {
  const work = mkdtempSync(path.join(ROOT, "dist/.build-"));
  const folder = path.join(work, "cli");
  try {
    await build({
      absWorkingDir: ROOT,
      entryPoints: ["tools/cli/main.ts"],
      outdir: folder,
      bundle: true,
      // So that installing works even where the practice table's native LevelDB does not load.
      splitting: true,
      packages: "external",
      platform: "node",
      format: "esm",
      target: "node20",
      plugins: [readyMadeTable],
    });
    // The table's script holds a copy of Handlebars.
    cpSync(path.join(ROOT, "node_modules/handlebars/LICENSE"), path.join(folder, "HANDLEBARS-LICENSE"));
    await swapIn(folder, path.join(ROOT, "dist/cli"));
  } finally {
    rmSync(work, { recursive: true, force: true, maxRetries: 3 });
  }
}
