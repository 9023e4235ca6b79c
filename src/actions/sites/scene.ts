import { iconPath } from "../../common/templates.ts";
import { type DrawingLook, filled, polyline } from "../../platform/drawings.ts";
import { withSignature } from "../../platform/signatures.ts";
import { sceneBackdrop } from "../../platform/version.ts";
import { distanceSquared, type Point } from "../../rules/galaxy/geometry.ts";
import { numberOf, type Room, type Site, SQUARE } from "../../rules/sites/model.ts";
import { wallsOf } from "../../rules/sites/plan.ts";
import { roomPageId } from "./pages.ts";
import { floorOf, SITE_PALETTES, STROKES } from "./palette.ts";

/** A site as the data of a playable scene. It has the id of the site's journal. */
/** The metres across a square, which is what a light's radius is in. */
const METRES = 1.5;

const closed = (outline: readonly Point[]): DrawingLook => polyline([...outline, ...outline.slice(0, 1)]);

function drawingsOf(site: Site): DrawingLook[] {
  const palette = SITE_PALETTES[site.kind];
  const scenery = (inside: boolean): DrawingLook[] =>
    site.scenery
      .filter(({ kind }) => (kind === "fitting") === inside)
      .map(({ kind, outline }) => ({ ...closed(outline), ...filled(palette[kind]), strokeWidth: 0 }));
  const label = ({ id, centre }: Room): DrawingLook => ({
    x: centre.x - SQUARE,
    y: centre.y - SQUARE * 1.25,
    shape: {
      type: "r",
      width: 2 * SQUARE,
      height: SQUARE,
    },
    text: String(numberOf(id)),
    fontSize: 64,
    textColor: palette.wall,
    strokeWidth: 0,
    hidden: true,
  });
  const layers = [
    scenery(false),
    site.rooms.map(({ outline }) => ({ ...closed(outline), strokeWidth: STROKES.shell, strokeColor: palette.hull })),
    site.rooms.map((room) => ({
      ...closed(room.outline),
      ...filled(floorOf(room, palette)),
      strokeWidth: STROKES.wall,
      strokeColor: palette.wall,
    })),
    scenery(true),
    site.doors.map(({ a, b }) => ({
      ...polyline([a, b]),
      strokeWidth: STROKES.door,
      strokeColor: site.kind === "trek" ? palette.floor : palette.door,
    })),
    site.rooms.map(label),
  ];
  return layers.flatMap((layer, sort) => layer.map((look) => ({ ...look, sort, locked: true })));
}

function lightOf({ outline, centre }: Room, color: string): AmbientLightDocument.CreateData {
  const reach = Math.sqrt(Math.max(...outline.map((corner) => distanceSquared(corner, centre))));
  const dim = Math.ceil((reach / SQUARE) * METRES);
  return { ...centre, config: { dim, bright: Math.floor(dim / 2), color, alpha: 0.15 } };
}

export function sceneData(id: string, site: Site, tokens: TokenDocument.CreateData[]): Scene.CreateData {
  const { name, kind, width, height, rooms, doors } = site;
  const [palette, outdoors] = [SITE_PALETTES[kind], kind === "trek"];
  const ends = (a: Point, b: Point): { c: [number, number, number, number] } => ({ c: [a.x, a.y, b.x, b.y] });
  return {
    ...sceneBackdrop(name, palette.backdrop),
    ...withSignature({
      _id: id,
      name,
    }),
    width,
    height,
    padding: 0,
    journal: id,
    active: false,
    navigation: false,
    tokenVision: true,
    grid: {
      type: CONST.GRID_TYPES.SQUARE,
      size: SQUARE,
      alpha: 0.15,
    },
    environment: { globalLight: { enabled: outdoors } },
    drawings: drawingsOf(site),
    walls: [
      ...wallsOf(site).map(([a, b]) => ends(a, b)),
      ...doors.map(({ a, b }) => ({
        ...ends(a, b),
        door: CONST.WALL_DOOR_TYPES.DOOR,
        ds: outdoors ? CONST.WALL_DOOR_STATES.OPEN : CONST.WALL_DOOR_STATES.CLOSED,
      })),
    ],
    lights: outdoors ? [] : rooms.map((room) => lightOf(room, palette.light)),
    notes: rooms.map((room) => ({
      ...room.centre,
      entryId: id,
      pageId: roomPageId(room.id),
      texture: { src: iconPath("wooden-crate") },
      iconSize: 48,
    })),
    tokens,
  };
}
