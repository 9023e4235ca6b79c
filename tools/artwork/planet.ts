/** A planet seen from its night side. The origin is the brightest point of its limb, which faces the pulsar. */
import { mottle, NIGHT, PALE, SHADOW, stops } from "./paint.ts";
import type { Scheme } from "./paint.ts";

const RADIUS = 1300;

export function planet(scheme: Scheme): string {
  const disc = `cy="${RADIUS}" r="${RADIUS}"`;
  const air = (width: number, blur: number, opacity: number): string =>
    `<circle ${disc} fill="none" stroke="url(#air)" stroke-width="${width}" filter="url(#blur${blur})" opacity="${opacity}"/>`;
  // The dark disc is centred lower than the planet, which leaves a crescent of daylight.
  return `
    <radialGradient id="limb" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="850">
      ${stops([0, PALE, 1], [0.3, scheme.accent, 0.9], [0.7, scheme.haze, 0.6], [1, scheme.haze, 0])}
    </radialGradient>
    <radialGradient id="air" href="#limb">
      ${stops([0, scheme.accent, 1], [0.55, scheme.haze, 0.85], [1, scheme.haze, 0])}
    </radialGradient>
    <radialGradient id="dusk" gradientUnits="userSpaceOnUse" cx="0" cy="1500" r="1503">
      ${stops([0.9, SHADOW, 1], [0.945, NIGHT, 0.95], [0.977, NIGHT, 0.7], [1, NIGHT, 0.1])}
    </radialGradient>
    <clipPath id="globe"><circle ${disc}/></clipPath>
    ${mottle("clouds", "0.014 0.075", 8, 3, -1.1)}
    ${air(36, 20, 0.5)}${air(8, 3, 0.75)}
    <g clip-path="url(#globe)">
      <circle ${disc} fill="${NIGHT}"/><circle ${disc} fill="${scheme.haze}" opacity="0.35"/>
      <circle ${disc} fill="url(#air)" filter="url(#clouds)" opacity="0.8"/>
      <circle ${disc} fill="url(#dusk)"/>
      ${air(16, 8, 0.6)}
    </g>
    <circle ${disc} fill="none" stroke="url(#limb)" stroke-width="1.8"/>`;
}
