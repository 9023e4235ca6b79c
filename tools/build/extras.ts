/** Builds the add-on module. Each of its folders has its own language files and templates, which are gathered here. */
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { UserConfig } from "vite";
import config from "../../vite.config.ts";
import { bundle } from "./bundle.ts";
import { copyArtwork } from "./copies.ts";
import { filesIn, readData } from "./files.ts";
import { image, interfaceImages, writeImages } from "./icons.ts";
import { type Language, LANGUAGES } from "./languages.ts";
import { manifestOf } from "./manifest.ts";
import { assemblePacks } from "./packs/assemble.ts";
import { readCatalog } from "./packs/catalog.ts";
import { compilePacks } from "./packs/compile.ts";
import { BuildError } from "./problems.ts";
import { EXTRAS, EXTRAS_SOURCE, readProject } from "./project.ts";
import { checkReferences } from "./references.ts";
import { asData, type Data, isData } from "./shape.ts";
import { stylesheet } from "./stylesheet.ts";

const MANIFEST = `${EXTRAS_SOURCE}/${EXTRAS.manifest}`;

const BUNDLE: UserConfig = {
  ...config,
  plugins: [stylesheet(`${EXTRAS.id}.css`)],
  build: {
    ...config.build,
    lib: { entry: `${EXTRAS_SOURCE}/extras.ts`, formats: ["es"], fileName: () => `${EXTRAS.id}.mjs` },
  },
};

export function hasExtras(root: string): boolean {
  return existsSync(path.join(root, MANIFEST));
}

function mergeTexts(into: Data, texts: Data, place: string): void {
  for (const [key, value] of Object.entries(texts)) {
    const present = into[key];
    if (present === undefined) into[key] = value;
    else if (isData(present) && isData(value)) mergeTexts(present, value, `${place}.${key}`);
    else throw new BuildError(`${place}.${key} is in another language file too`);
  }
}

/** One file for each language, so that a client makes one request. */
function textsOf(root: string, files: readonly string[], language: Language): Data {
  const texts: Data = {};
  for (const name of files.filter((file) => file.endsWith(`/lang/${language}.json`))) {
    const file = `${EXTRAS_SOURCE}/${name}`;
    mergeTexts(texts, asData(readData(root, file), file), `${file}: `);
  }
  return texts;
}

function copyStaticFiles(root: string, folder: string): void {
  const files = filesIn(path.join(root, EXTRAS_SOURCE));
  mkdirSync(path.join(folder, "lang"));
  for (const language of LANGUAGES) {
    writeFileSync(path.join(folder, `lang/${language}.json`), JSON.stringify(textsOf(root, files, language)));
  }
  for (const file of files.filter((each) => each.includes("/templates/"))) {
    cpSync(path.join(root, EXTRAS_SOURCE, file), path.join(folder, "templates", file.replace("/templates/", "/")));
  }
  for (const name of ["LICENSE", "CREDITS.md"]) cpSync(path.join(root, name), path.join(folder, name));
}

export async function buildExtras(root: string, folder: string, scratch: string): Promise<void> {
  const catalog = readCatalog(root, EXTRAS);
  const content = await assemblePacks(root, EXTRAS);
  mkdirSync(folder);
  await compilePacks(content.packs, path.join(folder, "packs"), scratch);
  const portraits = catalog.portraits.map((name) => image("tokens", name));
  const named = interfaceImages(root, `${EXTRAS_SOURCE}/interface.yaml`);
  writeImages([...named, ...portraits, ...content.images], catalog, folder);
  copyStaticFiles(root, folder);
  await bundle(root, folder, BUNDLE);
  const project = { manifest: asData(readData(root, MANIFEST), MANIFEST), version: readProject(root).version };
  copyArtwork(root, folder, project.manifest, EXTRAS);
  writeFileSync(
    path.join(folder, EXTRAS.manifest),
    `${JSON.stringify(manifestOf(project, catalog, folder), null, 2)}\n`,
  );
  checkReferences(root, folder, EXTRAS);
}
