/** Names and writes the system's own drawings. */
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { bust } from "./bust.ts";
import type { Side } from "./frames.ts";
import { FLEET } from "./ships/fleet.ts";
import { OUTLINE_HEIGHT, shipOutline, shipPortrait } from "./ships/views.ts";
import { SPECIES } from "./species/index.ts";
import { svgFile } from "./svg.ts";
import { worlds } from "./worlds/index.ts";

type File = [name: string, markup: string];

function portraits(folder: string, side: Side): File[] {
  const faces = Object.entries(SPECIES).flatMap(([species, all]) =>
    // The name's length keeps every species from starting with the same suit.
    all.map((face, index): File => [`${species}-${index + 1}`, bust(face, species.length + index, side)]),
  );
  const ships = Object.entries(FLEET).map(([name, ship]): File => [name, shipPortrait(ship, side)]);
  return [...faces, ...ships].map(([name, markup]) => [`${folder}/${name}.svg`, svgFile(markup)]);
}

/** Each file's text, by its path in the system. */
export const DRAWINGS: ReadonlyMap<string, string> = new Map([
  ...portraits("portraits", "crew"),
  ...portraits("portraits/foe", "foe"),
  ...Object.entries(FLEET).map(([name, ship]): File => [
    `outlines/${name}.svg`,
    svgFile(shipOutline(ship), OUTLINE_HEIGHT),
  ]),
  ...worlds().map(([name, svg]): File => [`globes/${name}.svg`, svg]),
]);

export function writeDrawings(folder: string): void {
  for (const [name, svg] of DRAWINGS) {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, svg);
  }
}
