/** A stream of rocks. */
import { darker } from "../svg.ts";
import { ellipse, fill, fringed, type Point, polar, polygon, specks, stroke } from "./pen.ts";
import { type Design, times, TURN } from "./scene.ts";

export const asteroidBelt: Design = {
  palettes: [
    ["#9a9088", "#5c5450", "#cfc6ba", "#a89c90"],
    ["#b07c58", "#68432f", "#e3b48c", "#c08c64"],
    ["#8fb0c8", "#4c6684", "#dcf0fa", "#88b4d8"],
    ["#8c8498", "#4e485e", "#e0c880", "#9c90b4"],
  ],
  draw({ roll, variant, tilt, palette: [stone, shade, shine, dust] }) {
    const heading = (tilt * TURN) / 360 + (tilt < 0 ? -0.3 : 0.3);
    const along = (distance: number, aside: number): Point =>
      polar(heading + TURN / 4, aside + distance ** 2 / 900 - 20, 1, polar(heading, distance));
    const layout: [distance: number, aside: number, size: number][] = [
      [0, 0, 88],
      [-150, 10, 50],
      [148, -22, 54],
      [-80, -112, 30],
      [84, 104, 36],
      [-72, 118, 24],
      [70, -122, 22],
      [204, 40, 17],
      [-196, -72, 19],
    ];
    const rocks = layout.map(([distance, aside, size]) => {
      const centre = along(distance * (variant > 1 ? -1 : 1) + roll(-8, 8), aside + roll(-8, 8));
      const start = roll(-0.3, 0.3);
      const corners = times(9, (corner) => polar(start + (corner * TURN) / 9, size * roll(0.78, 1.12), 1, centre));
      const ridge = (angle: number): Point => polar(angle, size * roll(0.3, 0.5), 1, centre);
      return {
        whole: polygon(corners),
        dark: polygon([corners[8]!, ...corners.slice(0, 4), ridge(1.7), ridge(0)]),
        lit: polygon([...corners.slice(4, 8), ridge(4.6), ridge(3.4)]),
        pits:
          size > 32
            ? ellipse(size * 0.2, size * 0.15, polar(roll(0, TURN), size * 0.14, 1, centre), -0.7) +
              ellipse(size * 0.1, size * 0.08, polar(roll(3, 5), size * 0.58, 1, centre), -0.7)
            : "",
      };
    });
    const all = (part: keyof (typeof rocks)[number]): string => rocks.map((rock) => rock[part]).join("");
    const grit = (count: number, size: number): string =>
      stroke(specks(times(count, () => along(roll(-215, 215), roll(-105, 85)))), dust, size, 0.75);
    return (
      grit(60, 4) +
      grit(22, 10) +
      fringed(all("whole"), stone, darker(shade, 0.05), 6, 1) +
      fill(all("dark"), shade) +
      fill(all("lit"), shine, 0.8) +
      fill(all("pits"), shade, 0.75)
    );
  },
};
