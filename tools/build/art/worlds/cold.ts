/** Worlds of ice. */
import { darker } from "../svg.ts";
import { curve, fill, fringed, glow, polar, scaled, specks, stroke } from "./pen.ts";
import { DISC, moon, planet } from "./planet.ts";
import { type Design, times, TURN } from "./scene.ts";
import { cracks, craters, iceCaps, inland, lands, roughen, sites, swarms, wrap } from "./terrain.ts";
import { clouds, cyclone } from "./weather.ts";

export const frozen: Design = {
  palettes: [
    ["#d4e9f7", "#9cc6e6", "#4a8cc4", "#9cd0f5"],
    ["#e9e4dc", "#c9b9a8", "#b0603f", "#b8cce0"],
    ["#cdeeea", "#8fd0cf", "#2f95a3", "#90e0dc"],
    ["#dcdcf5", "#b0b0e3", "#6f68bd", "#b4b4f5"],
  ],
  draw(scene) {
    const {
      roll,
      palette: [, sheet, rift],
    } = scene;
    const ice =
      fill(lands(roll, sites(roll, 4, 0.45, 0.7), 2), sheet, 0.75) +
      fill(lands(roll, sites(roll, 3, 0.3, 0.5), 1), "#fff", 0.7);
    const rifts =
      stroke(cracks(roll, sites(roll, 2, 1.1, 1.4, 1), 3), rift, 5, 0.8) +
      stroke(cracks(roll, sites(roll, 5, 0.4, 0.6), 3, 2), rift, 2, 0.6);
    return planet(scene, ice + rifts);
  },
};

export const arctic: Design = {
  palettes: [
    ["#23588f", "#738f8c", "#eef6fc", "#a8d4f8"],
    ["#1c6b78", "#8a8c78", "#f0faf8", "#a4e8e8"],
    ["#36478c", "#8585a0", "#f2f2fd", "#bcc4fa"],
    ["#34627e", "#4f7c68", "#f6f5ee", "#b8dcec"],
  ],
  draw(scene) {
    const {
      roll,
      variant,
      palette: [, tundra, snow, air],
    } = scene;
    const places = sites(roll, 4, 0.3, 0.46, 1.2);
    const ground = fringed(lands(roll, places, 2), tundra, air, 8) + fill(lands(roll, inland(places, 0.65), 2), snow);
    const floes = stroke(specks(swarms(roll, sites(roll, 5, 0.4, 0.6), 9)), snow, 6, 0.8);
    return (
      planet(
        scene,
        ground + floes + fringed(iceCaps(roll, 0.88 + variant * 0.04), snow, air, 18, 0.55) + clouds(roll, 2, "", 0.55),
      ) + moon(scene, 3)
    );
  },
};

export const tidallyLocked: Design = {
  palettes: [
    ["#c4dcf0", "#2573b0", "#e8a850", "#a0c8f8"],
    ["#d0d0f0", "#2f8f78", "#e0703c", "#c4b0f0"],
    ["#c8e8e8", "#c09058", "#1f78b8", "#98e0e8"],
    ["#b8c4dc", "#8a4468", "#f5c860", "#f0b8a8"],
  ],
  draw(scene) {
    const {
      roll,
      variant,
      palette: [ice, twilight, noon],
    } = scene;
    const sun = { x: -0.85, y: -0.45 };
    const zone = (size: number): string =>
      curve(
        roughen(
          roll,
          times(16, (step) => polar((step * TURN) / 16, size + roll(-0.06, 0.06), 1, sun)),
          2,
          0.3,
        ).map(wrap),
      );
    const night = stroke(cracks(roll, sites(roll, 4, 0.7, 1, 1.5), 3, 2), darker(ice, 0.35), 3, 0.7);
    const day = fringed(zone(1.3), twilight, "#fff", 16, 0.6) + fringed(zone(0.95), noon, "#6fae62", 22, 0.75);
    const scars = fill(
      lands(
        roll,
        sites(roll, 5, 0.14, 0.26, 0.7).map((site) => ({ ...site, x: site.x + sun.x, y: site.y + sun.y })),
        1,
      ),
      darker(noon, 0.25),
      0.55,
    );
    const glare = glow("g", "#fff4d0", 105, wrap(sun), 10);
    const storm = variant === 2 ? fill(cyclone({ x: -0.6, y: -0.3, size: 0.45 }), "#fff", 0.85) : "";
    return planet(scene, night + fill(DISC, "#18245c", 0.35) + day + scars + glare + storm);
  },
};

export const dwarf: Design = {
  palettes: [
    ["#c9a888", "#7d4a38", "#f7ecdc", "#b09880"],
    ["#8f96a3", "#5c6270", "#e8eef5", "#8f96a3"],
    ["#b87868", "#70403f", "#f0d0c0", "#b87868"],
    ["#a8c0cc", "#64849c", "#f4fbff", "#8ca8b8"],
  ],
  draw(scene) {
    const {
      roll,
      variant,
      palette: [ground, stain, frost],
    } = scene;
    const surface =
      fill(lands(roll, sites(roll, 3, 0.55, 0.8), 2), stain, 0.8) +
      fill(lands(roll, sites(roll, 1, 0.55, 0.7, 0.8), 2), frost);
    const pits = craters(sites(roll, 4 + variant, 0.09, 0.2), frost, darker(ground, 0.15));
    return (
      planet(scene, surface + pits, { airless: true, scale: 0.7 }) +
      scaled(0.75, moon(scene, variant === 2 ? 0 : variant))
    );
  },
};
