/** Habitats that are rings, seen from a little above. */
import { darker, lighter } from "../svg.ts";
import { EDGE, HULLS, METAL, metal, patchwork, plate, sun } from "./hull.ts";
import {
  clipped,
  ellipse,
  fill,
  halfLoop,
  linear,
  NIGHT,
  ORIGIN,
  polar,
  round,
  spokes,
  stroke,
  turned,
} from "./pen.ts";
import type { Design, Scene } from "./scene.ts";

/** The far wall shows its land, and the near wall its hull. `middle` goes between them. */
function hoop(
  { roll, tilt, palette: [hull, land, water, light] }: Scene,
  radius: number,
  squash: number,
  half: number,
  middle: string,
): string {
  const wall = (side: number): string =>
    `${halfLoop(radius, squash, side, -half)}v${half * 2}a${radius} ${round(radius * squash)} 0 0 ${side < 0 ? 0 : 1} ${-radius * 2} 0z`;
  const onWall = (share: number) => polar(-Math.PI * share, radius, squash, { x: 0, y: roll(-half, half) * 0.6 });
  const wide = half > 30;
  const country =
    fill(wall(-1), water) +
    fill(patchwork(roll, wide ? 7 : 11, wide ? 46 : 27, 0.75, onWall, wide ? 2 : 1), land) +
    fill(patchwork(roll, 8, wide ? 34 : 20, 0.2, onWall, 0), "#fff", 0.8) +
    fill(wall(-1), "url(#d)");
  const rims = (side: number): string => {
    const path = halfLoop(radius, squash, side, -half) + halfLoop(radius, squash, side, half);
    return stroke(path, EDGE, wide ? 11 : 7) + stroke(path, lighter(hull, 0.35), wide ? 6 : 3);
  };
  const belt = halfLoop(radius, squash, 1);
  const outside =
    fill(wall(1), METAL) +
    stroke(belt, light, wide ? 8 : 4, 1, "16 10") +
    (wide ? stroke(halfLoop(radius, squash, 1, -22) + halfLoop(radius, squash, 1, 22), EDGE, 2, 0.5) : "");
  const dusk = linear("d", [
    [0, NIGHT, 0.55],
    [30, NIGHT, 0],
    [70, NIGHT, 0],
    [100, NIGHT, 0.4],
  ]);
  return (
    metal(darker(hull, 0.2), false) +
    dusk +
    turned(tilt, clipped("w", wall(-1), country) + rims(-1) + middle + outside + rims(1))
  );
}

export const bishopRing: Design = {
  palettes: HULLS,
  draw(scene) {
    const {
      variant,
      palette: [hull, , , light],
    } = scene;
    const squash = 0.5 + variant * 0.03;
    const stays = stroke(
      spokes(3 + variant, (angle) => [ORIGIN, polar(angle, 204, squash)], 0.4),
      lighter(hull, 0.2),
      3,
      0.9,
    );
    return hoop(scene, 208, squash, 54, stays + sun(light, 13));
  },
};

export const banksOrbital: Design = {
  palettes: HULLS,
  draw(scene) {
    const {
      variant,
      tilt,
      palette: [hull, , , light],
    } = scene;
    const hub = plate("M0-20 13 0 0 20-13 0z", lighter(hull)) + stroke("M0 0h0", light, 9);
    const far = { x: tilt < 0 ? -170 : 170, y: -178 };
    return (
      sun("#ffcf70", 17, far) +
      hoop({ ...scene, tilt: tilt + Math.sign(tilt) * 12 }, 236, 0.3 + variant * 0.04, 21, hub)
    );
  },
};

export const ringworld: Design = {
  palettes: HULLS,
  draw(scene) {
    const { variant } = scene;
    const squash = 0.62 - variant * 0.05;
    const star = ["#ffc23c", "#ff8040", "#70b8ff", "#ffd878"][variant]!;
    const shades = (side: number): string => {
      const orbit = halfLoop(122, squash, side);
      return stroke(orbit, "#7786a3", 2) + stroke(orbit, "#566482", 15, 1, "26 27");
    };
    return hoop(scene, 242, squash, 13, shades(-1) + sun(star, 42) + shades(1));
  },
};

export const stanfordTorus: Design = {
  palettes: HULLS,
  draw({ variant, tilt, palette: [hull, , water, light] }) {
    const squash = 0.5 + variant * 0.04;
    const loop = (y: number, radius = 206): string => ellipse(radius, radius * squash, { x: 0, y });
    const arms = spokes([6, 4, 3, 5][variant]!, (angle) => [ORIGIN, polar(angle, 195, squash)], 0.5);
    const tube =
      stroke(loop(0), EDGE, 62) +
      stroke(loop(0), darker(hull, 0.38), 56) +
      stroke(loop(-6), hull, 42) +
      stroke(loop(-13), lighter(hull, 0.45), 18, 0.8) +
      stroke(loop(0), EDGE, 56, 0.45, "3 62");
    const windows = stroke(loop(-8), darker(water, 0.3), 15) + stroke(loop(-8), light, 9, 1, "18 7");
    const hub = plate("M-32-22v36a32 17 0 0 0 64 0v-36z") + plate(ellipse(32, 17, { x: 0, y: -22 }), lighter(hull));
    const above = { x: 0, y: -178 };
    const mirror =
      stroke("M0-24V-178", EDGE, 10) +
      stroke("M0-24V-178", hull, 5) +
      plate(ellipse(66, 24, above, -0.25), lighter(light, 0.3)) +
      fill(ellipse(24, 8, above, -0.25), darker(hull, 0.4));
    return (
      metal(hull, false) + turned(tilt, stroke(arms, EDGE, 15) + stroke(arms, hull, 9) + tube + windows + hub + mirror)
    );
  },
};
