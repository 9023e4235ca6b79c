import * as v from "valibot";
import { MAX_NOTE, Name, text, whole } from "../tables/texts.ts";
import { MAX_NAME } from "../terms.ts";
import { BodyId, MAX_NUMBER, RolledSchema, RouteSchema, StarId, TRAITS, WORLD_PARTS, WormholeSchema } from "./model.ts";

const flag = v.exactOptional(v.boolean());
const star = { star: StarId };
const body = { star: StarId, body: BodyId };
const link = { from: StarId, to: StarId };

const StarChange = v.object({
  name: v.exactOptional(Name),
  die: v.exactOptional(whole(1, 6)),
  hazard: v.exactOptional(text(MAX_NOTE)),
  secret: v.exactOptional(text(MAX_NOTE)),
  secretKnown: flag,
  locked: flag,
});

const BodyChange = v.object({
  name: v.exactOptional(text(MAX_NAME)),
  moons: v.exactOptional(whole(0, MAX_NUMBER)),
  stations: v.exactOptional(whole(0, MAX_NUMBER)),
  habitable: flag,
  inhabited: flag,
  locked: flag,
  secret: flag,
});

/** The texts of a main world. `person` is that person's name. */
export const WORLD_FIELDS = [
  ...WORLD_PARTS,
  "firstCustom",
  "secondCustom",
  "landmark",
  "role",
  "manner",
  "motive",
  "secret",
] as const;
export type WorldField = (typeof WORLD_FIELDS)[number];

export const ADDED_KINDS = ["sun", "planet", "habitat"] as const;

/** One change to a subsector. It names what it changes, so that two referees' edits do not undo each other. */
export const EditSchema = v.variant("do", [
  v.object({ do: v.literal("rename"), name: Name }),
  v.object({ do: v.literal("reveal"), stars: v.array(StarId), revealed: v.boolean() }),
  v.object({ do: v.literal("setStar"), ...star, change: StarChange }),
  v.object({ do: v.literal("rerollName"), ...star }),
  v.object({ do: v.literal("rerollStar"), ...star }),
  v.object({ do: v.literal("rollNote"), ...star, note: v.picklist(["hazard", "secret"]) }),
  v.object({ do: v.literal("addWorlds") }),
  v.object({ do: v.literal("setWorld"), ...star, field: v.picklist(WORLD_FIELDS), text: text(MAX_NOTE) }),
  v.object({ do: v.literal("lockWorld"), ...star, part: v.picklist(WORLD_PARTS), locked: v.boolean() }),
  v.object({ do: v.literal("rerollWorld"), ...star, part: v.picklist(WORLD_PARTS) }),
  v.object({ do: v.literal("moveWorld"), ...body }),
  v.object({ do: v.literal("addBody"), ...star, kind: v.picklist(ADDED_KINDS), number: whole(1, MAX_NUMBER) }),
  v.object({ do: v.literal("setBody"), ...body, change: BodyChange }),
  // No value rolls one.
  v.object({ do: v.literal("setTrait"), ...body, trait: v.picklist(TRAITS), value: v.nullable(RolledSchema) }),
  v.object({ do: v.literal("rerollBody"), ...body }),
  v.object({ do: v.literal("detailBody"), ...body }),
  v.object({ do: v.literal("removeBody"), ...body }),
  v.object({ do: v.literal("setRoute"), route: RouteSchema }),
  v.object({ do: v.literal("removeRoute"), ...link }),
  v.object({ do: v.literal("setWormhole"), wormhole: WormholeSchema }),
  v.object({ do: v.literal("removeWormhole"), ...link }),
]);
export type Edit = v.InferOutput<typeof EditSchema>;

/** Why an edit cannot be made. */
export type EditFault = "Gone" | "Locked" | "NameTaken" | "LastSun" | "Crossing" | "CutOff" | "OneWay";
