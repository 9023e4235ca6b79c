import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { writeDrawings } from "./art/gallery.ts";
import { bundle } from "./bundle.ts";
import { copyArtwork, copyStaticFiles } from "./copies.ts";
import { buildExtras, hasExtras } from "./extras.ts";
import { ROOT } from "./files.ts";
import { image, interfaceImages, writeImages } from "./icons.ts";
import { LANGUAGES, packName } from "./languages.ts";
import { manifestOf } from "./manifest.ts";
import { assemblePacks } from "./packs/assemble.ts";
import { type Catalog, readCatalog } from "./packs/catalog.ts";
import { compilePacks } from "./packs/compile.ts";
import { EXTRAS, readProject, SYSTEM, SYSTEM_ID } from "./project.ts";
import { checkReferences } from "./references.ts";
import { compileRules } from "./rules.ts";
import { writeTemplateIndex } from "./templates.ts";
import { swapIn } from "./swap.ts";

export interface BuildOptions {
  /** The project to build, which gets the output in its `dist/`. */
  root?: string;
  /** Keeps the last build's packs and their images, if it has them all. */
  skipPacks?: boolean;
}

function reusePacks(catalog: Catalog, last: string, folder: string): boolean {
  const packs = LANGUAGES.flatMap((language) => catalog.packs.map(({ name }) => `packs/${packName(name, language)}`));
  const kept = [...packs, "icons", "tokens"];
  if (!kept.every((name) => existsSync(path.join(last, name)))) return false;
  for (const name of kept) cpSync(path.join(last, name), path.join(folder, name), { recursive: true });
  return true;
}

async function buildSystem(root: string, folder: string, scratch: string, last: string | null): Promise<void> {
  const project = readProject(root);
  const catalog = readCatalog(root);
  const images = [...interfaceImages(root), ...catalog.portraits.map((name) => image("tokens", name))];
  mkdirSync(folder);
  if (last === null || !reusePacks(catalog, last, folder)) {
    const content = await assemblePacks(root);
    await compilePacks(content.packs, path.join(folder, "packs"), scratch);
    images.push(...content.images);
  }
  writeImages(images, catalog, folder);
  writeDrawings(folder);
  copyStaticFiles(root, folder);
  writeTemplateIndex(folder);
  copyArtwork(root, folder, project.manifest, SYSTEM);
  await bundle(root, folder);
  writeFileSync(path.join(folder, "system.json"), `${JSON.stringify(manifestOf(project, catalog, folder), null, 2)}\n`);
  checkReferences(root, folder);
}

/** Makes `dist/plerion/`, `dist/plerion-extras/` and `dist/rules/`, or leaves them all as they were. */
export async function build({ root = ROOT, skipPacks = false }: BuildOptions = {}): Promise<void> {
  const dist = path.resolve(root, "dist");
  mkdirSync(dist, { recursive: true });
  // Inside dist, because a rename cannot cross file systems.
  const work = mkdtempSync(path.join(dist, ".build-"));
  try {
    const last = skipPacks ? path.join(dist, SYSTEM_ID) : null;
    const extras = hasExtras(root) ? [EXTRAS.id] : [];
    // All must have stopped writing before the folder is deleted, even if one fails.
    const steps = await Promise.allSettled([
      compileRules(root, path.join(work, "rules")),
      buildSystem(root, path.join(work, SYSTEM_ID), path.join(work, "sources"), last),
      ...extras.map((id) => buildExtras(root, path.join(work, id), path.join(work, "extras-sources"))),
    ]);
    for (const step of steps) if (step.status === "rejected") throw step.reason;
    for (const name of [SYSTEM_ID, ...extras, "rules"]) await swapIn(path.join(work, name), path.join(dist, name));
  } finally {
    rmSync(work, { recursive: true, force: true, maxRetries: 3 });
  }
}
