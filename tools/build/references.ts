/** Checks that every file which the built system names is in it. */
import { readFileSync } from "node:fs";
import path from "node:path";
import { filesIn, readData } from "./files.ts";
import { Problems } from "./problems.ts";
import { SYSTEM_ID } from "./project.ts";
import { asData, asList, isData } from "./shape.ts";

const SYSTEM_PATH = new RegExp(`systems/${SYSTEM_ID}/([\\w./-]+\\.\\w+)`, "g");
/** Code may add the system's folder in front at run time. */
const TEMPLATE_PATH = /\b(templates\/[\w./-]+\.hbs)/g;
/** The paths that `src/platform/templates.ts` makes at run time, from a name in the source. */
const TEMPLATE_CALL = /\b(?:templatePath|renderTemplate)\(\s*"([\w/-]+)"/g;
const PARTIAL_LIST = /\bconst PARTIALS\b[^=]*= \[([^\]]*)\]/g;
const ICON_CALL = /\biconPath\(\s*"([\w-]+)"/g;
const CSS_URL = /url\(\s*(?:"([^"]*)"|'([^']*)'|([^)\s]*))\s*\)/g;

function matches(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), ([, ...groups]) => groups.join(""));
}

/** The files that a text names by their path in Foundry's data folder, relative to the system's own. */
export function systemPathsIn(text: string): string[] {
  return matches(text, SYSTEM_PATH);
}

function namedBy(file: string, text: string): string[] {
  if (!file.endsWith(".css")) return [...systemPathsIn(text), ...matches(text, TEMPLATE_PATH)];
  return matches(text, CSS_URL)
    .filter((url) => !/^(data:|#)/.test(url))
    .map((url) => url.replace(/[?#].*/, "").replace(/^\.\//, ""));
}

function namedBySource(text: string): string[] {
  const partials = matches(text, PARTIAL_LIST).flatMap((list) => matches(list, /"([^"]+)"/g));
  return [
    ...[...matches(text, TEMPLATE_CALL), ...partials].map((name) => `templates/${name}.hbs`),
    ...matches(text, ICON_CALL).map((name) => `icons/${name}.svg`),
  ];
}

function namedByManifest(folder: string): string[] {
  const manifest = asData(readData(folder, "system.json"), "system.json");
  const listed = ["esmodules", "styles", "languages"].flatMap((field) => asList(manifest[field] ?? [], field));
  const packs = asList(manifest.packs, "packs").map((pack) => `${String(asData(pack, "a pack").path)}/CURRENT`);
  return [...listed.map((each) => String(isData(each) ? (each.path ?? each.src) : each)), ...packs];
}

export function checkReferences(root: string, folder: string): void {
  // A list and not `existsSync`, so that the wrong case fails on every platform, as it would on a Linux server.
  const files = filesIn(folder);
  const problems = new Problems();
  const check = (file: string, named: string[]): void => {
    for (const each of named) if (!files.includes(each)) problems.add(`${file} names ${each}, which is missing`);
  };
  check("system.json", namedByManifest(folder));
  for (const file of files.filter((each) => /\.(mjs|css|hbs|json)$/.test(each))) {
    check(file, namedBy(file, readFileSync(path.join(folder, file), "utf8")));
  }
  for (const file of filesIn(path.join(root, "src")).filter((each) => each.endsWith(".ts"))) {
    check(`src/${file}`, namedBySource(readFileSync(path.join(root, "src", file), "utf8")));
  }
  problems.throwIfAny();
}
