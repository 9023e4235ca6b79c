/** Where everything goes on a subsector's map. The window, the exported SVG and the scene all draw from this. */
import { along, type Box, boxAround, distanceToLine, overlaps, type Point } from "./geometry.ts";
import { type Label, placeLabels } from "./labels.ts";
import { type Link, MAP, type Route, type Star, starIn, type Subsector, type Wormhole } from "./model.ts";
import { type Look, lookOf } from "./sunlight.ts";

export const BADGE = { width: 22, height: 17 } as const;
const COMPANION_RADIUS = 2.5;
const ARC_STEPS = 24;
const BOWS = [0.2, 0.15, 0.25, 0.3, 0.35, 0.1, 0.4].flatMap((by) => [by, -by]);
const SLIDES = [0.5, 0.45, 0.55, 0.4, 0.6, 0.35, 0.65, 0.3, 0.7, 0.25, 0.75, 0.2, 0.8];
const NUDGES = [0, 8, -8, 14, -14].flatMap((by) => [[0, by] as const, [by, 0] as const]);
const ROOM_ENOUGH = 30;

export interface ChartStar extends Look {
  star: Star;
  companions: (Point & Look)[];
  /** The radius that holds its companions too. */
  reach: number;
  label: Label;
}

export interface Chart {
  stars: ChartStar[];
  routes: { route: Route; a: Point; b: Point; middle: Point }[];
  /** `arrow` is a barb, its tip and the other barb, on a one-way wormhole. */
  wormholes: { wormhole: Wormhole; arc: Point[]; arrow: Point[] }[];
}

function sunsOf(star: Star): Omit<ChartStar, "label"> {
  const [primary, ...others] = star.bodies.filter(({ kind }) => kind === "sun");
  const look = lookOf(primary);
  const orbit = look.radius + 5;
  const companions = others.map((sun, index) => ({
    ...lookOf(sun),
    radius: COMPANION_RADIUS,
    x: star.x + orbit * Math.cos(index - 0.8),
    y: star.y + orbit * Math.sin(index - 0.8),
  }));
  return { ...look, star, companions, reach: orbit + COMPANION_RADIUS };
}

function bowed(a: Point, b: Point, by: number): Point[] {
  const middle = along(a, b, 0.5);
  const pull = { x: middle.x + (b.y - a.y) * by, y: middle.y - (b.x - a.x) * by };
  return Array.from({ length: ARC_STEPS + 1 }, (_, step) =>
    along(along(a, pull, step / ARC_STEPS), along(pull, b, step / ARC_STEPS), step / ARC_STEPS),
  );
}

/** Every so many points of an arc, joined by straight lines. */
function chordsOf(arc: readonly Point[], steps: number): { a: Point; b: Point }[] {
  return arc.flatMap((a, index) => {
    const b = arc[index + steps];
    return b && index % steps === 0 ? [{ a, b }] : [];
  });
}

/** The curve that stays on the map and keeps furthest from other stars, so that it is plain where it ends. */
function arcOf(from: Star, to: Star, stars: readonly Star[]): Point[] {
  const others = stars.filter((star) => star !== from && star !== to);
  const tried = BOWS.map((by) => {
    const arc = bowed(from, to, by);
    const gaps = chordsOf(arc, 2).flatMap(({ a, b }) => others.map((star) => distanceToLine(star, a, b)));
    const inside = arc.every(({ x, y }) => x >= 0 && y >= 0 && x <= MAP.width && y <= MAP.height);
    return { arc, room: inside ? Math.min(ROOM_ENOUGH, ...gaps) : -1 };
  });
  return tried.reduce((best, each) => (each.room > best.room ? each : best)).arc;
}

function arrowOn(arc: readonly Point[]): Point[] {
  const [tail, tip] = arc.slice(ARC_STEPS / 2);
  if (!tail || !tip) return [];
  const heading = Math.atan2(tail.y - tip.y, tail.x - tip.x);
  const barb = (turn: number): Point => ({
    x: tip.x + 13 * Math.cos(heading + turn),
    y: tip.y + 13 * Math.sin(heading + turn),
  });
  return [barb(0.5), tip, barb(-0.5)];
}

export function chartOf(subsector: Subsector): Chart {
  const ends = ({ from, to }: Link): { a: Star; b: Star }[] => {
    const [a, b] = [starIn(subsector, from), starIn(subsector, to)];
    return a && b ? [{ a, b }] : [];
  };
  const routes = subsector.routes.flatMap((route) =>
    ends(route).map(({ a, b }) => ({ route, a, b, middle: along(a, b, 0.5) })),
  );
  const wormholes = subsector.wormholes.flatMap((wormhole) =>
    ends(wormhole).map(({ a, b }) => {
      const arc = arcOf(a, b, subsector.stars);
      return { wormhole, arc, arrow: wormhole.oneWay ? arrowOn(arc) : [] };
    }),
  );
  const badges = routes.map(({ middle }) => boxAround(middle, BADGE.width, BADGE.height));
  const lines = [...routes, ...wormholes.flatMap(({ arc }) => chordsOf(arc, 6))];
  const stars = placeLabels(subsector.stars.map(sunsOf), badges, lines);
  // A length slides along its route, or just off it, where a label had to take its place.
  const labels = stars.filter(({ star }) => star.name).map(({ label }) => label);
  const discs = stars.map(({ star, reach }) => boxAround(star, reach * 1.4));
  const covers = (at: Point, boxes: readonly Box[]): boolean =>
    boxes.some((box) => overlaps(box, boxAround(at, BADGE.width, BADGE.height)));
  for (const each of routes) {
    const onLine = SLIDES.map((share) => along(each.a, each.b, share));
    const places = NUDGES.flatMap(([dx, dy]) => onLine.map(({ x, y }) => ({ x: x + dx, y: y + dy })));
    each.middle = places.find((at) => !covers(at, labels) && !covers(at, discs)) ?? each.middle;
  }
  return { stars, routes, wormholes };
}
