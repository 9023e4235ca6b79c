/** Worlds of sand and grass. */
import { darker, lighter, WHITE } from "../svg.ts";
import { fill, fringed, specks, stroke } from "./pen.ts";
import { moon, planet } from "./planet.ts";
import type { Design } from "./scene.ts";
import { cracks, craters, iceCaps, inland, lands, sites, swarms } from "./terrain.ts";
import { bands, clouds, cyclone, streaks } from "./weather.ts";

export const arid: Design = {
  palettes: [
    ["#c4673c", "#8c4029", "#e8a56c", "#f5b890"],
    ["#b87f50", "#7c4f36", "#e3bd88", "#f0d0a4"],
    ["#b3524a", "#73323a", "#e0917a", "#f5a8a0"],
    ["#a8735e", "#64443f", "#dcb094", "#e8c4b4"],
  ],
  draw(scene) {
    const {
      roll,
      variant,
      palette: [, rock, mesa],
    } = scene;
    const mesas = sites(roll, 4, 0.35, 0.55);
    const ground =
      fill(lands(roll, sites(roll, 3, 0.5, 0.7), 2, 0.6), rock, 0.6) +
      fill(lands(roll, mesas, 2), mesa, 0.55) +
      fill(lands(roll, inland(mesas, 0.45), 1), mesa);
    const canyons = stroke(cracks(roll, sites(roll, 2, 0.55, 0.8, 0.9), 3), darker(rock, 0.2), 5, 0.8);
    return planet(scene, ground + canyons + (variant % 2 ? "" : fill(iceCaps(roll, 0.42), "#fbeee0"))) + moon(scene);
  },
};

export const desert: Design = {
  palettes: [
    ["#e8bb66", "#c68a3e", "#fbe3a4", "#ffe0a0"],
    ["#eba058", "#c46c34", "#fdd198", "#ffc890"],
    ["#e6d3a3", "#b99d6b", "#fff4d6", "#f0dcac"],
    ["#e3a888", "#b8705c", "#fbd8bc", "#ffccb4"],
  ],
  draw(scene) {
    const {
      roll,
      variant,
      palette: [sand, shade, crest],
    } = scene;
    const dunes =
      bands(roll, [lighter(sand, 0.18), sand], 4, 0.09) +
      fill(streaks(roll, 11, 0.7, 0.04, 0.08), shade, 0.75) +
      fill(streaks(roll, 8, 0.6, 0.03, 0.08), crest, 0.9);
    const feature =
      variant % 2
        ? fill(cyclone({ x: -0.3, y: 0.2, size: 0.55 }), crest, 0.9)
        : fill(lands(roll, sites(roll, 3, 0.12, 0.22), 1), darker(shade, 0.2), 0.8);
    return planet(scene, dunes + feature) + moon(scene, 2);
  },
};

export const savanna: Design = {
  palettes: [
    ["#cfae48", "#7d9036", "#2f88ad", "#f0e4a0"],
    ["#d49c44", "#8c8430", "#2a9494", "#f8d898"],
    ["#b8b04e", "#5c8a40", "#3a76b8", "#dcecac"],
    ["#d8b86c", "#a07a34", "#2f9c88", "#f4e4b8"],
  ],
  draw(scene) {
    const {
      roll,
      palette: [, bush, water],
    } = scene;
    const belts = sites(roll, 5, 0.45, 0.65);
    const ground =
      fill(lands(roll, belts, 2, 0.5), bush, 0.7) + stroke(specks(swarms(roll, belts, 10)), darker(bush, 0.3), 7, 0.8);
    return (
      planet(
        scene,
        ground + fringed(lands(roll, sites(roll, 3, 0.22, 0.4), 2), water, bush, 18, 0.8) + clouds(roll, 3, "", 0.6),
      ) + moon(scene, 3)
    );
  },
};

export const steppe: Design = {
  palettes: [
    ["#a3a878", "#74825c", "#4a7f9c", "#d4e4d0"],
    ["#b5a57e", "#85775a", "#4f8890", "#e8e0c8"],
    ["#88a48c", "#5c7868", "#42699c", "#c4e4e0"],
    ["#a89a8c", "#77706c", "#55809f", "#dcd8e4"],
  ],
  draw(scene) {
    const {
      roll,
      palette: [grass, heath, lake],
    } = scene;
    const plains =
      bands(roll, [heath, grass, lighter(grass, 0.28), grass, heath], 5, 0.1) +
      fill(streaks(roll, 6, 0.7, 0.035), darker(heath, 0.15), 0.55);
    const lakes = fringed(lands(roll, sites(roll, 3, 0.2, 0.34, 1), 2, 0.5), lake, WHITE, 7);
    return planet(scene, plains + lakes + fill(iceCaps(roll, 0.55), WHITE, 0.9)) + moon(scene, 0);
  },
};

export const barren: Design = {
  palettes: [
    ["#9a9ca4", "#666a78", "#d4d6dc", "#9a9ca4"],
    ["#a39280", "#6e6054", "#dccdb8", "#a39280"],
    ["#7c8698", "#505a70", "#b8c4d4", "#8894a8"],
    ["#988488", "#64535c", "#d4c0c0", "#988488"],
  ],
  draw(scene) {
    const {
      roll,
      palette: [ground, mare, rim],
    } = scene;
    const seas =
      fill(lands(roll, sites(roll, 3, 0.45, 0.7), 2), mare, 0.7) +
      stroke(specks(swarms(roll, sites(roll, 4, 0.6, 0.8), 7)), darker(mare, 0.2), 6, 0.55);
    const pits = sites(roll, 11, 0.05, 0.12).map((site, index) =>
      index % 4 === 1 ? { ...site, size: site.size + 0.13 } : site,
    );
    return planet(scene, seas + craters(pits, rim, darker(ground, 0.12)), { airless: true, scale: 1.08 });
  },
};
