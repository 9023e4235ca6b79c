import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { filesIn } from "../../tools/build/files.ts";
import { entriesOf, SYSTEM, table } from "./built.ts";

const read = (file: string): string => readFileSync(path.join(SYSTEM, file), "utf8");
const drawings = filesIn(SYSTEM).filter((file) => /^(portraits|outlines)\//.test(file));
const species = new Set(table("tables", "species").results.map(({ flags }) => flags.plerion.key));
const shipyard = entriesOf("shipyard");
const starships = shipyard.filter(({ type }) => type === "starship");
const hulls = [...starships.map(({ system }) => system.key), "ship-small", "ship-medium", "ship-large"];

/** A recolouring does not count as another picture. */
const shapesOf = (file: string): string => read(file).replaceAll(/#[\da-f]{3,6}\b/g, "");

describe.each(["portraits", "portraits/foe"])("%s", (folder) => {
  it.each([...species])("has at least three distinct faces for %s, numbered from 1", (key) => {
    const faces = drawings.filter((file) => file.startsWith(`${folder}/${key}-`));
    expect(faces.length).toBeGreaterThanOrEqual(3);
    expect(new Set(faces)).toEqual(new Set(faces.map((_, index) => `${folder}/${key}-${index + 1}.svg`)));
    expect(new Set(faces.map((file) => shapesOf(file))).size).toBe(faces.length);
  });
});

it.each(["portraits", "portraits/foe", "outlines"])("%s has a distinct drawing of every ship", (folder) => {
  expect(new Set(hulls.map((key) => shapesOf(`${folder}/${key}.svg`))).size).toBe(hulls.length);
});

it("shows each of the shipyard's starships as a foe", () => {
  for (const { img, system } of starships) expect(img).toBe(`systems/plerion/portraits/foe/${system.key}.svg`);
});

it("gives each vehicle the neutral ring", () => {
  for (const { img } of shipyard.filter(({ type }) => type === "vehicle")) {
    expect(read(img.replace("systems/plerion/", "")), img).toContain('stroke="#8497b5"');
  }
});

it("keeps every drawing small, sized and self-contained", () => {
  for (const file of drawings) {
    const svg = read(file);
    expect(svg, file).toContain(`width="512" height="${file.startsWith("outlines/") ? 200 : 512}"`);
    expect(svg, file).not.toMatch(/<(filter|text|script|style|image)|href|url\((?!#)|NaN|undefined/);
    expect(svg.length, file).toBeLessThan(6000);
  }
});
