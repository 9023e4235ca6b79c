/** Worlds that have been built over, whether or not the builders remain. */
import { darker, lighter } from "../svg.ts";
import { fill, fringed, halfLoop, NIGHT, type Point, polar, polygon, specks, spokes, stroke, trail } from "./pen.ts";
import { planet } from "./planet.ts";
import { type Design, repeat, type Roll, times, TURN } from "./scene.ts";
import { circleAt, cracks, craters, lands, type Site, sites, swarms, wrap } from "./terrain.ts";
import { onGlobe } from "./weather.ts";

function districts(roll: Roll, count: number): string {
  return repeat(count, () => {
    const [west, south] = [Math.floor(roll(-6, 5)) / 4, Math.floor(roll(-5, 6)) / 5];
    const [east, north] = [west + Math.ceil(roll(0, 2)) / 4, south + 0.18];
    return polygon([
      onGlobe(west, south),
      onGlobe(east - 0.02, south),
      onGlobe(east - 0.02, north),
      onGlobe(west, north),
    ]);
  });
}

const hub = (site: Site, arms: number): string =>
  circleAt(site) +
  circleAt(site, 0.55) +
  spokes(arms, (angle) => [0.55, 1.6].map((share) => wrap(polar(angle, site.size * share, 1, site))), site.x * 9);

function avenues(roll: Roll, count: number): string {
  return repeat(count, (index) => {
    const [longitude, latitude] = [Math.floor(roll(-5, 3)) / 4, (index - count / 2 + 1) / 5];
    return trail([
      ...times(4, (step) => onGlobe(longitude + step / 4, latitude)),
      onGlobe(longitude + 0.75, latitude + 0.2),
    ]);
  });
}

export const ecumenopolis: Design = {
  palettes: [
    ["#4d5873", "#8390ab", "#ffcf66", "#8cb0e8"],
    ["#3a5663", "#6c93a0", "#7ff0ff", "#70d0e0"],
    ["#6b5850", "#a58d7a", "#ffb454", "#e8b488"],
    ["#4e4470", "#8579ad", "#ff9ad8", "#b09cf0"],
  ],
  draw(scene) {
    const {
      roll,
      palette: [, roof, lamp],
    } = scene;
    const centres = sites(roll, 4, 0.16, 0.28, 1.2);
    const lights =
      stroke(centres.map((site) => hub(site, 5)).join("") + avenues(roll, 9), lamp, 3, 0.85) +
      stroke(specks(swarms(roll, sites(roll, 5, 0.5, 0.7), 9)), lighter(lamp), 4) +
      fringed(centres.map((site) => circleAt(site, 0.2)).join(""), "#fff", lamp, 20);
    return planet(scene, fill(districts(roll, 20), roof, 0.7) + fill(districts(roll, 12), NIGHT, 0.3), { lights });
  },
};

export const relic: Design = {
  palettes: [
    ["#a8946a", "#5f7d58", "#7ff5e0", "#d8d0a0"],
    ["#7f948c", "#48665f", "#ffd978", "#a8d8cc"],
    ["#a87f68", "#6b6848", "#90d8ff", "#e8bc9c"],
    ["#8c86a0", "#55607c", "#b8ffb0", "#c0bce0"],
  ],
  draw(scene) {
    const {
      roll,
      variant,
      palette: [stone, moss, glyph],
    } = scene;
    const seal = { x: variant % 2 ? 0.25 : -0.3, y: -0.3, size: 0.48 };
    const surface =
      fill(districts(roll, 14), lighter(stone, 0.3), 0.7) +
      fill(lands(roll, sites(roll, 4, 0.35, 0.55, 1.4), 2), moss, 0.85) +
      fringed(circleAt(seal), darker(stone, 0.45), lighter(stone), 12, 0.9);
    const lights = stroke(hub({ ...seal, size: 0.36 }, 3 + variant), glyph, 5, 0.9) + fill(circleAt(seal, 0.15), glyph);
    const orbit = (side: number): string => {
      const arc = halfLoop(250, 0.3, side);
      const gaps = side < 0 ? "90 16 40 200" : `${130 + variant * 40} 22 30 12 14 46`;
      return stroke(arc, darker(stone, 0.5), 19, 1, gaps) + stroke(arc, lighter(stone, 0.5), 11, 1, gaps);
    };
    return planet(scene, surface, { lights, orbit, scale: 0.97 });
  },
};

export const ruined: Design = {
  palettes: [
    ["#77706c", "#46413f", "#ff8a3c", "#a09890"],
    ["#66707c", "#3a424e", "#68d8ff", "#8c9cb0"],
    ["#85695a", "#4d3a34", "#ffc050", "#b0907c"],
    ["#6c7262", "#3e4438", "#c0f060", "#98a488"],
  ],
  draw(scene) {
    const {
      roll,
      variant,
      palette: [ash, char, ember],
    } = scene;
    const facing = [-0.5, 0.7, -0.6, 2.2][variant]!;
    const wound = { ...polar(facing, 0.75), size: 1.15 };
    const bite = (depth: number): Point[] =>
      times(9, (step) =>
        polar(facing + (step - 4) * 0.16, 204 - depth * Math.sin((step * Math.PI) / 8) * roll(0.7, 1.1)),
      );
    const lip = bite(80);
    const surface =
      fill(lands(roll, sites(roll, 3, 0.5, 0.7), 2), char, 0.7) +
      fill(districts(roll, 7), lighter(ash, 0.3), 0.45) +
      craters(sites(roll, 4, 0.09, 0.18), lighter(ash, 0.3), char);
    const lights =
      stroke(cracks(roll, [wound], 6), ember, 3, 0.9) +
      fringed(polygon([...bite(125), polar(facing, 240)]), darker(char, 0.4), ember, 8, 0.9) +
      stroke(trail(lip), ember, 30, 0.4) +
      stroke(trail(lip), lighter(ember), 9);
    const shard = (index: number): string => {
      const centre = polar(
        facing + ((index % 4) - 1.5) * 0.27 + roll(-0.08, 0.08),
        index < 4 ? roll(175, 195) : roll(218, 234),
      );
      return polygon(
        times(5, (corner) => polar((corner * TURN) / 5 + index, roll(0.5, 1.2) * (index < 4 ? 23 : 11), 1, centre)),
      );
    };
    const outline = polygon([...lip, ...times(36, (step) => polar(facing + 0.7 + step * 0.14, 200))]);
    return planet({ ...scene, tilt: 0 }, surface, {
      lights,
      outline,
      airless: true,
      scale: 1.04,
      orbit: (side) => (side > 0 ? fringed(repeat(8, shard), ash, ember, 4, 0.7) : ""),
    });
  },
};
