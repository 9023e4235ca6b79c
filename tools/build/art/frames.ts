/** The frames that tell whose side a picture is on, by shape as well as by colour. */
import { disc, line, patch, star } from "./svg.ts";

export type Side = "crew" | "foe" | "neutral";

export const NAVY = "#121d33";
export const FOE_GROUND = "#4a1118";
const RINGS = { crew: "#35d0c5", neutral: "#8497b5" };
const OCTAGON = star(4, 236, 236, 0.5);
/** They reach into the corners, where a ring leaves the picture empty. */
const SPIKES = star(4, 345, 176, 1);
const FOE_METAL = 'fill="#dd3b2c" stroke="#2a080c" stroke-width="5"';

/** `markup` is centred on the origin, and cut off at the frame. */
export function framed(side: Side, ground: string, markup: string): string {
  const window = side === "foe" ? patch(OCTAGON, ground) : disc(0, 0, 240, ground);
  const mount =
    side === "foe" ? `<path d="${SPIKES}" ${FOE_METAL}/><path d="${star(8, 273, 238, 1)}" ${FOE_METAL}/>` : "";
  const frame =
    side === "foe"
      ? line(OCTAGON, "#f2a93b", 13)
      : `<circle r="240" fill="none" stroke="${RINGS[side]}" stroke-width="24"/>`;
  const picture = `<clipPath id="window">${window}</clipPath>${window}<g clip-path="url(#window)">${markup}</g>`;
  return `<g transform="translate(256 256)">${mount}${picture}${frame}</g>`;
}

/** Scales a drawing 100 units in radius to fill the side's frame, and sets its pen. */
export function fitted(side: Side, markup: string): string {
  const scale = side === "foe" ? 2.42 : 2.55;
  return `<g transform="scale(${scale})" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round">${markup}</g>`;
}
