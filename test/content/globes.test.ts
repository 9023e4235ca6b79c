import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { GLOBE_VARIANTS, LANDSCAPES } from "../../src/rules/galaxy/landscapes.ts";
import { filesIn } from "../../tools/build/files.ts";
import { SYSTEM } from "./built.ts";

const ELEMENTS = ["svg", "g", "path", "circle", "clipPath", "linearGradient", "radialGradient", "stop"];

const read = (file: string): string => readFileSync(path.join(SYSTEM, file), "utf8");
const globesOf = (landscape: string): string[] =>
  Array.from({ length: GLOBE_VARIANTS }, (_, index) => `globes/${landscape}-${index + 1}.svg`);

function expectWellFormed(svg: string): void {
  const open: string[] = [];
  const tags = /<(\/?)(\w+)((?: [\w-]+="[^"<&]*")*)(\/?)>/g;
  expect(svg.replaceAll(tags, "")).toBe("\n");
  for (const [, closes, name = "", attributes = "", empty] of svg.matchAll(tags)) {
    expect(ELEMENTS).toContain(name);
    const names = attributes.match(/[\w-]+(?==")/g) ?? [];
    expect(new Set(names).size, attributes).toBe(names.length);
    if (closes) expect(open.pop()).toBe(name);
    else if (!empty) open.push(name);
  }
  expect(open).toEqual([]);
}

function expectPicture(file: string, width: number, height: number, bytes: number): void {
  const svg = read(file);
  expectWellFormed(svg);
  expect(svg, file).toContain(`width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`);
  expect(svg, file).not.toMatch(/href|url\((?!#)|NaN|Infinity|undefined| d="[^"]*\./);
  for (const [, id] of svg.matchAll(/url\(#(\w+)\)/g)) expect(svg.split(` id="${id}"`), file).toHaveLength(2);
  expect(Buffer.byteLength(svg), file).toBeLessThanOrEqual(bytes);
}

it.each(LANDSCAPES)("%s has four distinct globes that are small, sized and self-contained", (landscape) => {
  const files = globesOf(landscape);
  for (const file of files) expectPicture(file, 128, 128, 4000);
  // A recolouring does not count as another picture.
  expect(new Set(files.map((file) => read(file).replaceAll(/#[\da-f]{3,6}\b/g, ""))).size).toBe(4);
});

it("has a sky for the star chart", () => {
  expectPicture("globes/sky.svg", 2000, 1580, 14_000);
});

it("ships no other globes", () => {
  const built = filesIn(SYSTEM).filter((file) => file.startsWith("globes/"));
  expect(new Set(built)).toEqual(new Set([...LANDSCAPES.flatMap(globesOf), "globes/sky.svg"]));
});
