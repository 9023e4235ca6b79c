/** Arranges the parts into whole pictures, as SVG text. Every picture is 1280 by 720 units, whatever its pixels. */
import { nebula } from "./nebula.ts";
import { NAVY, NIGHT, PALE, sharedPaint, stops } from "./paint.ts";
import type { Scheme } from "./paint.ts";
import { planet } from "./planet.ts";
import { ship } from "./ship.ts";
import { pulsar, stars } from "./stars.ts";

const WIDTH = 1280;
const HEIGHT = 720;

function place(part: string, x: number, y: number, degrees: number, scale = 1): string {
  return `<g transform="translate(${x} ${y}) rotate(${degrees}) scale(${scale})">${part}</g>`;
}

function sky(scheme: Scheme, parts: string[]): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}">
    ${sharedPaint(scheme)}
    <radialGradient id="sky" r="0.7">${stops([0, NAVY, 1], [1, NIGHT, 1])}</radialGradient>
    <rect width="${WIDTH}" height="${HEIGHT}" fill="url(#sky)"/>
    ${stars(WIDTH, HEIGHT)}${parts.join("")}
  </svg>`;
}

function shade(y: number, halfWidth: number, halfHeight: number, opacity: number): string {
  return `<ellipse cx="${WIDTH / 2}" cy="${y}" rx="${halfWidth}" ry="${halfHeight}" fill="url(#night)" opacity="${opacity}"/>`;
}

/** The last letter is followed by spacing too, so the word moves right by half of it to be truly centred. */
function word(text: string, y: number, size: number, spacing: number, colour: string): string {
  return `<text x="${(WIDTH + spacing) / 2}" y="${y}" text-anchor="middle" font-family="Oxanium" font-weight="600"
    font-size="${size}" letter-spacing="${spacing}" fill="${colour}">${text}</text>`;
}

/** Foundry crops a tile and lays a caption along its foot, so only the planet's night side is down there. */
export function tile(scheme: Scheme, subtitle?: string): string {
  const baseline = subtitle ? 458 : 478;
  return sky(scheme, [
    place(nebula(scheme), 640, 285, -8),
    place(pulsar(scheme), 640, 255, -70),
    shade(baseline - 10, 640, 160, 0.82),
    place(planet(scheme), 660, 585, 2),
    place(ship(scheme), 452, 312, -17, 0.85),
    word("PLERION", baseline, 128, 22, PALE),
    subtitle ? word(subtitle, baseline + 76, 60, 30, scheme.accent) : "",
  ]);
}

/** The login form lies over the centre, so the nebula and the planet keep to opposite corners. */
export function backdrop(scheme: Scheme): string {
  return sky(scheme, [
    place(nebula(scheme), 1080, 160, -12, 0.74),
    place(pulsar(scheme), 1080, 150, -24, 0.74),
    shade(380, 480, 380, 0.6),
    place(planet(scheme), 230, 610, 17, 0.85),
    place(ship(scheme), 190, 490, -20, 0.5),
  ]);
}
