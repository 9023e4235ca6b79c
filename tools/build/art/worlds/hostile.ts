/** Worlds that burn or poison. */
import { darker, lighter } from "../svg.ts";
import { fill, fringed, specks, stroke } from "./pen.ts";
import { planet } from "./planet.ts";
import type { Design } from "./scene.ts";
import { circleAt, cracks, inland, lands, sites, swarms } from "./terrain.ts";
import { cyclone, streaks } from "./weather.ts";

export const hothouse: Design = {
  palettes: [
    ["#e8c860", "#c99a3a", "#fff2b8", "#ffe070"],
    ["#e8a060", "#c87444", "#ffdcb0", "#ffb870"],
    ["#c8c868", "#98a048", "#f4f6c0", "#e4e878"],
    ["#e8b49c", "#c4847c", "#ffe8d4", "#ffc0a0"],
  ],
  draw(scene) {
    const {
      roll,
      variant,
      palette: [, murk, haze, air],
    } = scene;
    const veil =
      fill(streaks(roll, 6, 1.3, 0.2, 0.17), murk, 0.6) + fill(streaks(roll, 7, 1.2, 0.13, 0.17), haze, 0.55);
    const vortex = fill(cyclone({ x: variant * 0.2 - 0.4, y: variant % 2 ? 0.25 : -0.3, size: 1.05 }, 4), haze, 0.65);
    return planet(scene, veil + vortex, {
      scale: 1.06,
      orbit: (side) => (side > 0 ? stroke(circleAt({ x: 0, y: 0, size: 1.06 }), air, 24, 0.3) : ""),
    });
  },
};

export const volcanic: Design = {
  palettes: [
    ["#453c42", "#27222b", "#ff6a1f", "#d8683c"],
    ["#57423a", "#30231f", "#ffa020", "#d89048"],
    ["#3c4052", "#222432", "#ff4a38", "#c85860"],
    ["#756632", "#40381e", "#ff7a1c", "#d0a840"],
  ],
  draw(scene) {
    const {
      roll,
      palette: [rock, basalt, lava],
    } = scene;
    const vents = sites(roll, 5, 0.35, 0.6, 1.2);
    const flows = cracks(roll, vents, 3, 2);
    const ground =
      fill(lands(roll, sites(roll, 4, 0.5, 0.7), 2), basalt, 0.8) +
      fill(lands(roll, inland(vents, 0.45), 1), lighter(rock, 0.15));
    const lights =
      stroke(flows, lava, 15, 0.22) +
      stroke(flows, lava, 4) +
      fringed(vents.map((vent) => circleAt(vent, 0.09)).join(""), "#ffe9a0", lava, 14, 0.9);
    return planet(scene, ground + fill(streaks(roll, 3, 0.6, 0.07), "#b8aca8", 0.35), { lights });
  },
};

export const hellworld: Design = {
  palettes: [
    ["#ff7a1c", "#5c1414", "#ffe070", "#ff4a20"],
    ["#f0382c", "#380d1a", "#ffb050", "#ff3040"],
    ["#ffb02e", "#782410", "#fff4b8", "#ff8020"],
    ["#ee3c74", "#36103c", "#ffc090", "#f0408c"],
  ],
  draw(scene) {
    const {
      roll,
      palette: [magma, crust, flare],
    } = scene;
    const plates = sites(roll, 10, 0.38, 0.52, 1.45);
    const surface =
      fill(lands(roll, sites(roll, 4, 0.5, 0.7), 1), flare, 0.45) +
      fringed(lands(roll, plates, 2), crust, darker(magma, 0.3), 18, 0.65);
    const lights =
      stroke(cracks(roll, plates.slice(0, 6), 2, 2), magma, 3) + stroke(specks(swarms(roll, plates, 2)), flare, 4);
    return planet(scene, surface, { lights });
  },
};

export const tainted: Design = {
  palettes: [
    ["#53406b", "#332848", "#a8e028", "#b8e848"],
    ["#5c6030", "#35381e", "#d860d8", "#c8d048"],
    ["#39524f", "#1f3134", "#d8e830", "#88e890"],
    ["#6b3f58", "#40243c", "#48e8a0", "#d078d8"],
  ],
  draw(scene) {
    const {
      roll,
      palette: [, waste, poison, air],
    } = scene;
    const pools = sites(roll, 5, 0.22, 0.45, 1.2);
    const surface =
      fill(lands(roll, sites(roll, 4, 0.5, 0.7), 1), waste) +
      stroke(cracks(roll, inland(pools, 2), 2, 2), poison, 3, 0.6) +
      fringed(lands(roll, pools, 2), darker(poison, 0.3), poison, 24, 0.2) +
      fill(lands(roll, inland(pools, 0.45), 1), poison);
    const lights = stroke(specks(swarms(roll, inland(pools, 1.9), 5)), poison, 7, 0.7);
    return planet(scene, surface + fill(streaks(roll, 4, 0.9, 0.09, 0.09), air, 0.35), { lights });
  },
};
