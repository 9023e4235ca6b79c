/** Worlds with no ground. */
import { darker, lighter } from "../svg.ts";
import { ellipse, fill, fringed } from "./pen.ts";
import { moon, planet, type Ring, rings } from "./planet.ts";
import type { Design } from "./scene.ts";
import { bands, streaks } from "./weather.ts";

export const gasGiant: Design = {
  palettes: [
    ["#d9b48a", "#a8623c", "#f7e8cc", "#f0cc9c"],
    ["#e0c280", "#b8914c", "#f8ecc0", "#f0dca0"],
    ["#c47a78", "#833f5c", "#f5cdb4", "#f0a8a0"],
    ["#a898c8", "#63528f", "#ecdcec", "#c8b4f0"],
  ],
  draw(scene) {
    const {
      roll,
      variant,
      palette: [ground, belt, zone],
    } = scene;
    const at = { x: variant ? 40 : -50, y: variant % 2 ? -36 : 76 };
    const surface =
      bands(
        roll,
        [belt, zone, ground, darker(belt, 0.12), zone, lighter(belt, 0.2), ground],
        10,
        variant % 2 ? 0.025 : 0.06,
      ) +
      fill(streaks(roll, variant % 2 ? 3 : 6, 0.7, 0.025), zone, 0.65) +
      fringed(ellipse(40, 22, at), "#c4553a", zone, 14, 0.9) +
      fill(ellipse(20, 9, at), zone, 0.5);
    if (variant % 2 === 0) return planet(scene, surface) + moon(scene, 2);
    const all: Ring[] = [
      [250, 24, belt, 0.7],
      [292, 54, ground, 0.92],
      [340, 24, lighter(belt, 0.3), 0.85],
    ];
    return planet(scene, surface, { orbit: rings(0.3, all), scale: 0.72 });
  },
};

export const iceGiant: Design = {
  palettes: [
    ["#3868dc", "#2748ac", "#b4d8ff", "#78a8ff"],
    ["#86d8dc", "#5cb4c8", "#e4fcfc", "#98ecf0"],
    ["#44b0b0", "#2a8494", "#c4f8e8", "#70e0d0"],
    ["#8496ec", "#6068c8", "#e0e4ff", "#a8b4ff"],
  ],
  draw(scene) {
    const {
      roll,
      variant,
      palette: [ground, deep, cirrus, air],
    } = scene;
    const spot =
      variant % 2
        ? ""
        : fringed(ellipse(36, 19, { x: variant * 40 - 55, y: 30 - variant * 30 }), darker(deep, 0.2), deep, 16, 0.6);
    const surface =
      bands(roll, [lighter(ground, 0.22), lighter(ground, 0.1), ground, darker(ground, 0.08), ground, deep], 6, 0.012) +
      spot +
      fill(streaks(roll, 5, 0.45, 0.022, 0.012), cirrus, 0.8);
    if (variant % 2 === 0) return planet(scene, surface) + moon(scene, 0);
    const orbit = rings(0.28, [
      [250, 7, deep, 0.8],
      [276, 15, air, 0.85],
    ]);
    return planet({ ...scene, tilt: scene.tilt + 78 }, surface, { orbit, scale: 0.87 });
  },
};
