/** Paths and paints, in whole numbers and relative steps to keep the files small. */
import { repeat, TURN } from "./scene.ts";

export interface Point {
  x: number;
  y: number;
}

export type Stop = [percent: number, colour: string, opacity?: number];

export const NIGHT = "#0a0d22";
export const ORIGIN: Point = { x: 0, y: 0 };
export const { round } = Math;

export const polar = (angle: number, radius: number, squash = 1, from = ORIGIN): Point => ({
  x: from.x + Math.cos(angle) * radius,
  y: from.y + Math.sin(angle) * radius * squash,
});

const pair = (x: number, y: number): string => (x < 0 ? `${x}` : ` ${x}`) + (y < 0 ? `${y}` : ` ${y}`);

/** A smooth closed outline. Its guides are put on even numbers, so `t` mirrors them exactly and never drifts. */
export function curve(guides: Point[]): string {
  const xs = guides.map(({ x }) => round(x / 2));
  const ys = guides.map(({ y }) => round(y / 2));
  const count = guides.length;
  let path = `M${pair(xs[count - 1]! + xs[0]!, ys[count - 1]! + ys[0]!)}`;
  path += `q${pair(xs[0]! - xs[count - 1]!, ys[0]! - ys[count - 1]!)}`;
  for (let index = 0; index < count; index++) {
    const before = (index + count - 1) % count;
    const after = (index + 1) % count;
    path += (index === 1 ? "t" : "") + pair(xs[after]! - xs[before]!, ys[after]! - ys[before]!);
  }
  return `${path}z`;
}

function steps(points: Point[], before: string, after: string): string {
  let x = 0;
  let y = 0;
  let path = "";
  for (const point of points) {
    const step = pair(round(point.x) - x, round(point.y) - y);
    path += path ? before + step + after : `M${step}${after || "l"}`;
    x = round(point.x);
    y = round(point.y);
  }
  return path;
}

export const trail = (points: Point[]): string => steps(points, "", "");
export const polygon = (points: Point[]): string => `${trail(points)}z`;

/** Stroked, each point becomes a dot. */
export const specks = (points: Point[]): string => steps(points, "m", "h0");

export function ellipse(width: number, height: number, { x, y } = ORIGIN, angle = 0): string {
  const reach = polar(angle, width);
  const [dx, dy] = [round(reach.x), round(reach.y)];
  // An arc that is too small for its ends grows to fit them, so only its proportions matter.
  const arc = `${round(width * 0.8)} ${round(height * 0.8) || 1} ${round((angle * 360) / TURN) % 180} 0 0`;
  return `M${pair(round(x) - dx, round(y) - dy)}a${arc}${pair(dx * 2, dy * 2)} ${arc}${pair(-dx * 2, -dy * 2)}z`;
}

/** Half of an ellipse about the origin: -1 is the far half, and 1 the near. */
export const halfLoop = (radius: number, squash: number, side: number, y = 0): string =>
  `M${-radius} ${y}a${radius} ${round(radius * squash)} 0 0 ${side < 0 ? 1 : 0} ${radius * 2} 0`;

export const spokes = (count: number, spoke: (angle: number) => Point[], start = 0): string =>
  repeat(count, (index) => trail(spoke(start + (index * TURN) / count)));

const optional = (name: string, opacity: number): string => (opacity < 1 ? ` ${name}="${opacity}"` : "");

export const fill = (path: string, colour: string, opacity = 1): string =>
  path && `<path d="${path}" fill="${colour}"${optional("opacity", opacity)}/>`;

export const stroke = (path: string, colour: string, width: number, opacity = 1, dashes = ""): string =>
  path &&
  `<path d="${path}" stroke="${colour}" stroke-width="${width}"${optional("opacity", opacity)}${dashes && ` stroke-dasharray="${dashes}" stroke-linecap="butt"`}/>`;

/** A shape in a translucent border: shallows round a coast, or the glow round lava. */
export const fringed = (path: string, colour: string, fringe: string, width: number, opacity = 0.4): string =>
  `<path d="${path}" fill="${colour}" stroke="${fringe}" stroke-width="${width}"${optional("stroke-opacity", opacity)} paint-order="stroke"/>`;

export const turned = (degrees: number, markup: string): string =>
  markup && `<g transform="rotate(${degrees})">${markup}</g>`;

export const scaled = (scale: number, markup: string): string => `<g transform="scale(${scale})">${markup}</g>`;

export const clipped = (id: string, outline: string, markup: string): string =>
  `<clipPath id="${id}"><path d="${outline}"/></clipPath><g clip-path="url(#${id})">${markup}</g>`;

const stops = (all: Stop[]): string =>
  all
    .map(
      ([at, colour, opacity = 1]) =>
        `<stop offset="${at}%" stop-color="${colour}"${optional("stop-opacity", opacity)}/>`,
    )
    .join("");

export const radial = (id: string, all: Stop[], place = ""): string =>
  `<radialGradient id="${id}"${place && ` ${place}`}>${stops(all)}</radialGradient>`;

export const linear = (id: string, all: Stop[], place = ""): string =>
  `<linearGradient id="${id}"${place && ` ${place}`}>${stops(all)}</linearGradient>`;

export const glow = (id: string, colour: string, radius: number, at = ORIGIN, core = 20): string =>
  radial(id, [
    [core, colour, 0.9],
    [55, colour, 0.25],
    [100, colour, 0],
  ]) + fill(ellipse(radius, radius, at), `url(#${id})`);
