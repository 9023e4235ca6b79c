/** What follows the lines of latitude: clouds, dunes, bands and storms. */
import { curve, fill, type Point, polar } from "./pen.ts";
import { repeat, type Roll, times, TURN } from "./scene.ts";
import { RADIUS, type Site, wrap } from "./terrain.ts";

/** The north pole leans towards the viewer, which bows the parallels. */
const LEAN = 0.28;

export function onGlobe(longitude: number, latitude: number): Point {
  const girth = Math.cos(latitude) * RADIUS;
  return { x: Math.sin(longitude) * girth, y: Math.cos(longitude) * girth * LEAN - Math.sin(latitude) * RADIUS * 0.97 };
}

/** Wisps that taper at both ends. */
export function streaks(roll: Roll, count: number, length: number, depth: number, wave = 0.04): string {
  const start = roll(0, 1);
  return repeat(count, (index) => {
    const latitude = -0.8 + (2 * (index + roll(0.1, 0.9))) / count;
    const middle = ((start + index * 0.618) % 1) * 2.2 - 1.1;
    const reach = length * roll(0.6, 1.2);
    const phase = roll(0, TURN);
    const at = (along: number, lift: number): Point =>
      onGlobe(
        Math.max(-1.7, Math.min(1.7, middle + along * reach)),
        latitude + Math.sin(phase + along * 3.5) * wave + lift * depth,
      );
    const edge = (side: number): Point[] =>
      times(5, (step) => at(side * (step - 2) * 0.33, side * roll(0.15, 1.3) * (1 - Math.abs(step - 2) * 0.25)));
    return curve([at(-1.2, 0), ...edge(1), at(1.2, 0), ...edge(-1)]);
  });
}

export function cyclone(site: Site, arms = 3): string {
  return repeat(arms, (arm) => {
    const at = (step: number, width: number): Point =>
      wrap(
        polar(
          (arm * TURN) / arms + step * 0.75,
          site.size * (0.12 + step * step * 0.03 + step * 0.04 + width),
          0.75,
          site,
        ),
      );
    return curve([...times(6, (step) => at(step, 0)), ...times(5, (step) => at(4 - step, 0.12 + step * 0.025))]);
  });
}

/** Thin, bright wisps over broad veils. */
export const clouds = (roll: Roll, count: number, storm = "", opacity = 0.75): string =>
  fill(streaks(roll, 3, 0.8, 0.17, 0.06), "#fff", 0.17) +
  fill(streaks(roll, count, 0.55, 0.045, 0.02) + storm, "#fff", opacity);

/** Belts from north to south. Each covers all that lies south of it, so only one edge is drawn. */
export function bands(roll: Roll, colours: string[], count: number, ripple: number): string {
  return repeat(count, (index) => {
    const latitude = 1.15 - (2.05 * (index + roll(0.15, 0.85))) / count;
    const edge = times(13, (step) => onGlobe((step - 6) * 0.26, latitude + roll(0, ripple) * (step % 2 ? 1 : -1)));
    const top = edge[0]!.y - 12;
    const outside = [
      { x: 300, y: top },
      { x: 300, y: 300 },
      { x: -300, y: 300 },
      { x: -300, y: top },
    ];
    return fill(curve([...edge, ...outside]), colours[index % colours.length]!);
  });
}
