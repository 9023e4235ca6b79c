import * as v from "valibot";

/** The classes, in the order of the loot table's columns. */
export const CLASSES = ["warrior", "rogue", "wizard", "priest"] as const;
export type ClassKey = (typeof CLASSES)[number];

export const LOCATIONS = 100;
export const LOOT_ROWS = 14;
export const MAX_TEXT = 300;

const upTo = (max: number, min = 1) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const text = v.pipe(v.string(), v.maxLength(MAX_TEXT));
const seat = v.picklist(CLASSES);
const d6 = upTo(6);

/** The number of the scene that the mover saw, so that a late click never lands in the next one. */
const scene = upTo(LOCATIONS, 0);

const LootSchema = v.object({ column: seat, row: upTo(LOOT_ROWS) });
export type Loot = v.InferOutput<typeof LootSchema>;

/** A move names the value that it wants and never a difference, so making it twice is making it once. */
export const MoveSchema = v.variant("type", [
  v.object({ type: v.literal("sit"), seat, user: text, name: text }),
  v.object({ type: v.literal("stand"), seat }),
  v.object({ type: v.literal("reveal"), scene, location: upTo(LOCATIONS) }),
  v.object({ type: v.literal("hint"), scene, die: d6 }),
  v.object({ type: v.literal("danger"), scene, text }),
  v.object({ type: v.literal("roll"), scene, seat, die: d6, idea: text, inClass: v.boolean(), withLoot: v.boolean() }),
  v.object({ type: v.literal("bonus"), scene, seat, bonus: v.picklist(["inClass", "withLoot"]), on: v.boolean() }),
  v.object({ type: v.literal("raise"), scene, to: upTo(LOCATIONS) }),
  v.object({ type: v.literal("refill"), scene, left: upTo(LOCATIONS, 0) }),
  v.object({ type: v.literal("award"), scene, seat }),
  v.object({ type: v.literal("search"), scene, die: d6 }),
  v.object({ type: v.literal("take"), scene, loot: LootSchema }),
  v.object({ type: v.literal("lose"), scene, loot: v.nullable(LootSchema) }),
]);
export type Move = v.InferOutput<typeof MoveSchema>;
