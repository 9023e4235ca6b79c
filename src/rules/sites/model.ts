/** A site as plain data. The schemas also check what is relayed or read back from a world. */
import * as v from "valibot";
import { PartySchema } from "../tables/encounters.ts";
import { MAX_NOTE, Name, text, whole } from "../tables/texts.ts";
import { MAX_NAME, SITE_KINDS } from "../terms.ts";

export const MAX_ROOMS = 30;

/** A plan's units to a square of the grid. They are a scene's pixels too. */
export const SQUARE = 100;

/** What a room is to the whole: the way in, the bridge or sanctum, the engines, a corridor, or nothing special. */
export const ROLES = ["entry", "head", "tail", "passage", ""] as const;
export type Role = (typeof ROLES)[number];

export const RoomId = v.pipe(v.string(), v.regex(/^r[1-9]\d?$/));

const PointSchema = v.object({ x: whole(0, 99_999), y: whole(0, 99_999) });
const Outline = v.pipe(v.array(PointSchema), v.minLength(2));

/** It lies in the room until the referee offers it, and then until someone takes it. */
const FindSchema = v.object({
  text: text(MAX_NOTE),
  item: v.string(),
  count: whole(1, 999_999),
  credits: whole(0, 999_999_999),
  state: v.picklist(["hidden", "offered", "taken"]),
});
export type Find = v.InferOutput<typeof FindSchema>;

const RoomSchema = v.object({
  id: RoomId,
  role: v.picklist(ROLES),
  outline: Outline,
  /** Well inside it, for its number, its light and its tokens. */
  centre: PointSchema,
  name: Name,
  /** What is plainly there, and what rewards a second look. Both are read aloud. */
  look: text(MAX_NOTE),
  detail: text(MAX_NOTE),
  /** It may hold text links. */
  hazard: text(MAX_NOTE),
  /** For the referee alone. */
  note: v.optional(text(MAX_NOTE), ""),
  find: v.nullable(FindSchema),
  occupants: v.nullable(PartySchema),
  /** Its occupants have been brought into a fight. */
  met: v.boolean(),
  /** It is on the players' plan. */
  revealed: v.boolean(),
  /** The crew has been in it, and has had its event. */
  entered: v.boolean(),
  locked: v.boolean(),
});
export type Room = v.InferOutput<typeof RoomSchema>;

const DoorSchema = v.object({ from: RoomId, to: RoomId, a: PointSchema, b: PointSchema });
export type Door = v.InferOutput<typeof DoorSchema>;

/** What is drawn besides the rooms. A `fitting` lies on a floor, and the rest outside the walls. */
export const SCENERY_KINDS = ["hull", "machine", "glow", "panel", "ground", "fitting"] as const;

const ScenerySchema = v.object({ kind: v.picklist(SCENERY_KINDS), outline: Outline });
export type Scenery = v.InferOutput<typeof ScenerySchema>;

/** What can be rolled or typed by itself. */
export const SITE_PARTS = ["name", "origin", "purpose", "feature"] as const;
export type SitePart = (typeof SITE_PARTS)[number];

export const SiteSchema = v.object({
  name: Name,
  seed: text(MAX_NAME),
  kind: v.picklist(SITE_KINDS),
  origin: text(MAX_NOTE),
  purpose: text(MAX_NOTE),
  feature: text(MAX_NOTE),
  /** The kind of occupant that its purpose brings. */
  theme: text(MAX_NAME),
  locks: v.array(v.picklist(SITE_PARTS)),
  width: whole(1, 99_999),
  height: whole(1, 99_999),
  scenery: v.array(ScenerySchema),
  rooms: v.pipe(v.array(RoomSchema), v.minLength(1), v.maxLength(MAX_ROOMS)),
  doors: v.array(DoorSchema),
  /** Its own d6 table. */
  encounters: v.pipe(v.array(PartySchema), v.minLength(1)),
  /** The row of that table which is met next. */
  next: whole(0, 99),
  /** The room that the crew is in. */
  at: v.nullable(RoomId),
});
export type Site = v.InferOutput<typeof SiteSchema>;

export const numberOf = (id: string): number => Number(id.slice(1));

export function roomIn({ rooms }: Site, id: string | null | undefined): Room | undefined {
  return rooms.find((room) => room.id === id);
}

/** The ids of the rooms that a room's doors lead to, in order. */
export function exitsOf({ doors }: Pick<Site, "doors">, id: string): string[] {
  return doors
    .flatMap(({ from, to }) => (from === id ? to : to === id ? from : []))
    .sort((a, b) => numberOf(a) - numberOf(b));
}

/** What the players know: the shape and name of each revealed room, the ways out of it, and what they have seen there. */
export function explored(site: Site): Site {
  const rooms = site.rooms
    .filter(({ revealed }) => revealed)
    .map((room) => ({
      ...room,
      ...(!room.entered && { look: "", detail: "" }),
      hazard: "",
      note: "",
      find: room.find?.state === "hidden" ? null : room.find,
      occupants: null,
      met: false,
      locked: false,
    }));
  const known = new Set(rooms.map(({ id }) => id));
  const blank = {
    seed: "",
    origin: "",
    purpose: "",
    feature: "",
    theme: "",
    locks: [],
    scenery: [],
    encounters: [],
    next: 0,
  };
  return {
    ...site,
    ...blank,
    rooms,
    doors: site.doors.filter(({ from, to }) => known.has(from) || known.has(to)),
    at: known.has(site.at ?? "") ? site.at : null,
  };
}
