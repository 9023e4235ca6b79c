/** Every globe's file, and the sky's. */
import { GLOBE_VARIANTS, type Landscape, LANDSCAPES } from "../../../../src/rules/galaxy/landscapes.ts";
import { asteroidBelt } from "./belt.ts";
import { arctic, dwarf, frozen, tidallyLocked } from "./cold.ts";
import { bernalSphere, mckendreeCylinder, oneillCylinder } from "./cylinders.ts";
import { arid, barren, desert, savanna, steppe } from "./dry.ts";
import { dysonSphere } from "./dyson.ts";
import { gasGiant, iceGiant } from "./giants.ts";
import { banksOrbital, bishopRing, ringworld, stanfordTorus } from "./hoops.ts";
import { hellworld, hothouse, tainted, volcanic } from "./hostile.ts";
import { archipelago, continental, forest, gardenWorld, habitable, tropical, waterworld } from "./living.ts";
import { type Design, seededRoll, times } from "./scene.ts";
import { ecumenopolis, relic, ruined } from "./settled.ts";
import { SKY, sky } from "./sky.ts";

const DESIGNS: Record<Landscape, Design> = {
  barren,
  frozen,
  arid,
  desert,
  "tidally-locked": tidallyLocked,
  savanna,
  arctic,
  steppe,
  continental,
  relic,
  forest,
  archipelago,
  waterworld,
  tropical,
  hothouse,
  ecumenopolis,
  "garden-world": gardenWorld,
  hellworld,
  tainted,
  ruined,
  volcanic,
  habitable,
  "gas-giant": gasGiant,
  "ice-giant": iceGiant,
  dwarf,
  "asteroid-belt": asteroidBelt,
  "oneill-cylinder": oneillCylinder,
  "mckendree-cylinder": mckendreeCylinder,
  "stanford-torus": stanfordTorus,
  "bernal-sphere": bernalSphere,
  "bishop-ring": bishopRing,
  "banks-orbital": banksOrbital,
  "dyson-sphere": dysonSphere,
  ringworld,
};

const TILTS = [-20, 14, -34, 28];

function file(width: number, height: number, markup: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" fill="none">${markup}</svg>\n`;
}

function globe(landscape: Landscape, variant: number): string {
  const { palettes, draw } = DESIGNS[landscape];
  const roll = seededRoll(landscape, variant);
  const markup = draw({ roll, variant, tilt: Math.round(TILTS[variant]! + roll(-5, 5)), palette: palettes[variant]! });
  return file(
    128,
    128,
    `<g transform="translate(64 64)scale(.25)" stroke-linecap="round" stroke-linejoin="round">${markup}</g>`,
  );
}

/** Each file's name and text. */
export function worlds(): [name: string, svg: string][] {
  const globes = LANDSCAPES.flatMap((landscape) =>
    times(GLOBE_VARIANTS, (variant): [string, string] => [`${landscape}-${variant + 1}`, globe(landscape, variant)]),
  );
  return [...globes, ["sky", file(SKY.width, SKY.height, sky())]];
}
