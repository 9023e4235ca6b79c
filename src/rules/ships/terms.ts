/** The closed vocabularies of vehicles and starships. Stored data uses these words. */
import type { Ability } from "../terms.ts";

export const SHIP_ABILITIES = ["int", "eng", "sys"] as const;
export type ShipAbility = (typeof SHIP_ABILITIES)[number];

/** A vehicle takes damage by the rule for people, with these in place of their abilities. */
export const SHIP_ABILITY_FOR = { str: "int", dex: "eng", wil: "sys" } as const satisfies Record<Ability, ShipAbility>;

export const SIZES = ["small", "medium", "large"] as const;
export type Size = (typeof SIZES)[number];

export const TERRAINS = ["land", "water", "air"] as const;
export type Terrain = (typeof TERRAINS)[number];

export const SEATS = ["pilot", "gunner", "engineer", "comms", "navigator"] as const;
export type Seat = (typeof SEATS)[number];

export const VEHICLE_SEATS: readonly Seat[] = ["pilot", "gunner", "engineer"];

/** The modules that a rule refers to. The rest are fiction. */
export const MODULE_ROLES = [
  "reactor",
  "sub-light",
  "odd-drive",
  "ecm",
  "point-defence",
  "torpedoes",
  "drones",
  "stealth",
  "sickbay",
  "ai",
  "self-destruct",
  "life-support",
  "stasis",
  "escape-pod",
  "secondary-reactor",
] as const;
export type ModuleRole = (typeof MODULE_ROLES)[number];

/** Worlds hold copies of these modules from before they had a rule, and so with no role. */
export const ROLES_BY_KEY: Partial<Record<string, ModuleRole>> = {
  "life-support": "life-support",
  "cryogenic-stasis-chambers": "stasis",
  "escape-pod": "escape-pod",
};

/** The six rows of the Effects table, in order. */
export const EFFECTS = ["module", "weapon", "fire", "engines", "breach", "controls"] as const;

/** "overload" is a module lost to overloading, which takes a slot until it is repaired. */
export const EFFECT_KINDS = [...EFFECTS, "overload"] as const;
export type EffectKind = (typeof EFFECT_KINDS)[number];

/** "off" and "rig" name a module or an Effect; a "rig" that names none is a hull point. */
export const TIMER_KINDS = ["engines", "weapons", "off", "rig", "dodged", "plot", "destruct", "evading"] as const;
export type TimerKind = (typeof TIMER_KINDS)[number];

export const CARGO_UNITS = ["t", "kg", "each"] as const;
export type CargoUnit = (typeof CARGO_UNITS)[number];

export const REPAIRABLE = ["hp", "armor", ...SHIP_ABILITIES] as const;
export type Repairable = (typeof REPAIRABLE)[number];

/** An ability of a person or, for a vehicle, the one that stands in its place. */
export function abilityOf(ability: Ability, vehicle: boolean): Ability | ShipAbility {
  return vehicle ? SHIP_ABILITY_FOR[ability] : ability;
}

/** How many sizes larger the first is. Smaller vehicles are more agile. */
export function sizeDifference(a: Size, b: Size): number {
  return SIZES.indexOf(a) - SIZES.indexOf(b);
}
