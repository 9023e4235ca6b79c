/** What ships are put together from. The nose is up, and a ship lies within 96 of the axis and 245 of the centre. */
import { mirrored } from "../svg.ts";

/** A `seam` is a line, and every other tone a surface. */
export type Tone = "hull" | "plate" | "paint" | "dark" | "glass" | "flame" | "seam";

export interface Part {
  tone: Tone;
  path: string;
}

export interface Ship {
  paint: string;
  /** From the keel upwards. */
  parts: Part[];
}

/** From the right half of a shape on the axis, or the right one of a pair. */
export const twin = (tone: Tone, path: string): Part => ({ tone, path: mirrored(path) });

const about = (x: number, tone: Tone, path: string): Part => (x === 0 ? { tone, path } : twin(tone, path));

/** Like all that follow, it comes as a pair unless it is on the axis. */
export function box(tone: Tone, x: number, top: number, half: number, length: number): Part {
  const [left, right, end] = [x - half, x + half, top + length];
  return about(x, tone, `M${left},${top} ${right},${top} ${right},${end} ${left},${end}Z`);
}

/** A capsule, or a disc if it has no length. Its ends are `top` and `top + length`, less the caps. */
export function pod(tone: Tone, x: number, top: number, radius: number, length = 0): Part {
  const [left, right, end, bulge] = [x - radius, x + radius, top + length, Math.round((radius * 4) / 3)];
  const cap = `M${left},${top}C${left},${top - bulge} ${right},${top - bulge} ${right},${top}`;
  return about(x, tone, `${cap}L${right},${end}C${right},${end + bulge} ${left},${end + bulge} ${left},${end}Z`);
}

/** The exhaust runs 54 past the `nozzle`. */
export function engine(x: number, nozzle: number, half: number, length: number): Part[] {
  const [left, right] = [x - half + 4, x + half - 4];
  return [
    about(
      x,
      "flame",
      `M${left},${nozzle}Q${left},${nozzle + 30} ${x},${nozzle + 54}Q${right},${nozzle + 30} ${right},${nozzle}Z`,
    ),
    box("dark", x, nozzle - 14, half - 2, 16),
    box("plate", x, nozzle - length, half, length - 12),
    box("paint", x, nozzle - 32, half, 10),
  ];
}

export function turret(x: number, y: number): Part[] {
  return [box("dark", x, y - 36, 3, 30), pod("dark", x, y, 13), pod("paint", x, y, 6)];
}

export function row(count: number, first: number, step: number, part: (y: number) => Part): Part[] {
  return Array.from({ length: count }, (_, index) => part(first + index * step));
}
