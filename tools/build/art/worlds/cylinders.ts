/** Habitats that are built along an axle. */
import { darker, disc, lighter } from "../svg.ts";
import { barrel, EDGE, hoopAt, HULLS, lid, metal, patchwork, plate } from "./hull.ts";
import { clipped, ellipse, fill, fringed, polygon, scaled, specks, stroke, turned } from "./pen.ts";
import { SHADING } from "./planet.ts";
import { type Design, repeat, times, TURN } from "./scene.ts";

const slant = (tilt: number): number => tilt + Math.sign(tilt) * 14;

export const oneillCylinder: Design = {
  palettes: HULLS,
  draw({ roll, variant, tilt, palette: [hull, land, water, light] }) {
    const spread = 128 + variant * 12;
    const mirror = (side: number): string => {
      const at = (share: number, edge: number) => ({
        x: -165 + share * 270 + edge * 12,
        y: side * (52 + share * (spread - 52) + edge * (5 + share * 17)),
      });
      const panes = repeat(5, (pane) => polygon([at((pane + 1) / 6, -1), at((pane + 1) / 6, 1)]));
      return (
        plate(polygon([at(0, -1), at(1, -1), at(1, 1), at(0, 1)]), darker(light, side < 0 ? 0.1 : 0.35)) +
        stroke(panes, EDGE, 2, 0.6)
      );
    };
    const window = "M-168-26H130q-6 24 0 48H-168q-6-24 0-48z";
    const valley = clipped(
      "w",
      window,
      fill(window, water) +
        fill(
          patchwork(roll, 5, 34, 0.6, (share) => ({ x: share * 300 - 170, y: roll(-14, 12) })),
          land,
        ),
    );
    const ribs = stroke(
      repeat(3 + variant, (rib) => hoopAt(Math.round(-150 + ((rib + 0.5) * 300) / (3 + variant)), 58)),
      EDGE,
      3,
      0.55,
    );
    const farms = specks(
      times(14, (pod) => ({ x: 176 + Math.cos((pod * TURN) / 14) * 36, y: Math.sin((pod * TURN) / 14) * 90 })),
    );
    const body =
      plate(barrel(-225, -170, 12)) +
      plate(barrel(-165, 158, 58)) +
      valley +
      stroke(window, light, 4) +
      ribs +
      plate(lid(158, 58), darker(hull, 0.2)) +
      stroke(lid(160, 36), light, 5);
    const nose =
      stroke(`${lid(176, 90)}M176-90V90`, darker(hull, 0.3), 5) +
      plate(barrel(164, 228, 12)) +
      stroke(farms, EDGE, 22) +
      stroke(farms, lighter(land, 0.3), 16);
    return metal(hull, true) + turned(slant(tilt), scaled(1.05, mirror(-1) + mirror(1) + body + nose));
  },
};

export const mckendreeCylinder: Design = {
  palettes: HULLS,
  draw({ roll, variant, tilt, palette: [hull, land, water, light] }) {
    const country = (count: number, from: number, length: number, reach: number): string =>
      fringed(
        patchwork(roll, count, 40, 0.9, (share) => ({ x: from + share * length, y: roll(-reach, reach) }), 2),
        land,
        "#fff",
        7,
        0.3,
      );
    const window = "M-168-66H70q-16 56-3 112H-171q-13-56 3-112z";
    const cloud = stroke(
      repeat(6, (index) => `M${index * 40 - 165} ${Math.round(roll(-52, 30))}h${Math.round(roll(12, 34))}`),
      "#fff",
      6,
      0.75,
    );
    const ribs = stroke(
      repeat(2 + variant, (rib) => hoopAt(Math.round(-135 + ((rib + 1) * 240) / (3 + variant)), 112)),
      darker(hull, 0.25),
      7,
    );
    const side =
      plate(barrel(-160, 155, 112)) +
      clipped("w", window, fill(window, water) + country(5, -190, 270, 40) + cloud) +
      stroke(window, EDGE, 4) +
      ribs +
      stroke(hoopAt(-146, 111) + hoopAt(130, 111), light, 5, 1, "14 8");
    const inside =
      fill(lid(155, 98), darker(water, 0.15)) +
      fill(
        patchwork(roll, 3, 32, 1, (share) => ({ x: roll(140, 185), y: share * 190 - 95 })),
        land,
      ) +
      fill(lid(108, 98), EDGE, 0.6) +
      stroke("M110 0h48", light, 22, 0.4) +
      stroke("M110 0h48", "#fff", 7);
    return (
      metal(hull, true) +
      turned(
        slant(tilt),
        scaled(1.04, side + plate(lid(155, 112), lighter(hull, 0.3)) + clipped("e", lid(155, 98), inside)),
      )
    );
  },
};

export const bernalSphere: Design = {
  palettes: HULLS,
  draw({ roll, variant, tilt, palette: [hull, land, water, light] }) {
    const stack = (from: number): string =>
      repeat(2 + (variant % 2), (ring) => {
        const x = from + ring * (variant % 2 ? 22 : 34);
        return plate(barrel(x, x + 13, 64)) + plate(lid(x + 13, 64), darker(hull, 0.25));
      });
    const fins = (x: number): string =>
      plate(`M${x - 14}-92h28V92h-28z`, darker(water, 0.2)) + stroke(`M${x}-90V90`, light, 24, 0.55, "2 16");
    const girdle = "M-22-124a50 124 0 0 0 0 248h56a50 124 0 0 1 0-248z";
    const fields =
      fill(girdle, water) +
      fill(
        patchwork(roll, 5, 25, 1, (share) => ({ x: 6 - 52 * Math.sin(share * Math.PI), y: share * 240 - 120 })),
        land,
      );
    const ball =
      disc(0, 0, 124, lighter(hull, 0.2)) +
      clipped("w", girdle, fields) +
      stroke(girdle, EDGE, 4) +
      stroke(hoopAt(-52, 108) + hoopAt(72, 104), darker(light, 0.15), 7, 1, "12 8");
    const globe =
      clipped("c", ellipse(122, 122), ball + turned(-slant(tilt), disc(0, 0, 123, "url(#s)"))) +
      stroke(ellipse(122, 122), darker(hull, 0.45), 3);
    const aft = fins(-222) + plate(barrel(-248, -100, 10)) + stack(-176);
    const fore = stack(112) + fins(226) + plate(barrel(172, 250, 10));
    return metal(hull, true) + SHADING + turned(slant(tilt), scaled(0.95, aft + globe + fore));
  },
};
