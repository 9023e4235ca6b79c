import type { Room, Scenery } from "../../rules/sites/model.ts";
import type { SiteKind } from "../../rules/terms.ts";

/** A plan's colours, which are the same in either theme, in the window and on the scene. */
export interface SitePalette extends Record<Scenery["kind"], string> {
  backdrop: string;
  floor: string;
  /** The floor of a corridor. */
  passage: string;
  wall: string;
  door: string;
  light: string;
}

const STEEL: SitePalette = {
  backdrop: "#080d16",
  hull: "#3a4a60",
  machine: "#28354a",
  glow: "#4fd6c8",
  panel: "#1f4a86",
  ground: "#2a3140",
  fitting: "#2d4560",
  floor: "#1b2a3d",
  passage: "#24384f",
  wall: "#a9bdd3",
  door: "#ffc857",
  light: "#bfe6ff",
};

export const SITE_PALETTES: Record<SiteKind, SitePalette> = {
  wreck: { ...STEEL, glow: "#c4573a", light: "#ff9a6b" },
  station: STEEL,
  base: { ...STEEL, backdrop: "#1d1512", ground: "#3a2a22", hull: "#4b4a50", machine: "#35343b" },
  ruin: {
    ...STEEL,
    backdrop: "#14120e",
    hull: "#4a4230",
    ground: "#3b3527",
    fitting: "#6b6042",
    floor: "#2b261b",
    passage: "#372f20",
    wall: "#cdbb8e",
    door: "#7fe0d4",
    light: "#c9a2ff",
  },
  trek: {
    ...STEEL,
    backdrop: "#0c130f",
    hull: "#26382b",
    fitting: "#35573a",
    floor: "#1e3323",
    passage: "#1e3323",
    wall: "#7fa383",
    door: "#e6c98a",
  },
};

/** The thickness of the outer shell, of a wall and of a door, in a plan's units. */
export const STROKES = { shell: 70, wall: 12, door: 26 } as const;

export const floorOf = ({ role }: Pick<Room, "role">, palette: SitePalette): string =>
  role === "passage" ? palette.passage : palette.floor;
