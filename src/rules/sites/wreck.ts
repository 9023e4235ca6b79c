import { type Dice, pickOne } from "../dice/seeded.ts";
import type { Point } from "../galaxy/geometry.ts";
import { type Role, type Scenery, SQUARE } from "./model.ts";
import { bar, type Cell, type Layout, lump, patch, placed, point, ring, span, upTo } from "./shapes.ts";

/** A starship from stern to bow: engines, a spine with rooms on either side, a bridge and, if it is large, two wings. */
const SPINE = SQUARE;
const WING = 4 * SQUARE;

/** The hull's half-width in squares at each share of its length: a wedge, a belly and a hammerhead. */
const PROFILES: ((share: number) => number)[] = [
  (share) => 7 - 2.8 * share,
  (share) => 4.4 + 2.4 * Math.sin(Math.PI * share * 0.92),
  (share) => 4.3 + 2.4 * Math.abs(2 * share - 1) ** 1.5,
];

const mirrored = (half: readonly Point[]): Point[] => half.map(({ x, y }) => point(x, -y)).toReversed();

/** Cuts so many columns into so many runs, as evenly as it can. */
function runs(columns: number, count: number): [number, number][] {
  return upTo(count).map((run) => [Math.round((run * columns) / count), Math.round(((run + 1) * columns) / count)]);
}

function sternScenery(half: number, dice: Dice): Scenery[] {
  const nozzles = dice(2) + 1;
  const size = Math.min(130, (half - 200) / nozzles);
  const drives = upTo(nozzles).flatMap((index): Scenery[] => {
    const at = point(-500, (index - (nozzles - 1) / 2) * size * 2.2);
    return [
      {
        kind: "machine",
        outline: placed(
          [
            [0, -size * 0.6],
            [110, -size * 0.6],
            [270, -size],
            [270, size],
            [110, size * 0.6],
            [0, size * 0.6],
          ],
          0.5,
          at,
        ),
      },
      {
        kind: "glow",
        outline: placed(
          [
            [270, -size * 0.85],
            [310, -size * 0.6],
            [310, size * 0.6],
            [270, size * 0.85],
          ],
          0.5,
          at,
        ),
      },
    ];
  });
  const reach = 150 + dice(3) * 70;
  const fin = [point(250, half - 100), point(-330, half + reach), point(-720, half + reach), point(-420, half - 150)];
  return [{ kind: "hull", outline: fin }, { kind: "hull", outline: mirrored(fin) }, ...drives];
}

export function wreckLayout(count: number, dice: Dice): Layout {
  const inner = Math.max(0, count - 2);
  const spines = inner < 3 ? 0 : Math.ceil(inner / 9);
  const perWing = inner > 11 ? Math.floor((inner - spines) / 6) : 0;
  const sides = inner - spines - 2 * perWing;
  const columns = Math.max(1, Math.ceil(sides / 2));
  const profile = pickOne(dice, PROFILES) ?? (() => 5);
  const xs = upTo(columns).reduce((all) => [...all, (all.at(-1) ?? 0) + (3 + dice(3)) * SQUARE], [0]);
  const halves = xs.map((_, column) => Math.round(profile(column / columns) * SQUARE));
  const spine = spines > 0 ? SPINE : 0;

  // Lanes 0 and 5 are the wings' outer edges, which sweep back.
  const at = (column: number, lane: number): Point => {
    const [x = 0, half = 0, out] = [xs[column], halves[column], Math.abs(lane - 2.5)];
    const sweep = out > 2 ? (column === perWing ? 300 : 100) : 0;
    return point(x - sweep, Math.sign(lane - 2.5) * (out > 2 ? half + WING : out > 1 ? half : spine));
  };
  const [aft = 0, fore = 0, length = 0] = [halves[0], halves.at(-1), xs.at(-1)];
  const stern = [point(-330, aft - 40), point(-500, aft - 190)];
  const bow = [point(length + 260, fore * 0.72), point(length + 560, 190), point(length + 700, 70)];
  const across = (column: number): Point[] => span(1, 4).map((lane) => at(column, lane));
  const engines = [...across(0), ...stern, ...mirrored(stern)];
  const bridge = [...across(columns), ...bow, ...mirrored(bow)];
  const lane = (rooms: number, lanes: [number, number], role: Role = "", over = columns): Cell[] =>
    runs(over, rooms).map((run) => ({ outline: patch(at, run, lanes), role }));

  const aftHalf = [...stern, ...mirrored(stern), at(0, 1), ...across(columns), at(0, 4)];
  const whole = [
    ...stern,
    ...mirrored(stern),
    at(0, 1),
    at(columns, 1),
    ...mirrored(bow).toReversed(),
    ...bow.toReversed(),
    at(columns, 4),
    at(0, 4),
  ];
  const head: Cell = { outline: bridge, role: "head", centre: point(length + 220, 0) };
  const tail: Cell = { outline: engines, role: "tail", centre: point(-200, 0) };
  const starboard = lane(Math.ceil(sides / 2), [3, 4]);
  const airlock = starboard[Math.max(perWing, Math.floor(starboard.length / 2))];
  if (airlock) airlock.role = "entry";
  const small: Cell[][] = [
    [{ outline: whole, role: "entry" }],
    [{ outline: aftHalf, role: "entry" }, head],
    [...lane(1, [1, 4], "entry"), head, tail],
  ];
  const cells = small[count - 1] ?? [
    ...starboard,
    ...lane(Math.floor(sides / 2), [1, 2]),
    ...lane(spines, [2, 3], "passage"),
    ...lane(perWing, [0, 1], "", perWing),
    ...lane(perWing, [4, 5], "", perWing),
    head,
    tail,
  ];

  const debris = upTo(5).map((): Scenery => {
    const side = dice(2) === 1 ? -1 : 1;
    const adrift = point(
      length * 0.5 + dice(Math.round(length * 0.5 + 600)),
      side * (Math.max(...halves) + 120 + dice(160)),
    );
    return { kind: "hull", outline: lump(adrift, 25 + dice(40), dice) };
  });
  const canopy = [point(length + 500, 130), point(length + 630, 45)];
  return {
    cells,
    scenery: [
      ...debris,
      ...sternScenery(aft, dice),
      { kind: "machine", outline: placed(bar(0, 260, 12), 0, point(length + 700, 0)) },
      { kind: "fitting", outline: [...canopy, ...mirrored(canopy)] },
      ...[-1, 1].map((side): Scenery => ({ kind: "fitting", outline: ring(point(-270, side * (aft - 230)), 85) })),
    ],
  };
}
