/** Worlds of open water and green land. */
import { darker, lighter, WHITE } from "../svg.ts";
import { fill, fringed, polar, specks, stroke } from "./pen.ts";
import { moon, planet } from "./planet.ts";
import { type Design, type Scene, times, TURN } from "./scene.ts";
import { cracks, iceCaps, inland, lands, type Site, sites, swarms } from "./terrain.ts";
import { bands, clouds, cyclone, streaks } from "./weather.ts";

function continents(
  { roll, palette: [sea, land, hills] }: Scene,
  places: Site[],
  detail: number,
  shallows = 14,
): string {
  return (
    fringed(lands(roll, places, detail), land, lighter(sea, 0.5), shallows) +
    fill(lands(roll, inland(places, 0.48), detail - 1), hills)
  );
}

const storm = ({ variant }: Scene, size: number): string =>
  cyclone({ x: variant % 2 ? 0.3 : -0.4, y: variant > 1 ? -0.35 : 0.35, size });

export const continental: Design = {
  palettes: [
    ["#1f63b5", "#58a452", "#c9b877", "#7cc4ff"],
    ["#17788f", "#8fa845", "#b98650", "#86e3ee"],
    ["#2b4aa3", "#3f9a6e", "#dcd2a0", "#93aaff"],
    ["#2879c4", "#b5a257", "#64883f", "#a0d4ff"],
  ],
  draw(scene) {
    const { roll, variant } = scene;
    const ground =
      continents(scene, sites(roll, 3, 0.6, 0.78, 1.2), 3) + fill(iceCaps(roll, 0.42 + variant * 0.04), WHITE);
    return planet(scene, ground + clouds(roll, 4)) + moon(scene);
  },
};

export const habitable: Design = {
  palettes: [
    ["#3a92c4", "#c5bd80", "#6ca35f", "#a8e0ff"],
    ["#2f5fa6", "#c98257", "#e6c28c", "#9cc0ff"],
    ["#2a9198", "#a283b8", "#6d5a99", "#a0f0e8"],
    ["#4a66b8", "#92bd8a", "#4a8a78", "#b8c6ff"],
  ],
  draw(scene) {
    const { roll, variant } = scene;
    const ground = continents(scene, sites(roll, 5, 0.38, 0.55), 2) + fill(iceCaps(roll, 0.4), WHITE);
    return planet(scene, ground + clouds(roll, 4, variant % 2 ? storm(scene, 0.4) : "")) + moon(scene, 2);
  },
};

export const forest: Design = {
  palettes: [
    ["#27753e", "#14492d", "#62a84c", "#9be3b0"],
    ["#1c6b5e", "#0e413f", "#3f9f78", "#8fe6d6"],
    ["#527a2b", "#2b4d21", "#c2973a", "#d3e896"],
    ["#2c6038", "#173a2c", "#a3562f", "#aedcb4"],
  ],
  draw(scene) {
    const {
      roll,
      palette: [, deep, crowns],
    } = scene;
    const groves = sites(roll, 5, 0.3, 0.45);
    const lakes = sites(roll, 2, 0.7, 0.9, 1);
    const woods =
      fill(lands(roll, sites(roll, 4, 0.5, 0.7), 2), deep, 0.8) +
      fill(lands(roll, groves, 1), crowns, 0.65) +
      stroke(specks(swarms(roll, groves, 9)), crowns, 11, 0.7);
    const water = stroke(cracks(roll, lakes, 2), "#58b4cf", 4) + fill(lands(roll, inland(lakes, 0.2), 1), "#58b4cf");
    return planet(scene, woods + water + clouds(roll, 3, "", 0.45));
  },
};

export const archipelago: Design = {
  palettes: [
    ["#1683b8", "#74bf5e", "#5fe8dc", "#8fe0ff"],
    ["#12908f", "#e6d28e", "#86f5d6", "#9af5e6"],
    ["#2459b0", "#58b57c", "#58c8f0", "#92bcff"],
    ["#1a6c94", "#e0a070", "#62dcc8", "#96dcec"],
  ],
  draw(scene) {
    const {
      roll,
      palette: [, land, reef],
    } = scene;
    const isles = sites(roll, 5, 0.28, 0.4, 1.0).flatMap((arc) => {
      const start = roll(0, TURN);
      return times(4, (step) => ({
        ...polar(start + step * 0.85, arc.size, 1, arc),
        size: roll(0.06, step === 1 ? 0.28 : 0.14),
      }));
    });
    const keys = stroke(specks(swarms(roll, inland(isles, 2.4), 1)), land, 6);
    const banks = fill(lands(roll, sites(roll, 3, 0.55, 0.75, 1.1), 1), reef, 0.2);
    return (
      planet(scene, banks + fringed(lands(roll, isles, 1), land, reef, 14, 0.45) + keys + clouds(roll, 2)) +
      moon(scene, 3)
    );
  },
};

export const waterworld: Design = {
  palettes: [
    ["#1657b8", "#0f3c90", "#3590e0", "#74b8ff"],
    ["#0e7c9c", "#0a5578", "#2ab4c4", "#7ce4f4"],
    ["#2c3fa8", "#1d2878", "#5278dc", "#98a8ff"],
    ["#12707a", "#0b4a5e", "#2ca89c", "#84ecd8"],
  ],
  draw(scene) {
    const {
      roll,
      variant,
      palette: [, deep, current],
    } = scene;
    const sea =
      fill(lands(roll, sites(roll, 4, 0.5, 0.7), 2), deep, 0.55) +
      fill(streaks(roll, 7, 0.9, 0.08, 0.08), current, 0.5);
    return planet(scene, sea + clouds(roll, 4, storm(scene, 0.5 + variant * 0.06))) + moon(scene, 0);
  },
};

export const tropical: Design = {
  palettes: [
    ["#12aab5", "#239a42", "#12632f", "#8ff5e0"],
    ["#1590cc", "#5cb52e", "#257a2c", "#96e6ff"],
    ["#1cb598", "#15805a", "#9ccc45", "#a8fad0"],
    ["#2a9fd0", "#2fa868", "#d9b445", "#a0ecf4"],
  ],
  draw(scene) {
    const {
      roll,
      palette: [sea, land, jungle],
    } = scene;
    const places = sites(roll, 4, 0.5, 0.68, 1.25);
    const ground =
      bands(roll, [lighter(sea, 0.2), sea], 2, 0.06) +
      fringed(lands(roll, places, 3), land, "#f7eab0", 7, 0.65) +
      fill(lands(roll, inland(places, 0.5), 1), jungle);
    return planet(scene, ground + clouds(roll, 3, storm(scene, 0.42)));
  },
};

export const gardenWorld: Design = {
  palettes: [
    ["#72c763", "#2b9fd9", "#f7a8c8", "#c8ffd8"],
    ["#9ad05c", "#25b0bd", "#ffd95e", "#e8ffb8"],
    ["#52c48f", "#3f7fe0", "#c8a4f5", "#c0f4ff"],
    ["#84c977", "#38b4e0", "#ff9a7a", "#ffe4ee"],
  ],
  draw(scene) {
    const {
      roll,
      palette: [meadow, water, bloom],
    } = scene;
    const beds = sites(roll, 6, 0.22, 0.36, 1.15);
    const green = fill(lands(roll, sites(roll, 4, 0.4, 0.6), 1), darker(meadow, 0.25), 0.7);
    const flowers =
      fill(lands(roll, beds, 1), bloom, 0.9) + stroke(specks(swarms(roll, inland(beds, 1.5), 5)), lighter(bloom), 6);
    const seas = fringed(lands(roll, sites(roll, 4, 0.34, 0.5), 2), water, "#fff8d8", 8, 0.8);
    return planet(scene, green + flowers + seas + clouds(roll, 3)) + moon(scene, 2);
  },
};
