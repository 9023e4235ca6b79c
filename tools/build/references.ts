/** Checks that every file which a built package names is in it. */
import { readFileSync } from "node:fs";
import path from "node:path";
import { filesIn, readData } from "./files.ts";
import { Problems } from "./problems.ts";
import { EXTRAS, EXTRAS_SOURCE, type Package, SYSTEM } from "./project.ts";
import { asData, asList, isData } from "./shape.ts";

/** Code may add the system's folder in front at run time. */
const TEMPLATE_PATH = /\b(templates\/[\w./-]+\.hbs)/g;
/** The paths that `src/common/templates.ts` makes at run time, from a name in the source. */
const TEMPLATE_CALL = /\b(?:(?:templatePath|renderTemplate)\(\s*|readonly template = )"([\w/-]+)"/g;
const PARTIAL_LIST = /\bconst PARTIALS\b[^=]*= \[([^\]]*)\]/g;
const ICON_CALL = /\biconPath\(\s*"([\w-]+)"/g;
const CSS_URL = /url\(\s*(?:"([^"]*)"|'([^']*)'|([^)\s]*))\s*\)/g;

function matches(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), ([, ...groups]) => groups.join(""));
}

/** The files that a text names by their path in Foundry's data folder, relative to the package's own. */
export function systemPathsIn(text: string, owner: Package = SYSTEM): string[] {
  return matches(text, new RegExp(`${owner.route}/([\\w./-]+\\.\\w+)`, "g"));
}

function namedBy(file: string, text: string, owner: Package): string[] {
  if (!file.endsWith(".css")) return [...systemPathsIn(text, owner), ...matches(text, TEMPLATE_PATH)];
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

function namedByManifest(folder: string, name: string): string[] {
  const manifest = asData(readData(folder, name), name);
  const listed = ["esmodules", "styles", "languages"].flatMap((field) => asList(manifest[field] ?? [], field));
  const packs = asList(manifest.packs, "packs").map((pack) => `${String(asData(pack, "a pack").path)}/CURRENT`);
  return [...listed.map((each) => String(isData(each) ? (each.path ?? each.src) : each)), ...packs];
}

export function checkReferences(root: string, folder: string, owner: Package = SYSTEM): void {
  // A list and not `existsSync`, so that the wrong case fails on every platform, as it would on a Linux server.
  const files = filesIn(folder);
  const problems = new Problems();
  const check = (file: string, named: string[]): void => {
    for (const each of named) if (!files.includes(each)) problems.add(`${file} names ${each}, which is missing`);
  };
  check(owner.manifest, namedByManifest(folder, owner.manifest));
  for (const file of files.filter((each) => /\.(mjs|css|hbs|json)$/.test(each))) {
    check(file, namedBy(file, readFileSync(path.join(folder, file), "utf8"), owner));
  }
  const isOwn = (file: string): boolean => `src/${file}`.startsWith(`${EXTRAS_SOURCE}/`) === (owner === EXTRAS);
  for (const file of filesIn(path.join(root, "src")).filter((each) => each.endsWith(".ts") && isOwn(each))) {
    check(`src/${file}`, namedBySource(readFileSync(path.join(root, "src", file), "utf8")));
  }
  problems.throwIfAny();
}
