import { sum } from "../dice/formula.ts";
import type { Dice } from "../dice/seeded.ts";
import type { Point } from "../galaxy/geometry.ts";
import type { Role, Scenery } from "./model.ts";

/** The geometry that every kind of plan is made from. Rooms that touch share the very same corners. */
export interface Cell {
  outline: Point[];
  role: Role;
  /** By default, the middle of its corners. */
  centre?: Point;
}

export interface Layout {
  cells: Cell[];
  scenery: Scenery[];
  /** Wherever two rooms touch, there is a door. */
  open?: boolean;
}

export const point = (x: number, y: number): Point => ({ x: Math.round(x), y: Math.round(y) });

/** `turn` is a share of the full circle. */
export function polar(radius: number, turn: number, { x, y }: Point = { x: 0, y: 0 }): Point {
  const angle = 2 * Math.PI * (turn - Math.floor(turn));
  return point(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
}

/** The whole numbers from one to another, both included, in either direction. */
export function span(from: number, to: number): number[] {
  return Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => from + step * Math.sign(to - from));
}

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

export function ring(centre: Point, radius: number, sides = 16, turn = 0): Point[] {
  return upTo(sides).map((side) => polar(radius, turn + side / sides, centre));
}

/** A rough lump, such as a rock or a torn plate. */
export function lump(centre: Point, radius: number, dice: Dice): Point[] {
  return upTo(7).map((side) => polar(radius * (0.5 + dice(6) / 10), side / 7, centre));
}

/** The outline of a block of a lattice, with every lattice point on its edge. */
export function patch(
  at: (column: number, lane: number) => Point,
  [left, right]: [number, number],
  [top, bottom]: [number, number],
): Point[] {
  return [
    ...span(left, right).map((column) => at(column, top)),
    ...span(top, bottom).map((lane) => at(right, lane)),
    ...span(right, left).map((column) => at(column, bottom)),
    ...span(bottom, top).map((lane) => at(left, lane)),
  ];
}

/** A shape that is drawn along the x axis, turned and moved into place. */
export function placed(shape: readonly (readonly [number, number])[], turn: number, { x, y }: Point): Point[] {
  const [cos, sin] = [Math.cos(2 * Math.PI * turn), Math.sin(2 * Math.PI * turn)];
  return shape.map(([along, across]) => point(x + along * cos - across * sin, y + along * sin + across * cos));
}

export function bar(from: number, to: number, halfWidth: number): [number, number][] {
  return [
    [from, -halfWidth],
    [to, -halfWidth],
    [to, halfWidth],
    [from, halfWidth],
  ];
}

export function edgesOf(outline: readonly Point[]): [Point, Point][] {
  return outline.map((corner, index) => [corner, outline[(index + 1) % outline.length] ?? corner]);
}

export function withoutRepeats(outline: readonly Point[]): Point[] {
  return edgesOf(outline).flatMap(([a, b]) => (a.x === b.x && a.y === b.y ? [] : a));
}

/** The same whichever way the edge runs. */
export function edgeKey(a: Point, b: Point): string {
  return a.x < b.x || (a.x === b.x && a.y < b.y) ? `${a.x},${a.y} ${b.x},${b.y}` : `${b.x},${b.y} ${a.x},${a.y}`;
}

export function middleOf(points: readonly Point[]): Point {
  return point(sum(points.map(({ x }) => x)) / points.length, sum(points.map(({ y }) => y)) / points.length);
}

export function isInside({ x, y }: Point, outline: readonly Point[]): boolean {
  const crossed = edgesOf(outline).filter(
    ([a, b]) => a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x),
  );
  return crossed.length % 2 === 1;
}

export function shuffled<T>(list: readonly T[], dice: Dice): T[] {
  return list
    .map((each) => ({ each, order: dice(1000) }))
    .sort((a, b) => a.order - b.order)
    .map(({ each }) => each);
}
