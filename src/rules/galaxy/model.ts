/** A subsector as plain data. The schemas also check what is imported, relayed or read back from a world. */
import * as v from "valibot";
import { ContactSchema } from "../characters/contacts.ts";
import { MAX_NOTE, Name, text, whole } from "../tables/texts.ts";
import { MAX_NAME } from "../terms.ts";
import { GLOBE_VARIANTS } from "./landscapes.ts";

export const MAX_STARS = 40;
export const MAX_SEED = 60;
/** Two stars share at most one route, and one wormhole. */
export const MAX_LINKS = (MAX_STARS * (MAX_STARS - 1)) / 2;
export const MAX_LIGHT_YEARS = 999;
export const MAX_TOLL = 1_000_000_000;
export const MAX_NUMBER = 99;
export const MAP = { width: 1000, height: 760 } as const;

export const BODY_KINDS = ["sun", "planet", "habitat", "moon", "station"] as const;
export type BodyKind = (typeof BODY_KINDS)[number];

export const SOCIETY = ["population", "government", "economy", "gdp", "technology"] as const;
/** Whether one applies may depend on those before it. */
export const TRAITS = ["type", "size", "surface", "purpose", "colony", ...SOCIETY] as const;
export type Trait = (typeof TRAITS)[number];

export const StarId = v.pipe(v.string(), v.regex(/^s[1-9]\d?$/));
export const BodyId = v.pipe(v.string(), v.regex(/^s[1-9]\d?([a-z]\d{1,2}){1,2}$/));

/** A table's row: its key, its text in the language that it was rolled in, and what it tells the rules. */
export const RolledSchema = v.object({
  key: text(MAX_NOTE),
  text: text(MAX_NOTE),
  class: v.optional(text(MAX_NAME)),
  supplier: v.optional(text(MAX_NAME)),
  gdp: v.optional(text(MAX_NAME)),
  min: v.optional(whole(0, Number.MAX_SAFE_INTEGER)),
});
export type Rolled = v.InferOutput<typeof RolledSchema>;

const BodySchema = v.object({
  /** It begins with its star's id, so it is unique in the subsector. */
  id: BodyId,
  kind: v.picklist(BODY_KINDS),
  /** The planet of a moon or a station. */
  parent: v.nullable(BodyId),
  number: whole(1, MAX_NUMBER),
  /** Blank while it goes by its number. */
  name: text(MAX_NAME),
  traits: v.record(v.picklist(TRAITS), RolledSchema),
  habitable: v.boolean(),
  inhabited: v.boolean(),
  /** Counted at once; they become bodies when they are detailed. */
  moons: whole(0, MAX_NUMBER),
  stations: whole(0, MAX_NUMBER),
  locked: v.boolean(),
  secret: v.boolean(),
});
export type Body = v.InferOutput<typeof BodySchema>;

/** What can be rolled, locked or typed by itself. */
export const WORLD_PARTS = ["name", "summary", "firstTag", "secondTag", "trouble", "settlement", "person"] as const;
export type WorldPart = (typeof WORLD_PARTS)[number];

const Pair = (max: number) => v.tuple([text(max), text(max)]);

const MainWorldSchema = v.object({
  body: BodyId,
  name: Name,
  /** Which of its landscape's pictures it has. */
  globe: whole(1, GLOBE_VARIANTS),
  /** What the crew sees as it arrives. */
  summary: text(MAX_NOTE),
  tags: Pair(MAX_NAME),
  /** How each tag shows in daily life. */
  customs: Pair(MAX_NOTE),
  trouble: text(MAX_NOTE),
  settlement: text(MAX_NAME),
  landmark: text(MAX_NOTE),
  person: ContactSchema,
  locks: v.array(v.picklist(WORLD_PARTS)),
});
export type MainWorld = v.InferOutput<typeof MainWorldSchema>;

export const StarSchema = v.object({
  id: StarId,
  name: Name,
  /** Its half of the length of each of its routes. */
  die: whole(1, 6),
  x: whole(0, MAP.width),
  y: whole(0, MAP.height),
  bodies: v.pipe(v.array(BodySchema), v.maxLength(2000)),
  /** Null in a subsector from before there were main worlds, until the referee asks for them. */
  mainWorld: v.optional(v.nullable(MainWorldSchema), null),
  hazard: text(MAX_NOTE),
  secret: text(MAX_NOTE),
  secretKnown: v.boolean(),
  revealed: v.boolean(),
  locked: v.boolean(),
});
export type Star = v.InferOutput<typeof StarSchema>;

export const RouteSchema = v.object({ from: StarId, to: StarId, lightYears: whole(1, MAX_LIGHT_YEARS) });
export type Route = v.InferOutput<typeof RouteSchema>;

export const WormholeSchema = v.object({
  from: StarId,
  to: StarId,
  natural: v.boolean(),
  oneWay: v.boolean(),
  toll: whole(0, MAX_TOLL),
  secret: v.boolean(),
});
export type Wormhole = v.InferOutput<typeof WormholeSchema>;

export const SubsectorSchema = v.object({
  name: Name,
  seed: text(MAX_NAME),
  stars: v.pipe(v.array(StarSchema), v.minLength(1), v.maxLength(MAX_STARS)),
  routes: v.array(RouteSchema),
  wormholes: v.array(WormholeSchema),
});
export type Subsector = v.InferOutput<typeof SubsectorSchema>;

export interface Link {
  from: string;
  to: string;
}

/** The same whichever way it runs: two stars share at most one route and one wormhole. */
export function linkId({ from, to }: Link): string {
  return [from, to].sort().join("");
}

export function starIn({ stars }: Subsector, id: string | undefined): Star | undefined {
  return stars.find((star) => star.id === id);
}

export function otherEnd({ from, to }: Link, star: string): string | null {
  return from === star ? to : to === star ? from : null;
}
