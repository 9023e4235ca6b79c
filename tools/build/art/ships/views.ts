/** Draws a ship's parts in colour or as a blueprint. */
import { fitted, FOE_GROUND, framed, type Side } from "../frames.ts";
import { disc, dots, INK, patch } from "../svg.ts";
import type { Ship, Tone } from "./parts.ts";

export function shipPortrait({ paint, parts }: Ship, side: Side): string {
  const foe = side === "foe";
  const fills: Record<Tone, string> = {
    hull: "#e9eef6",
    plate: "#a3b1c6",
    paint: foe ? "#f0642e" : paint,
    dark: "#4a566e",
    glass: foe ? "#ffc94a" : "#3cc8f0",
    flame: foe ? "#ffb03a" : "#8ff4ff",
    seam: "none",
  };
  const body = parts.map(({ tone, path }) =>
    tone === "flame" ? `<path d="${path}" fill="${fills.flame}" stroke="none"/>` : patch(path, fills[tone]),
  );
  const sky =
    disc(0, 0, 72, foe ? "#6e1d23" : "#27406e") + dots("-62,-44 -30,-72 -78,-6 58,52 76,14 24,76", "#c9d6ee", 2.5);
  // Broader than the blueprint, so that the silhouette survives at the size of a list's row.
  const ship = `<g transform="rotate(45)scale(.53 .372)" stroke="${INK}" stroke-width="4">${body.join("")}</g>`;
  return framed(side, foe ? FOE_GROUND : "#182848", fitted(side, sky + ship));
}

/** How much ink each surface gets, as a grey. */
const WASHES: Record<Tone, string> = {
  hull: "#141414",
  plate: "#242424",
  paint: "#444",
  dark: "#555",
  glass: "#888",
  flame: "#222",
  seam: "none",
};

export const OUTLINE_HEIGHT = 200;

/** Black through a mask, in which each part hides the lines below it, as a see-through fill could not. */
export function shipOutline({ parts }: Ship): string {
  const body = parts.map(({ tone, path }) => {
    const pen = tone === "seam" || tone === "flame" ? ' stroke-width="1.2"' : "";
    return `<path d="${path}" fill="${WASHES[tone]}"${pen}/>`;
  });
  const plan = `<g transform="translate(256 100)rotate(90)" stroke="#fff" stroke-width="2.4" stroke-linejoin="round">${body.join("")}</g>`;
  return `<mask id="plan">${plan}</mask><rect width="512" height="${OUTLINE_HEIGHT}" fill="#000" mask="url(#plan)"/>`;
}
