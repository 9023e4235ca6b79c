import { type Dice, pickOne } from "../dice/seeded.ts";
import type { Point } from "../galaxy/geometry.ts";
import { type Scenery, SQUARE } from "./model.ts";
import { bar, type Cell, edgeKey, edgesOf, type Layout, lump, placed, point, ring } from "./shapes.ts";

/** Domes on a plain, joined by tubes. Each half of a tube belongs to its dome. */
const PITCH = 8 * SQUARE;
const TUBE = 80;

/** East, south, west and north. */
const WAYS = [point(1, 0), point(0, 1), point(-1, 0), point(0, -1)];

/** The first four plots make a square, so that there is a loop. */
const FIRST = [point(0, 0), point(1, 0), point(1, 1), point(0, 1)];

const same = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;
const beside = (plot: Point): Point[] => WAYS.map((way) => point(plot.x + way.x, plot.y + way.y));

function plotsFor(count: number, dice: Dice): { plots: Point[]; tubes: Set<string> } {
  const plots = FIRST.slice(0, count);
  const tubes = new Set(edgesOf(FIRST).map(([a, b]) => edgeKey(a, b)));
  const isBuilt = (plot: Point): boolean => plots.some((each) => same(each, plot));
  const depth = Math.floor(Math.sqrt(count) / 2);
  while (plots.length < count) {
    const from = pickOne(dice, plots) ?? point(0, 0);
    const plot = pickOne(dice, beside(from)) ?? from;
    // A plan that is wider than it is tall suits a screen.
    if (isBuilt(plot) || plot.y > depth || plot.y < -depth) continue;
    for (const other of beside(plot).filter(isBuilt))
      if (same(other, from) || dice(3) === 1) tubes.add(edgeKey(plot, other));
    plots.push(plot);
  }
  return { plots, tubes };
}

export function baseLayout(count: number, dice: Dice): Layout {
  const { plots, tubes } = plotsFor(count, dice);
  const centreOf = ({ x, y }: Point): Point => point(x * PITCH + SQUARE / 2, y * PITCH + SQUARE / 2);
  const west = plots.reduce((best, plot) => (plot.x < best.x ? plot : best));
  const east = plots.reduce((best, plot) => (plot.x >= best.x ? plot : best));
  const cells = plots.map((plot): Cell => {
    const size = plot === east ? 350 : 230 + dice(3) * 35;
    const round = plot === east || dice(2) === 1;
    const corner: [number, number][] = round
      ? [
          [size * 0.92, size * 0.48],
          [size * 0.73, size * 0.73],
          [size * 0.48, size * 0.92],
        ]
      : [
          [size, size - 70],
          [size - 70, size],
        ];
    const outline = beside(plot).flatMap((other, way) => {
      const joined = tubes.has(edgeKey(plot, other)) && plots.some((each) => same(each, other));
      const tube: [number, number][] = joined
        ? [
            [PITCH / 2, -TUBE],
            [PITCH / 2, TUBE],
          ]
        : [];
      return placed([[size, -TUBE], ...tube, [size, TUBE], ...corner], way / 4, centreOf(plot));
    });
    return { outline, role: plot === west ? "entry" : plot === east ? "head" : "", centre: centreOf(plot) };
  });

  const pad = centreOf(point(west.x - 1, west.y));
  const rocks = plots.flatMap((plot): Scenery[] => {
    const { x, y } = centreOf(plot);
    return dice(2) === 1
      ? [{ kind: "ground", outline: lump(point(x + PITCH / 2, y + PITCH / 2), 30 + dice(40), dice) }]
      : [];
  });
  return {
    cells,
    open: true,
    scenery: [
      ...rocks,
      { kind: "machine", outline: placed(bar(0, PITCH, 45), 0, pad) },
      { kind: "hull", outline: ring(pad, 330, 8, 1 / 16) },
      { kind: "glow", outline: ring(pad, 200, 24) },
      { kind: "hull", outline: ring(pad, 175, 24) },
      { kind: "fitting", outline: ring(centreOf(east), 220, 24) },
    ],
  };
}
