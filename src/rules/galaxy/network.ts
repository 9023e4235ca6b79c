import { Delaunay } from "d3-delaunay";
import { type Dice, pickOne } from "../dice/seeded.ts";
import { crosses, distanceSquared, distanceToLine, type Point } from "./geometry.ts";
import { linkId, MAP, otherEnd, type Route, type Star, starIn, type Subsector, type Wormhole } from "./model.ts";

const MARGIN = { x: 70, y: 60 };
const CANDIDATES = 40;
/** How close a route may pass to a star that it does not serve. */
const CLEARANCE = 14;

/** House: one wormhole for every so many stars, and the toll of an artificial one for each pip of a d6. */
const STARS_PER_WORMHOLE = 12;
const TOLL_STEP = 500;

/** Each star takes the loneliest of several random places, which leaves room for labels. Few stars keep together. */
export function scatter(count: number, dice: Dice): Point[] {
  const spread = Math.min(1, Math.sqrt((count - 1) / 16));
  const place = (side: number, margin: number): number => {
    const span = Math.round((side - 2 * margin) * spread);
    return Math.round((side - span) / 2) + dice(span + 1) - 1;
  };
  const points: Point[] = [];
  const room = (point: Point): number => Math.min(...points.map((other) => distanceSquared(point, other)));
  while (points.length < count) {
    const tried = Array.from({ length: CANDIDATES }, () => ({
      x: place(MAP.width, MARGIN.x),
      y: place(MAP.height, MARGIN.y),
    }));
    points.push(tried.reduce((best, point) => (room(point) > room(best) ? point : best)));
  }
  return points;
}

export function routeBetween(a: Star, b: Star): Route {
  return { from: a.id, to: b.id, lightYears: a.die + b.die };
}

/**
 * Of the Delaunay triangulation, in which nothing crosses: every edge with no star nearer to both its ends, which
 * connects them all, and half of the others that have no star in the circle between their ends.
 */
export function rollRoutes(stars: readonly Star[], dice: Dice): Route[] {
  const mesh = Delaunay.from(stars.map(({ x, y }): [number, number] => [x, y]));
  return stars.flatMap((a, index) => {
    const neighbours = new Set(mesh.neighbors(index));
    return stars
      .filter((_, other) => other > index && neighbours.has(other))
      .flatMap((b) => {
        const span = distanceSquared(a, b);
        const others = stars.filter((c) => c !== a && c !== b);
        if (others.some((c) => distanceSquared(a, c) + distanceSquared(b, c) <= span)) return [];
        const optional = others.some((c) => Math.max(distanceSquared(a, c), distanceSquared(b, c)) < span);
        return optional && dice(2) === 1 ? [] : [routeBetween(a, b)];
      });
  });
}

/** Each joins two far stars that have no other. */
export function rollWormholes(stars: readonly Star[], dice: Dice): Wormhole[] {
  const wormholes: Wormhole[] = [];
  for (let left = Math.floor(stars.length / STARS_PER_WORMHOLE); left > 0; left--) {
    const free = stars.filter(({ id }) => !wormholes.some((wormhole) => otherEnd(wormhole, id)));
    const from = pickOne(dice, free);
    const byDistance = from ? free.sort((a, b) => distanceSquared(from, b) - distanceSquared(from, a)) : [];
    const to = pickOne(dice, byDistance.slice(0, free.length / 2));
    if (!from || !to) break;
    const natural = dice(2) === 1;
    const [oneWay, toll] = natural ? [dice(2) === 1, 0] : [false, dice(6) * TOLL_STEP];
    wormholes.push({ from: from.id, to: to.id, natural, oneWay, toll, secret: false });
  }
  return wormholes;
}

/** Whether a new route would be clear of every other route and star. */
export function canJoin(subsector: Subsector, a: Star, b: Star): boolean {
  const blocks = (route: Route): boolean => {
    const [c, d] = [starIn(subsector, route.from), starIn(subsector, route.to)];
    return linkId(route) === linkId(routeBetween(a, b)) || Boolean(c && d && crosses(a, b, c, d));
  };
  const grazed = subsector.stars.some((c) => c !== a && c !== b && distanceToLine(c, a, b) < CLEARANCE);
  return a !== b && !grazed && !subsector.routes.some(blocks);
}
