/** What the habitats share. Their palettes are hull, land, water and light. */
import { darker, lighter } from "../svg.ts";
import { curve, ellipse, fringed, glow, linear, ORIGIN } from "./pen.ts";
import { type Palette, repeat, type Roll } from "./scene.ts";
import { coast } from "./terrain.ts";

export const EDGE = "#2c3650";
export const METAL = "url(#m)";

export const HULLS: readonly Palette[] = [
  ["#aebccf", "#62b05a", "#2f86cf", "#72e2ff"],
  ["#cfb48c", "#b4b04e", "#23a0a8", "#ffc85e"],
  ["#86b4b4", "#38a070", "#3568c4", "#9cffd0"],
  ["#b0a0cc", "#d09860", "#4c8ce0", "#ff9ccc"],
];

export const metal = (hull: string, across: boolean): string =>
  linear(
    "m",
    [
      [0, hull],
      [22, lighter(hull, 0.6)],
      [58, hull],
      [100, darker(hull, 0.55)],
    ],
    across ? 'x2="0" y2="1"' : "",
  );

/** The outline holds a pale hull together on a white page. */
export const plate = (path: string, colour = METAL): string =>
  `<path d="${path}" fill="${colour}" stroke="${EDGE}" stroke-width="3"/>`;

/** A length of tube along the x axis, seen from its right-hand end. */
export function barrel(from: number, to: number, radius: number): string {
  const arc = `a${Math.round(radius * 0.4)} ${radius} 0 0 0 0`;
  return `M${from} ${-radius}${arc} ${radius * 2}H${to}${arc} ${-radius * 2}z`;
}

export const lid = (x: number, radius: number): string => ellipse(radius, radius * 0.4, { x, y: 0 }, Math.PI / 2);

export const hoopAt = (x: number, radius: number): string =>
  `M${x} ${-radius}a${Math.round(radius * 0.4)} ${radius} 0 0 0 0 ${radius * 2}`;

export const patchwork = (
  roll: Roll,
  count: number,
  size: number,
  squash: number,
  place: (share: number) => { x: number; y: number },
  detail = 1,
): string =>
  repeat(count, (index) => curve(coast(roll, { ...place((index + roll(0.2, 0.8)) / count), size }, detail, squash)));

export const sun = (colour: string, radius: number, at = ORIGIN): string =>
  glow("g", colour, radius * 3, at, 30) + fringed(ellipse(radius, radius, at), lighter(colour, 0.7), colour, 12, 0.9);
