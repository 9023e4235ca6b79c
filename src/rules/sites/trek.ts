import { type Dice, pickOne } from "../dice/seeded.ts";
import type { Point } from "../galaxy/geometry.ts";
import { type Scenery, SQUARE } from "./model.ts";
import { type Cell, edgeKey, edgesOf, type Layout, lump, middleOf, point, polar, upTo } from "./shapes.ts";

/** Stretches of wild ground that wander from a landing place to a goal, parted by ridges. */
const REACH = 4.6 * SQUARE;

/** Hexagons' neighbours, where x counts half-widths and y rows. Those that lead on come up more often. */
const ONWARDS = [point(2, 0), point(1, 1), point(1, -1)];
const WAYS = [...ONWARDS, ...ONWARDS, point(-1, 1), point(-1, -1), point(-2, 0)];

/** A hexagon's corners, where y counts half-sides. */
const CORNERS = [point(0, -2), point(1, -1), point(1, 1), point(0, 2), point(-1, 1), point(-1, -1)];

export function trekLayout(count: number, dice: Dice): Layout {
  // The first three touch each other, so that there is a loop.
  const plots = [point(0, 0), point(2, 0), point(1, dice(2) === 1 ? 1 : -1)].slice(0, count);
  const depth = Math.floor(Math.sqrt(count) / 2);
  while (plots.length < count) {
    const from = pickOne(dice, dice(3) === 1 ? plots : plots.slice(-2)) ?? point(0, 0);
    const way = pickOne(dice, WAYS) ?? point(2, 0);
    const plot = point(from.x + way.x, from.y + way.y);
    if (Math.abs(plot.y) <= depth && !plots.some(({ x, y }) => x === plot.x && y === plot.y)) plots.push(plot);
  }

  // Neighbours must bend a corner that they share in the same way.
  const bent = new Map<string, Point>();
  const bend = (key: string, { x, y }: Point, by: number): Point => {
    const moved = bent.get(key) ?? point(x + dice(2 * by) - by, y + dice(2 * by) - by);
    bent.set(key, moved);
    return moved;
  };
  const place = (x: number, y: number): Point => point((x * REACH * Math.sqrt(3)) / 2, (y * REACH) / 2);
  const landing = plots.reduce((best, plot) => (plot.x < best.x ? plot : best));
  const goal = plots.reduce((best, plot) => (plot.x >= best.x ? plot : best));
  const cells = plots.map((plot): Cell => {
    const corners = CORNERS.map(({ x, y }) => place(plot.x + x, plot.y * 3 + y)).map((corner) =>
      bend(edgeKey(corner, corner), corner, 85),
    );
    const outline = edgesOf(corners).flatMap(([a, b]) => [a, bend(edgeKey(a, b), middleOf([a, b]), 45)]);
    return { outline, role: plot === landing ? "entry" : plot === goal ? "head" : "" };
  });
  const scrub = cells.flatMap(({ outline }) =>
    upTo(3).map((): Scenery => ({
      kind: "fitting",
      outline: lump(polar(170 + dice(60), dice(24) / 24, middleOf(outline)), 25 + dice(25), dice),
    })),
  );
  return { cells, scenery: scrub };
}
