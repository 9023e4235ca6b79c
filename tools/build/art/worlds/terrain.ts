/** Solid ground. It is laid out on a flat map, in radians from the middle of the disc, and wrapped onto the globe. */
import { curve, ellipse, fill, NIGHT, type Point, polar, trail } from "./pen.ts";
import { repeat, type Roll, times, TURN } from "./scene.ts";

export const RADIUS = 200;
const HORIZON = Math.PI / 2;

export interface Site extends Point {
  size: number;
}

/** What lies past the horizon lands outside the disc, where it is clipped. */
export function wrap({ x, y }: Point): Point {
  const away = Math.sqrt(x * x + y * y) || 1e-6;
  const scale = (RADIUS * (away < HORIZON ? Math.sin(away) : 1 + (away - HORIZON) * 0.4)) / away;
  return { x: x * scale, y: y * scale };
}

/** Places that keep apart, as the seeds of a sunflower do. */
export function sites(roll: Roll, count: number, small: number, large: number, reach = 1.3): Site[] {
  const start = roll(0, TURN);
  return times(count, (index) => {
    const { x, y } = polar(start + index * 2.4 + roll(-0.3, 0.3), reach * Math.sqrt((index + roll(0.25, 0.8)) / count));
    return { x, y, size: roll(small, large) };
  });
}

/** Bends each edge at its middle, again and again, which is what makes a coast look natural. */
export function roughen(roll: Roll, points: Point[], depth: number, amount: number, closed = true): Point[] {
  if (depth === 0) return points;
  const finer: Point[] = [];
  for (let index = 0; index < points.length; index++) {
    const from = points[index]!;
    const to = points[(index + 1) % points.length]!;
    finer.push(from);
    if (!closed && index === points.length - 1) break;
    const bend = roll(-amount, amount);
    finer.push({ x: (from.x + to.x) / 2 + (to.y - from.y) * bend, y: (from.y + to.y) / 2 - (to.x - from.x) * bend });
  }
  return roughen(roll, finer, depth - 1, amount, closed);
}

export function coast(roll: Roll, site: Site, detail: number, squash = 0.85): Point[] {
  const start = roll(0, TURN);
  const corners = times(6, (index) => polar(start + (index * TURN) / 6, site.size * roll(0.55, 1.3), squash, site));
  return roughen(roll, corners, detail, 0.42);
}

/** Each step of `detail` doubles a shape's length in the file. */
export const lands = (roll: Roll, places: Site[], detail: number, squash?: number): string =>
  places.map((site) => curve(coast(roll, site, detail, squash).map(wrap))).join("");

export const inland = (places: Site[], share: number): Site[] =>
  places.map(({ x, y, size }) => ({ x, y, size: size * share }));

export function iceCaps(roll: Roll, size: number): string {
  const cap = (side: number): string => {
    const edge = times(7, (index) => ({
      x: (index - 3) * 0.4,
      y: side * (HORIZON - size + (index - 3) ** 2 * 0.012 + roll(-0.07, 0.07)),
    }));
    const outside = [
      { x: 2, y: side * 2 },
      { x: 0, y: side * 3 },
      { x: -2, y: side * 2 },
    ];
    return curve([...roughen(roll, edge, 2, 0.45, false), ...outside].map(wrap));
  };
  return cap(-1) + cap(1);
}

/** A circle on the ground, foreshortened towards the horizon. */
export function circleAt(site: Site, share = 1, shift = 0): string {
  const { x, y } = wrap(site);
  const width = site.size * share * RADIUS;
  const facing = Math.max(0.25, Math.cos(Math.hypot(site.x, site.y)));
  const offset = shift * width * facing;
  return ellipse(width, width * facing, { x: x + offset, y: y + offset }, Math.atan2(y, x) + HORIZON);
}

export function craters(places: Site[], rim: string, floor: string): string {
  const all = (share: number, shift: number): string => places.map((site) => circleAt(site, share, shift)).join("");
  return fill(all(1.16, 0.05), rim, 0.7) + fill(all(1, 0), NIGHT, 0.5) + fill(all(0.82, 0.14), floor);
}

/** Crooked lines that run out from each place: rifts, rivers or lava. */
export function cracks(roll: Roll, places: Site[], arms: number, detail = 3): string {
  const from = (site: Site): string => {
    const start = roll(0, TURN);
    return repeat(arms, (arm) => {
      const end = polar(start + (arm * TURN) / arms + roll(-0.5, 0.5), site.size * roll(0.7, 1.2), 1, site);
      return trail(roughen(roll, [site, end], detail, 0.27, false).map(wrap));
    });
  };
  return places.map(from).join("");
}

export const swarms = (roll: Roll, places: Site[], count: number): Point[] =>
  places.flatMap((site) => times(count, () => wrap(polar(roll(0, TURN), site.size * roll(0.1, 1), 1, site))));
