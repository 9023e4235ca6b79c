/** A star in an unfinished shell. */
import { darker, disc, lighter } from "../svg.ts";
import { clipped, fill, glow, ORIGIN, polar, polygon, radial, scaled, stroke, turned } from "./pen.ts";
import { DISC, SHADING } from "./planet.ts";
import { type Design, times, TURN } from "./scene.ts";
import { wrap } from "./terrain.ts";

export const dysonSphere: Design = {
  palettes: [
    ["#4a5670", "#75839f", "#fff6d0", "#ffb838"],
    ["#5c4648", "#8c6c66", "#ffe0b8", "#ff6a38"],
    ["#38506a", "#5c80a0", "#f0fbff", "#68c4ff"],
    ["#4e4668", "#7c70a0", "#fff0fa", "#e884e8"],
  ],
  draw({ roll, variant, tilt, palette: [shell, panel, core, star] }) {
    const size = 0.25 - (variant % 2) * 0.03;
    const gap = polar(variant * 1.7 - 0.6, 0.45);
    const cells = times(121, (index) => {
      const row = Math.floor(index / 11) - 5;
      return { x: ((index % 11) - 5 + (row % 2 ? 0.5 : 0)) * size * Math.sqrt(3), y: row * size * 1.5 };
    });
    const built = cells.filter(
      ({ x, y }) => Math.hypot(x, y) < 1.62 && Math.hypot(x - gap.x, y - gap.y) > roll(0.25, 0.6) && roll(0, 1) > 0.05,
    );
    const tiles = built.map((cell) =>
      polygon(times(6, (corner) => wrap(polar(((corner + 0.5) * TURN) / 6, size * 0.93, 1, cell)))),
    );
    const panels = (pale: boolean): string => tiles.filter((_, index) => (index % 3 === 0) === pale).join("");
    const fire =
      radial("f", [
        [0, core],
        [45, lighter(star, 0.4)],
        [100, darker(star, 0.1)],
      ]) + disc(0, 0, 200, "url(#f)");
    return (
      SHADING +
      glow("g", star, 254, ORIGIN, 54) +
      scaled(
        1.06,
        fire +
          clipped("c", DISC, turned(tilt, fill(panels(true), panel) + fill(panels(false), shell))) +
          `<circle r="201" fill="url(#s)" opacity=".55"/>` +
          stroke(DISC, star, 3, 0.8),
      )
    );
  },
};
