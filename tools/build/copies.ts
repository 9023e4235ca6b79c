import { cpSync, existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { filesIn, readData, ROOT } from "./files.ts";
import { BuildError } from "./problems.ts";
import type { Package } from "./project.ts";
import { systemPathsIn } from "./references.ts";
import type { Data } from "./shape.ts";

const FONT = "oxanium-latin-600-normal.woff2";
const FONT_PACKAGE = path.join(ROOT, "node_modules/@fontsource/oxanium");

/** Copies what ships as it is written. */
export function copyStaticFiles(root: string, folder: string): void {
  for (const name of ["templates", "lang", "LICENSE", "CREDITS.md"]) {
    if (!existsSync(path.join(root, name))) throw new BuildError(`${name} is missing`);
    cpSync(path.join(root, name), path.join(folder, name), { recursive: true });
  }
  cpSync(path.join(FONT_PACKAGE, "files", FONT), path.join(folder, "fonts", FONT));
  cpSync(path.join(FONT_PACKAGE, "LICENSE"), path.join(folder, "fonts/OFL.txt"));

  // Foundry would start without a language file that does not parse, and show bare keys.
  for (const file of filesIn(path.join(root, "lang")).filter((name) => name.endsWith(".json")))
    writeFileSync(path.join(folder, "lang", file), JSON.stringify(readData(root, `lang/${file}`)));
}

/** Copies the pictures for Foundry's Setup screen that a manifest names. One that is missing is reported later. */
export function copyArtwork(root: string, folder: string, manifest: Data, owner: Package): void {
  for (const file of systemPathsIn(JSON.stringify(manifest), owner)) {
    const source = path.join(root, "assets", file);
    if (existsSync(source)) cpSync(source, path.join(folder, file));
  }
}
