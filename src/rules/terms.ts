/** The book's vocabularies. Stored data uses these words, so none may be renamed or dropped. */

/** One of the book's words, or the key of one that a referee or a module has added. */
export type Open<Word extends string> = Word | (string & Record<never, never>);

/** The characters in a name. A longer one that is already stored still opens. */
export const MAX_NAME = 200;

export const ABILITIES = ["str", "dex", "wil"] as const;
export type Ability = (typeof ABILITIES)[number];

export const DAMAGE_TYPES = ["kinetic", "crushing", "energy", "mental"] as const;
export type DamageType = Open<(typeof DAMAGE_TYPES)[number]>;

/** What a being can be immune to. */
export const HARMS = [...DAMAGE_TYPES, "poison", "atmosphere"] as const;
export type Harm = Open<(typeof HARMS)[number]>;

/** "bulky" is absent: it follows from an item's slots. */
export const TAGS = [
  "blast",
  "clumsy",
  "enhanced",
  "hidden",
  "recoilless",
  "sealed",
  "silent",
  "stun",
  "weaponized",
  "gravchute",
  "electronics-only",
  "ai-controlled",
  "poison",
  "crusher",
  "camouflage",
  "invisibility",
  "identified-user-only",
  "hud",
  "swarm",
] as const;
export type Tag = Open<(typeof TAGS)[number]>;

export const CONDITIONS = [
  "critical",
  "stabilised",
  "stunned",
  "poisoned",
  "cowed",
  "deprived",
  "paralysed",
  "delirious",
  "routed",
  "stimulated",
  "invisible",
  "dead",
] as const;
export type Condition = Open<(typeof CONDITIONS)[number]>;

/** A "special" is a creature's ability; an "accessory" (a silencer, arrows) makes no attack; "turret" and "forward" are a ship's guns. */
export const WEAPON_FORMS = [
  "melee",
  "thrown",
  "bow",
  "pistol",
  "rifle",
  "support",
  "turret",
  "forward",
  "special",
  "accessory",
] as const;
export type WeaponForm = (typeof WEAPON_FORMS)[number];

/** What an attachment goes on, or what a holder takes. */
export const MOUNTS = [
  "any-weapon",
  "melee-weapon",
  "ranged-weapon",
  "ranged-projectile-weapon",
  "rifle-or-support-weapon",
  "grenade",
  "high-tech-armor",
  "sealed-armor",
] as const;
export type Mount = (typeof MOUNTS)[number];

/** House: what a poison does. One paralyses for 1d6 hours, and the other kills in 10 minutes unless it is treated. */
export const VENOMS = ["paralysing", "lethal"] as const;
export type Venom = (typeof VENOMS)[number];

export const LOCATIONS = ["hands", "body", "pack"] as const;
export type Location = (typeof LOCATIONS)[number];

export const WIL_COST_KINDS = ["fixed", "dice", "per-unit", "half-base"] as const;
export const WIL_COST_UNITS = ["use", "night", "minute", "km"] as const;

export const LIFESTYLES = ["poor", "low", "average", "good", "high", "rich", "royal"] as const;
export type Lifestyle = (typeof LIFESTYLES)[number];

/** What an implant can be set off to give. */
export const IMPLANT_BOOSTS = ["stimulated", "invisible"] as const satisfies Condition[];

/**
 * Besides an attack: a kit's healing, Mending, a talent that changes no number, and the hacking, overload or
 * malfunction of an implant. An "effect" does only what its item's effects say.
 */
export const STRIKE_KINDS = ["attack", "heal", "mend", "talent", "overload", "effect"] as const;
export type StrikeKind = (typeof STRIKE_KINDS)[number];

export const SITE_KINDS = ["wreck", "station", "base", "ruin", "trek"] as const;
export type SiteKind = (typeof SITE_KINDS)[number];

export function isOneOf<T extends string>(words: readonly T[], value: unknown): value is T {
  return words.some((word) => word === value);
}
