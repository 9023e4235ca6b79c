/** The remnant, drawn around the origin: glowing gas, veils blown by the pulsar's wind and a cage of filaments. */
import { Delaunay } from "d3-delaunay";
import { mix, noise, polar, seeded, stroke, times, TURN } from "./geometry.ts";
import type { Noise, Point, Random } from "./geometry.ts";
import { AMBER, CREAM, filter, mottle, PALE, RUST } from "./paint.ts";
import type { Scheme } from "./paint.ts";

const HALF_WIDTH = 440;
const HALF_HEIGHT = 220;

/** Stretches the unit circle to the nebula's size and bends it by the noise. */
function bend([x, y]: Point, field: Noise, amount: number, shift = 0): Point {
  return [
    HALF_WIDTH * (x + amount * field(x * 1.7 + shift, y * 1.3 + 9)),
    HALF_HEIGHT * (y + amount * 1.4 * field(x * 1.7 + 21, y * 1.3 + shift)),
  ];
}

function gas(): string {
  return `${mottle("billows", "0.007 0.009", 11, 2.6, -0.65)}${mottle("wisps", "0.011 0.016", 4, 2.2, -0.5)}
    <ellipse rx="880" ry="520" fill="url(#blue)" opacity="0.3"/>
    <ellipse rx="640" ry="380" fill="url(#haze)" filter="url(#billows)" opacity="0.85"/>
    <ellipse rx="440" ry="260" fill="url(#accent)" filter="url(#wisps)" opacity="0.75"/>
    <ellipse rx="280" ry="180" fill="url(#accent)" opacity="0.45"/>`;
}

/** Many faint strands lie side by side. Where they crowd they brighten, as a sheet of gas does when seen edge on. */
function veil(random: Random, field: Noise, radius: number, colour: string): string {
  const [start, shift] = [random(0, TURN), random(0, 40)];
  const strands = times(44, (strand) => {
    const depth = strand / 44;
    const [from, span] = [start + random(-0.5, 0.5), random(1.6, 2.8)];
    const points = times(130, (step) =>
      bend(
        polar(radius * (1 - 0.14 * depth), from + (span * step) / 130),
        field,
        0.06 + radius * 0.15,
        shift + depth * 0.4,
      ),
    );
    return stroke(points, colour, 1.2 + depth * 4, 0.01 + 0.07 * (1 - depth) ** 2);
  });
  return strands.join("");
}

function veils(random: Random, scheme: Scheme): string {
  const field = noise(random, 4);
  return times(22, (n) => {
    const radius = mix(1.2, 0.35, n / 21);
    return veil(random, field, radius, radius > 1.02 ? scheme.haze : radius > 0.5 ? scheme.accent : PALE);
  }).join("");
}

/** The walls of Voronoi cells, wrapped on a dome so that they crowd at the rim like those of a real shell. */
function cage(random: Random, cells: number, weight: number): string {
  const [field, strength] = [noise(random, 5), noise(random, 2)];
  const sites = times(cells, (): Point => [random(-1.3, 1.3), random(-1.3, 1.3)]);
  const polygons = [...Delaunay.from(sites).voronoi([-1.3, -1.3, 1.3, 1.3]).cellPolygons()];
  const wall = (from: Point, to: Point): string => {
    const shift = random(0, 0.035);
    const points = times(25, (step): Point => {
      const [x, y] = [mix(from[0], to[0], step / 24), mix(from[1], to[1], step / 24)];
      return polar(Math.sin(Math.hypot(x, y) * 1.25), Math.atan2(y, x));
    });
    // A wall is drawn in short pieces, so that it can swell and fade along its length.
    return times(8, (piece) => {
      const part = points.slice(piece * 3, piece * 3 + 4);
      const [x, y] = part[0] ?? [0, 0];
      const light = (0.48 + 0.75 * strength(x * 3, y * 3)) * Math.hypot(x, y) ** 2.5 * weight;
      const bent = part.map((point) => bend(point, field, 0.17, shift));
      return light > 0.03 ? stroke(bent, "currentColor", 0.4 + light * 1.2, Math.min(light, 0.85)) : "";
    }).join("");
  };
  const walls = polygons.flatMap((corners) => corners.slice(1).map((to, n): [Point, Point] => [corners[n] ?? to, to]));
  return walls
    .filter((ends) => ends.every((end) => Math.hypot(...end) < 1.25))
    .map(([from, to]) => wall(from, to))
    .join("");
}

/** Clean lines read as lightning, so the filaments are frayed and wrapped in gas of their own. */
function filaments(random: Random): string {
  const fray = (id: string, reach: number, blur: number, gain: number): string =>
    filter(
      id,
      `<feGaussianBlur stdDeviation="${blur}" result="soft"/>
      <feTurbulence type="fractalNoise" baseFrequency="0.035" numOctaves="4" seed="3"/>
      <feDisplacementMap in="soft" scale="${reach}" xChannelSelector="R" yChannelSelector="G"/>
      <feGaussianBlur stdDeviation="0.5"/>
      <feComponentTransfer><feFuncA type="linear" slope="${gain}"/></feComponentTransfer>`,
    );
  return `${fray("smoke", 60, 9, 2.6)}${fray("embers", 26, 2.5, 1.3)}${fray("threads", 8, 0.3, 0.6)}
    <defs><g id="cage">${cage(random, 130, 0.8)}${cage(random, 520, 0.48)}</g></defs>
    <use href="#cage" color="${RUST}" filter="url(#smoke)"/>
    <use href="#cage" color="${AMBER}" filter="url(#embers)"/>
    <use href="#cage" color="${CREAM}" filter="url(#threads)"/>`;
}

export function nebula(scheme: Scheme): string {
  const random = seeded(1054);
  const shell = filaments(random);
  return `${gas()}<g style="mix-blend-mode:screen">${veils(random, scheme)}</g>${shell}`;
}
