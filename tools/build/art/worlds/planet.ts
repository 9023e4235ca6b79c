/** Turns a surface into a globe, lit from the upper left, with its air, rings and moon. */
import { disc, lighter } from "../svg.ts";
import { clipped, ellipse, fill, halfLoop, NIGHT, radial, scaled, stroke, turned } from "./pen.ts";
import type { Scene } from "./scene.ts";
import { RADIUS } from "./terrain.ts";

export interface Extras {
  /** What shines by itself, and so lies over the night side. */
  lights?: string;
  /** Drawn twice: for the far half (-1) and the near half (1). */
  orbit?: (side: number) => string;
  /** For a world that is no longer round. */
  outline?: string;
  airless?: boolean;
  scale?: number;
}

export const DISC = ellipse(RADIUS, RADIUS);

export const SHADING = radial(
  "s",
  [
    [0, "#fff", 0.22],
    [42, "#fff", 0],
    [43, NIGHT, 0],
    [66, NIGHT, 0.2],
    [78, NIGHT, 0.56],
    [100, NIGHT, 0.76],
  ],
  'cx=".32" cy=".3" r=".8"',
);

function atmosphere(air: string): string {
  return (
    radial("a", [
      [74, air, 0],
      [89, air, 0.34],
      [90, air, 0.6],
      [94, air, 0.17],
      [100, air, 0],
    ]) + disc(0, 0, 224, "url(#a)")
  );
}

export function planet({ tilt, palette: [ground, , , air] }: Scene, surface: string, extras: Extras = {}): string {
  const { lights = "", orbit, outline = DISC, airless, scale = 1.12 } = extras;
  const face = disc(0, 0, 204, ground) + turned(tilt, surface) + disc(0, 0, 201, "url(#s)") + turned(tilt, lights);
  const rim = airless ? stroke(outline, air, 3, 0.55) : atmosphere(air);
  const around = (side: number): string => turned(tilt, orbit?.(side) ?? "");
  return SHADING + scaled(scale, around(-1) + clipped("c", outline, face) + rim + around(1));
}

export type Ring = [radius: number, width: number, colour: string, opacity: number];

export function rings(squash: number, all: Ring[]): (side: number) => string {
  const half = ([radius, width, colour, opacity]: Ring, side: number): string =>
    stroke(halfLoop(radius, 1, side), colour, width, opacity);
  return (side) =>
    `<g transform="scale(1 ${squash})" stroke-linecap="butt">${all.map((ring) => half(ring, side)).join("")}</g>`;
}

/** It sits in a corner, so the planet need not shrink for it. */
export function moon({ variant, palette: [, , , air] }: Scene, shown = 1): string {
  if (variant !== shown) return "";
  const outline = ellipse(27, 27, { x: variant % 2 ? 202 : -202, y: variant > 1 ? 200 : -200 });
  return `<path d="${outline}" fill="${lighter(air, 0.2)}" stroke="#7d89a0" stroke-width="2"/>${fill(outline, "url(#s)")}`;
}
