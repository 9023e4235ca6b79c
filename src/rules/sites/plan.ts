import type { Dice } from "../dice/seeded.ts";
import { along, boundsOf, distanceSquared, distanceToLine, type Point } from "../galaxy/geometry.ts";
import type { SiteKind } from "../terms.ts";
import { baseLayout } from "./base.ts";
import { type Room, type Site, SQUARE } from "./model.ts";
import { ruinLayout } from "./ruin.ts";
import {
  type Cell,
  edgeKey,
  edgesOf,
  isInside,
  type Layout,
  middleOf,
  point,
  shuffled,
  span,
  withoutRepeats,
} from "./shapes.ts";
import { stationLayout } from "./station.ts";
import { trekLayout } from "./trek.ts";
import { wreckLayout } from "./wreck.ts";

/** Turns a layout into a plan: rooms numbered from the way in, doors between them, and the walls that are left. */
const LAYOUTS: Record<SiteKind, (count: number, dice: Dice) => Layout> = {
  wreck: wreckLayout,
  station: stationLayout,
  base: baseLayout,
  ruin: ruinLayout,
  trek: trekLayout,
};

const DOOR = SQUARE;

/** A door leaves a post at either end. */
const SHORTEST_WALL = DOOR + 20;

const MARGIN = 2 * SQUARE;

export type Space = Pick<Room, "id" | "role" | "outline" | "centre">;

export interface Plan extends Pick<Site, "width" | "height" | "scenery" | "doors"> {
  spaces: Space[];
}

/** The best wall for a door between two cells. */
interface Border {
  from: number;
  to: number;
  a: Point;
  b: Point;
}

function bordersOf(cells: readonly Cell[]): Border[] {
  const owners = new Map<string, number>();
  const shared = new Map<string, Border[]>();
  for (const [to, { outline }] of cells.entries()) {
    for (const [a, b] of edgesOf(outline)) {
      const from = owners.get(edgeKey(a, b));
      if (from === undefined) owners.set(edgeKey(a, b), to);
      else if (distanceSquared(a, b) >= SHORTEST_WALL ** 2)
        shared.set(`${from} ${to}`, [...(shared.get(`${from} ${to}`) ?? []), { from, to, a, b }]);
    }
  }
  return [...shared.values()].flatMap((walls) => walls[Math.floor(walls.length / 2)] ?? []);
}

/** House: corridors join whatever they touch, the bridge or sanctum comes last, and every fifth room adds a loop. */
function chooseDoors(cells: readonly Cell[], borders: readonly Border[], dice: Dice): Border[] {
  const rank = ({ from, to }: Border): number => {
    const roles = [cells[from]?.role, cells[to]?.role];
    return roles.includes("passage") ? 0 : roles.includes("head") ? 2 : 1;
  };
  let groups = cells.map((_, index) => index);
  const [needed, spare]: [Border[], Border[]] = [[], []];
  for (const border of shuffled(borders, dice).sort((a, b) => rank(a) - rank(b))) {
    const [kept = 0, merged] = [groups[border.from], groups[border.to]];
    (kept === merged ? spare : needed).push(border);
    groups = groups.map((group) => (group === merged ? kept : group));
  }
  return [...needed, ...spare.slice(0, Math.max(1, Math.round(cells.length / 5)))];
}

/** The cells in the order that the crew could come to them. */
function fromTheEntry(cells: readonly Cell[], doors: readonly Border[]): number[] {
  const order = new Set([cells.findIndex(({ role }) => role === "entry")]);
  for (const cell of order) for (const { from, to } of doors) if (from === cell || to === cell) order.add(from).add(to);
  return [...order];
}

export function rollPlan(kind: SiteKind, count: number, dice: Dice): Plan {
  const layout = LAYOUTS[kind](count, dice);
  const cells = layout.cells.map((cell) => ({ ...cell, outline: withoutRepeats(cell.outline) }));
  const doors = layout.open ? bordersOf(cells) : chooseDoors(cells, bordersOf(cells), dice);
  const order = fromTheEntry(cells, doors);

  // It moves by whole squares, so that straight walls stay on the grid.
  const bounds = boundsOf(
    [...cells, ...layout.scenery].flatMap(({ outline }) => outline),
    MARGIN,
  );
  const squares = (length: number): number => Math.ceil(length / SQUARE) * SQUARE;
  const [dx, dy] = [squares(-bounds.x), squares(-bounds.y)];
  const moved = ({ x, y }: Point): Point => point(x + dx, y + dy);
  return {
    width: squares(bounds.x + bounds.width + dx),
    height: squares(bounds.y + bounds.height + dy),
    scenery: layout.scenery.map((each) => ({ ...each, outline: each.outline.map(moved) })),
    spaces: order.flatMap((index, number) => {
      const cell = cells[index];
      if (!cell) return [];
      return {
        id: `r${number + 1}`,
        role: cell.role,
        outline: cell.outline.map(moved),
        centre: moved(cell.centre ?? middleOf(cell.outline)),
      };
    }),
    doors: doors.map(({ from, to, a, b }) => {
      const [first = 0, second = 0] = [order.indexOf(from), order.indexOf(to)].sort((x, y) => x - y);
      const half = DOOR / 2 / Math.sqrt(distanceSquared(a, b));
      return {
        from: `r${first + 1}`,
        to: `r${second + 1}`,
        a: moved(along(a, b, 0.5 - half)),
        b: moved(along(a, b, 0.5 + half)),
      };
    }),
  };
}

/** Every stretch of solid wall, once. With the doors they close each room, end to end. */
export function wallsOf({ rooms, doors }: Pick<Site, "rooms" | "doors">): [Point, Point][] {
  const walls = new Map<string, [Point, Point][]>();
  for (const { id, outline } of rooms) {
    const own = doors.filter(({ from, to }) => from === id || to === id);
    for (const [a, b] of edgesOf(outline)) {
      const door = own.find((each) => distanceSquared(middleOf([each.a, each.b]), middleOf([a, b])) <= 8);
      const [near = a, far = b] = door
        ? [door.a, door.b].sort((p, q) => distanceSquared(a, p) - distanceSquared(a, q))
        : [];
      walls.set(
        edgeKey(a, b),
        door
          ? [
              [a, near],
              [far, b],
            ]
          : [[a, b]],
      );
    }
  }
  return [...walls.values()].flat();
}

/** The top left corners of a room's squares, nearest its centre first, for tokens to stand on. */
export function squaresIn({ outline, centre }: Space): Point[] {
  const { x, y, width, height } = boundsOf(outline);
  const cells = (from: number, length: number): number[] =>
    span(Math.floor(from / SQUARE), Math.floor((from + length) / SQUARE));
  const middles = cells(x, width).flatMap((column) =>
    cells(y, height).map((row) => point((column + 0.5) * SQUARE, (row + 0.5) * SQUARE)),
  );
  const clear = (middle: Point): boolean =>
    isInside(middle, outline) && edgesOf(outline).every(([a, b]) => distanceToLine(middle, a, b) >= SQUARE / 4);
  return middles
    .filter(clear)
    .sort((a, b) => distanceSquared(a, centre) - distanceSquared(b, centre))
    .map((middle) => point(middle.x - SQUARE / 2, middle.y - SQUARE / 2));
}
