import type { Dice } from "../dice/seeded.ts";
import type { Point } from "../galaxy/geometry.ts";
import { type Scenery, SQUARE } from "./model.ts";
import { bar, type Cell, type Layout, middleOf, patch, placed, point, polar, ring, upTo } from "./shapes.ts";

/** A wheel: a hub, spokes, a ring of compartments and, if it is large, pods outside the ring. */
const HUB = 4 * SQUARE;
const DEPTH = 4.5 * SQUARE;
const MAX_SECTORS = 16;

/** The shortest side of a compartment, which must have room for a door. */
const CHORD = 150;

/** So many of the sectors, evenly apart. */
const spread = (count: number, sectors: number, first = 0): number[] =>
  upTo(count).map((index) => (first + Math.floor((index * sectors) / count)) % sectors);

function solarWing(turn: number, from: number): Scenery[] {
  const at = polar(from, turn);
  return [
    { kind: "machine", outline: placed(bar(-40, 640, 18), turn, at) },
    ...[130, 300, 470].map((start): Scenery => ({
      kind: "panel",
      outline: placed(bar(start, start + 140, 260), turn, at),
    })),
  ];
}

export function stationLayout(count: number, dice: Dice): Layout {
  const spokes = count < 7 ? 0 : count < 10 ? 2 : count < 15 ? 3 : 4;
  const built = Math.min(MAX_SECTORS, count - 1 - spokes);
  const sectors = Math.max(3, built);
  const inner = spokes > 0 ? Math.max(750, sectors * 75) : HUB;
  // An odd number of steps gives each sector a middle one, for a spoke or a pod.
  const steps = Math.max(3, Math.floor(((2 * Math.PI * inner) / sectors / CHORD - 1) / 2) * 2 + 1);
  const around = sectors * steps;
  const start = 0.25 + (dice(3) - 2) / 12;
  const turnOf = (sector: number): number => start + sector / sectors;
  const at = (step: number, lane: number): Point =>
    polar(inner + lane * DEPTH, start + ((step % around) - steps / 2) / around);
  const chord = (sector: number, lane: number): [Point, Point] => {
    const middle = sector * steps + (steps - 1) / 2;
    return [at(middle, lane), at(middle + 1, lane)];
  };

  const compartments = upTo(built).map((sector): Cell => ({
    outline: patch(at, [sector * steps, (sector + 1) * steps], [0, 1]),
    role: sector === 0 ? "entry" : "",
    centre: polar(inner + DEPTH / 2, turnOf(sector)),
  }));
  const arms = spread(spokes, sectors, 1).map((sector) => {
    const [a, b] = chord(sector, 0);
    const inwards = (end: Point): Point => polar(HUB - inner, turnOf(sector), end);
    return { turn: turnOf(sector), feet: [inwards(a), inwards(b)], outline: [a, b, inwards(b), inwards(a)] };
  });
  const rim = arms.flatMap(({ turn, feet }, index) => {
    const gap = ((((arms[(index + 1) % spokes]?.turn ?? 0) - turn) % 1) + 1) % 1;
    const corners = Math.round(gap * 14) - 1;
    return [
      ...feet,
      ...upTo(corners).map((corner) => polar(HUB + 10, turn + 0.045 + ((gap - 0.09) * (corner + 1)) / (corners + 1))),
    ];
  });
  const hub: Cell = {
    outline: spokes > 0 ? rim : upTo(around).map((step) => at(step, 0)),
    role: count === 1 ? "entry" : "head",
    centre: point(0, 0),
  };
  const podded = spread(count - 1 - spokes - built, sectors - 1).map((sector) => sector + 1);
  const pods = podded.map((sector): Cell => {
    const [a, b] = chord(sector, 1);
    const shell = placed(
      [
        [110, 215],
        [370, 215],
        [480, 100],
        [480, -100],
        [370, -215],
        [110, -215],
      ],
      turnOf(sector),
      middleOf([a, b]),
    );
    return { outline: [a, b, ...shell], role: "" };
  });

  const outer = count === 1 ? HUB : inner + DEPTH;
  const wings = [Math.round(sectors / 4), sectors - Math.round(sectors / 4)].filter(
    (sector) => count === 1 || sector < built,
  );
  return {
    cells: [...compartments, ...arms.map(({ outline }): Cell => ({ outline, role: "passage" })), ...pods, hub],
    scenery: [
      ...wings.flatMap((sector) => solarWing(turnOf(sector), outer + (podded.includes(sector) ? 470 : 0))),
      {
        kind: "machine",
        outline: placed(
          [
            [-40, -70],
            [190, -70],
            [190, -130],
            [260, -130],
            [260, 130],
            [190, 130],
            [190, 70],
            [-40, 70],
          ],
          start,
          polar(outer, start),
        ),
      },
      { kind: "glow", outline: placed(bar(260, 285, 100), start, polar(outer, start)) },
      { kind: "fitting", outline: ring(point(0, 0), 250, 24) },
    ],
  };
}
