/** Draws the system's images from the game-icons shapes. */
import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { FOE_GROUND, framed, NAVY, type Side } from "./art/frames.ts";
import { placed, svgFile } from "./art/svg.ts";
import { readData } from "./files.ts";
import { at, BuildError } from "./problems.ts";
import { type Package, SYSTEM } from "./project.ts";
import { asData, asKeys } from "./shape.ts";

export const IMAGE_KINDS = ["icons", "tokens", "glyphs"] as const;
export type ImageKind = (typeof IMAGE_KINDS)[number];

export interface Image {
  kind: ImageKind;
  name: string;
}

const INTERFACE_LIST = "assets/interface.yaml";
const EDGE = "#44587c";
const PALE = "#e4eefa";

let shapes: Record<string, { body: string }> | undefined;

/** A shape's 512 px markup, with its colour left to whatever encloses it. */
function shapeOf(name: string): string {
  shapes ??= createRequire(import.meta.url)("@iconify-json/game-icons/icons.json").icons;
  const shape = shapes && Object.hasOwn(shapes, name) ? shapes[name] : undefined;
  if (!shape) throw new BuildError(`missing image: game-icons has no "${name}"`);
  return shape.body.replaceAll(' fill="currentColor"', "");
}

/** Throws if game-icons lacks the shape. */
export function image(kind: ImageKind, name: string): Image {
  shapeOf(name);
  return { kind, name };
}

/** The path that documents store. */
export function imagePath({ kind, name }: Image, owner: Package = SYSTEM): string {
  return `${owner.route}/${kind}/${name}.svg`;
}

export function interfaceImages(root: string, list: string = INTERFACE_LIST): Image[] {
  const source = readData(root, list);
  return at(list, () => {
    const lists = asData(source, "the file", IMAGE_KINDS);
    return IMAGE_KINDS.flatMap((kind) => asKeys(lists[kind], kind).map((name) => image(kind, name)));
  });
}

function inset(name: string, margin: number): string {
  return `<g fill="${PALE}" transform="translate(${margin} ${margin}) scale(${1 - margin / 256})">${shapeOf(name)}</g>`;
}

function drawing({ kind, name }: Image, side: Side): string {
  switch (kind) {
    case "glyphs":
      return `<g fill="#000">${shapeOf(name)}</g>`;
    case "tokens":
      return framed(
        side,
        side === "foe" ? FOE_GROUND : NAVY,
        placed(-256, -256, inset(name, side === "foe" ? 104 : 96)),
      );
    case "icons":
      // The edge is what keeps a dark tile visible on a dark page.
      return `<rect x="8" y="8" width="496" height="496" rx="80" fill="${NAVY}" stroke="${EDGE}" stroke-width="16"/>${inset(name, 48)}`;
  }
}

/** The tokens that are not foes. */
export interface Sides {
  /** Those of player characters. */
  portraits: string[];
  /** Those that either side may use. */
  neutral: string[];
}

function sideOf(name: string, { portraits, neutral }: Sides): Side {
  if (portraits.includes(name)) return "crew";
  return neutral.includes(name) ? "neutral" : "foe";
}

export function writeImages(images: readonly Image[], sides: Sides, folder: string): void {
  for (const kind of IMAGE_KINDS) mkdirSync(path.join(folder, kind), { recursive: true });
  for (const each of images) {
    const svg = svgFile(drawing(each, sideOf(each.name, sides)));
    writeFileSync(path.join(folder, each.kind, `${each.name}.svg`), svg);
  }
}

export function glyphUrl(name: string): string {
  return `url("data:image/svg+xml,${svgFile(shapeOf(name)).trim().replaceAll('"', "'")}")`;
}
