import * as v from "valibot";
import { type Seed, seededDice } from "../dice/seeded.ts";
import { PartySchema } from "../tables/encounters.ts";
import { asName, MAX_NOTE, text, whole } from "../tables/texts.ts";
import { SITE_KINDS } from "../terms.ts";
import { MAX_ROOMS, type Room, RoomId, roomIn, type Site, SITE_PARTS, type SitePart } from "./model.ts";
import {
  extrasFor,
  rollEncounters,
  type Rolling,
  rollRoom,
  rollRoomPart,
  rollSite,
  rollSitePart,
  ROOM_PARTS,
  type SiteSources,
  usedIn,
} from "./site.ts";

const room = { room: RoomId };

export const ROOM_TEXTS = ["name", "look", "detail", "hazard", "note", "find", "occupants"] as const;

/** One change to a site. It names what it changes, so that two referees' edits do not undo each other. */
export const SiteEditSchema = v.variant("do", [
  v.object({ do: v.literal("setSite"), part: v.picklist(SITE_PARTS), text: text(MAX_NOTE) }),
  v.object({ do: v.literal("lockSite"), part: v.picklist(SITE_PARTS), locked: v.boolean() }),
  v.object({ do: v.literal("rerollPart"), part: v.picklist(SITE_PARTS) }),
  v.object({ do: v.literal("rerollEncounters") }),
  v.object({
    do: v.literal("rerollAll"),
    kind: v.nullable(v.picklist(SITE_KINDS)),
    rooms: v.nullable(whole(1, MAX_ROOMS)),
  }),
  v.object({ do: v.literal("setRoom"), ...room, field: v.picklist(ROOM_TEXTS), text: text(MAX_NOTE) }),
  v.object({
    do: v.literal("setFind"),
    ...room,
    text: text(MAX_NOTE),
    item: v.string(),
    count: whole(1, 999_999),
    credits: whole(0, 999_999_999),
  }),
  v.object({ do: v.literal("setOccupants"), ...room, party: PartySchema }),
  v.object({ do: v.literal("clear"), ...room, part: v.picklist(["hazard", "find", "occupants"]) }),
  // No part rolls the whole room.
  v.object({ do: v.literal("rerollRoom"), ...room, part: v.nullable(v.picklist(ROOM_PARTS)) }),
  v.object({ do: v.literal("lockRoom"), ...room, locked: v.boolean() }),
  v.object({ do: v.literal("reveal"), rooms: v.array(RoomId), revealed: v.boolean() }),
]);
export type SiteEdit = v.InferOutput<typeof SiteEditSchema>;

export type SiteFault = "Gone" | "Locked" | "InPlay";

function typedInto({ name, find, occupants }: Room, field: (typeof ROOM_TEXTS)[number], typed: string): Partial<Room> {
  if (field === "find") return { find: { item: "", count: 1, credits: 0, state: "hidden", ...find, text: typed } };
  if (field === "occupants") return { occupants: { name: "", clue: "", members: [], ...occupants, doing: typed } };
  return field === "name" ? { name: asName(typed) || name } : { [field]: typed };
}

/** Whatever the referee has put in a room locks it, so that no later roll loses that. */
function editRoom(
  site: Site,
  old: Room,
  edit: Extract<SiteEdit, { room: string }>,
  rolling: Rolling,
): Partial<Room> | SiteFault {
  switch (edit.do) {
    case "lockRoom":
      return { locked: edit.locked };
    case "setRoom":
      return { ...typedInto(old, edit.field, edit.text), locked: true };
    case "setFind":
      return {
        find: { text: edit.text, item: edit.item, count: edit.count, credits: edit.credits, state: "hidden" },
        locked: true,
      };
    case "setOccupants":
      return { occupants: edit.party, met: false, locked: true };
    case "clear":
      return edit.part === "hazard" ? { hazard: "" } : { [edit.part]: null };
    case "rerollRoom": {
      const { revealed, entered } = old;
      // A die beside one part is a plain wish for that part, even in a locked room.
      if (edit.part) return rollRoomPart(site, old, edit.part, rolling);
      return old.locked
        ? "Locked"
        : { ...rollRoom(site, old, extrasFor(old, rolling.dice), rolling), revealed, entered };
    }
  }
}

export const isInPlay = ({ rooms }: Site): boolean => rooms.some(({ revealed, entered }) => revealed || entered);

/** The seed decides whatever is rolled. */
export function applySiteEdit(site: Site, edit: SiteEdit, seed: Seed, sources: SiteSources): Site | SiteFault {
  const rolling = { ...sources, dice: seededDice(seed, "site edit"), used: usedIn(site) };
  const locks = (part: SitePart, locked: boolean): SitePart[] =>
    SITE_PARTS.filter((each) => (each === part ? locked : site.locks.includes(each)));
  switch (edit.do) {
    case "setSite":
      return {
        ...site,
        [edit.part]: edit.part === "name" ? asName(edit.text) || site.name : edit.text,
        locks: locks(edit.part, true),
      };
    case "lockSite":
      return { ...site, locks: locks(edit.part, edit.locked) };
    case "rerollPart":
      return site.locks.includes(edit.part) ? "Locked" : { ...site, ...rollSitePart(site, edit.part, rolling) };
    case "rerollEncounters":
      return { ...site, encounters: rollEncounters(site, rolling) };
    case "rerollAll":
      return isInPlay(site) ? "InPlay" : rollSite({ seed, kind: edit.kind, rooms: edit.rooms, earlier: site }, sources);
    case "reveal": {
      if (!edit.rooms.every((id) => roomIn(site, id))) return "Gone";
      return {
        ...site,
        rooms: site.rooms.map((each) => (edit.rooms.includes(each.id) ? { ...each, revealed: edit.revealed } : each)),
      };
    }
    default: {
      const old = roomIn(site, edit.room);
      const change = old ? editRoom(site, old, edit, rolling) : "Gone";
      return typeof change === "string"
        ? change
        : { ...site, rooms: site.rooms.map((each) => (each === old ? { ...each, ...change } : each)) };
    }
  }
}
