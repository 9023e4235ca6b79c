/** Seeded chance, noise and paths. Everything follows from a seed, so every run draws the same picture. */
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { mersenne } from "pure-rand/generator/mersenne";

export type Point = [x: number, y: number];
export type Random = (low: number, high: number) => number;
export type Noise = (x: number, y: number) => number;

export const TURN = 2 * Math.PI;

export function seeded(seed: number): Random {
  const generator = mersenne(seed);
  return (low, high) => low + (high - low) * uniformFloat64(generator);
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function polar(radius: number, angle: number): Point {
  return [radius * Math.cos(angle), radius * Math.sin(angle)];
}

/** Smooth noise within about -1 and 1. Each octave adds finer detail, which makes a line more ragged. */
export function noise(random: Random, octaves: number): Noise {
  const slopes = times(64 * 64, () => polar(1.4, random(0, TURN)));
  const ease = (share: number): number => share ** 3 * (share * (share * 6 - 15) + 10);
  const octave: Noise = (x, y) => {
    const [left, top] = [Math.floor(x), Math.floor(y)];
    const corner: Noise = (column, row) => {
      const [dx, dy] = slopes[(row & 63) * 64 + (column & 63)] ?? [0, 0];
      return dx * (x - column) + dy * (y - row);
    };
    const edge = (row: number): number => mix(corner(left, row), corner(left + 1, row), ease(x - left));
    return mix(edge(top), edge(top + 1), ease(y - top));
  };
  return (x, y) =>
    times(octaves, (n) => octave(x * 2 ** n + n * 7.3, y * 2 ** n + n * 3.1) / 2 ** n).reduce((a, b) => a + b);
}

export function stroke(points: Point[], colour: string, width: number, opacity: number): string {
  const list = points.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
  return `<polyline points="${list}" fill="none" stroke="${colour}" stroke-width="${width.toFixed(2)}"
    stroke-opacity="${opacity.toFixed(3)}" stroke-linejoin="round"/>`;
}
