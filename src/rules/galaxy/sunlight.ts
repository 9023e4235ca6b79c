import type { Body } from "./model.ts";

export interface Look {
  radius: number;
  colour: string;
  /** A black hole is a dark disc in a bright ring. */
  hollow: boolean;
}

const CLASS_COLOURS = new Map([
  ["M", "#ff7a59"],
  ["K", "#ffb054"],
  ["F/G", "#ffe680"],
  ["A", "#f4f7ff"],
  ["B", "#7fb4ff"],
  ["T", "#b0715f"],
]);
const TYPE_COLOURS = new Map([
  ["black-hole", "#c9a2ff"],
  ["neutron-star", "#9ff3ff"],
]);
const RADII = new Map([
  ["neutron-star", 4],
  ["brown-dwarf", 5],
  ["black-hole", 8],
  ["giant", 10],
  ["red-giant", 11],
  ["blue-giant", 11],
  ["supergiant", 12],
  ["hypergiant", 14],
]);

export function lookOf(sun: Body | undefined): Look {
  const { type, size } = sun?.traits ?? {};
  return {
    radius: RADII.get((size ?? type)?.key ?? "") ?? 7,
    colour: TYPE_COLOURS.get(type?.key ?? "") ?? CLASS_COLOURS.get(type?.class ?? "") ?? "#c8d3e0",
    hollow: type?.key === "black-hole",
  };
}
