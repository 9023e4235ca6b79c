import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { ROOT } from "../../tools/build/files.ts";

export const SWORD = `
  - key: sword
    name: { en: Sword, it: Spada }
    icon: broadsword
    system: { damage: d8 }
    description: { en: Sharp., it: Affilata. }`;

export const BUG = `
  - key: bug
    name: { en: Bug, it: Insetto }
    icon: ant
    system: { hp: 3, abilities: { str: 9, dex: 8, wil: 7 } }
    description: { en: Small., it: Piccolo. }
    notes: { en: "It fears a [sword](arms/sword).", it: "Teme la [spada](arms/sword)." }
    items:
      - key: bite
        name: { en: Bite, it: Morso }
        icon: fangs
        system: { damage: d4 }
        description: { en: Nasty., it: Doloroso. }
      - copy: arms/sword`;

const COPIED = ["system.json", "package.json", "tsconfig.json", "tsconfig.rules.json", "LICENSE", "CREDITS.md"];

const FILES: Record<string, string> = {
  "assets/interface.yaml": "icons: [punch]\ntokens: [astronaut-helmet]\nglyphs: [hand]",
  ...Object.fromEntries(["cover", "thumbnail", "background"].map((name) => [`assets/artwork/${name}.webp`, ""])),
  "lang/en.json": "{}",
  "lang/it.json": "{}",
  "templates/sheet.hbs": "<p></p>",
  "styles/plerion.scss": '@use "parts/button"; @font-face { src: url("fonts/oxanium-latin-600-normal.woff2"); }',
  "styles/parts/_button.scss": '.plerion button { mask: url("glyphs/hand.svg"); }',
  "src/rules/index.ts": "export const SLOTS: number = 10;",
  "src/plerion.ts": `import "../styles/plerion.scss";
    class LongNamedSheet { template = "systems/plerion/templates/sheet.hbs"; }
    Object.assign(globalThis, { sheet: new LongNamedSheet() });`,
  "packs/catalog.yaml": `
folder: { en: English, it: Italiano }
portraits: [astronaut-helmet]
packs:
  arms: { type: Item, label: { en: Arms, it: Armi } }
  foes: { type: Actor, label: { en: Foes, it: Nemici } }`,
  "packs/arms/blades.yaml": `type: weapon\nentries:${SWORD}`,
  "packs/foes/bugs.yaml": `type: creature\nentries:${BUG}`,
};

/** A folder that is deleted after the test. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(path.join(tmpdir(), "plerion-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function write(root: string, file: string, text: string): void {
  mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
  writeFileSync(path.join(root, file), text);
}

export function read(root: string, file: string): string {
  return readFileSync(path.join(root, file), "utf8");
}

export function edit(root: string, file: string, from: string, to: string): void {
  const text = read(root, file);
  if (!text.includes(from)) throw new Error(`${file} does not hold ${from}`);
  write(root, file, text.replace(from, to));
}

/** A tiny valid project for a test to break. Its entries are checked against the real data models. */
export function smallProject(): string {
  const root = temporaryFolder();
  for (const file of COPIED) cpSync(path.join(ROOT, file), path.join(root, file));
  for (const [file, text] of Object.entries(FILES)) write(root, file, text);
  return root;
}
