/** The field of stars, and the pulsar. */
import { seeded, times } from "./geometry.ts";
import { AMBER, PALE, stops } from "./paint.ts";
import type { Scheme } from "./paint.ts";

export function stars(width: number, height: number): string {
  const random = seeded(1967);
  return times(760, () => {
    // The high power makes bright stars rare, as they are in a real sky.
    const light = random(0, 1) ** 7;
    const place = `cx="${random(0, width)}" cy="${random(0, height)}"`;
    const colour = random(0, 1) < 0.14 ? AMBER : PALE;
    const halo = light > 0.8 ? `<circle ${place} r="8" fill="url(#pale)" opacity="0.25"/>` : "";
    return `${halo}<circle ${place} r="${0.5 + light * 0.8}" fill="${colour}" opacity="${random(0.12, 0.45) + light * 0.5}"/>`;
  }).join("");
}

/** The pulsar sits at the origin. Its beams are upright, and the rings of its wind lie across them. */
export function pulsar(scheme: Scheme): string {
  const cone = (spread: number, blur: number, opacity: number): string =>
    `<path d="M-1 0L${-spread} -560H${spread}L1 0L${spread} 560H${-spread}Z" fill="url(#beam)"
      filter="url(#blur${blur})" opacity="${opacity}"/>`;
  const ring = (radius: number, width: number, blur: number, opacity: number): string =>
    `<ellipse rx="${radius}" ry="${radius * 0.3}" fill="none" stroke="url(#ring)" stroke-width="${width}"
      filter="url(#blur${blur})" opacity="${opacity}"/>`;
  return `
    <radialGradient id="beam" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="560">
      ${stops([0, "#fff", 1], [0.25, PALE, 0.75], [0.6, scheme.accent, 0.35], [1, scheme.accent, 0])}
    </radialGradient>
    <linearGradient id="ring" x2="0" y2="1">${stops([0, PALE, 0.15], [1, PALE, 1])}</linearGradient>
    ${cone(52, 8, 0.35)}${cone(17, 3, 0.6)}${cone(2.5, 1, 1)}
    ${ring(46, 1.6, 1, 0.9)}${ring(84, 9, 3, 0.25)}${ring(88, 1.2, 1, 0.55)}${ring(128, 3, 3, 0.35)}
    <circle r="130" fill="url(#pale)" opacity="0.45"/><circle r="36" fill="url(#pale)"/>
    <circle r="6" fill="#fff" filter="url(#blur1)"/>`;
}
