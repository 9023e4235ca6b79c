export const ATTRIBUTES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const MAX_ATTRIBUTE = 3;

export const SKILLS = [
  "athletics",
  "awareness",
  "deception",
  "decipher",
  "heal",
  "leadership",
  "lore",
  "stealth",
  "survival",
] as const;
export type Skill = (typeof SKILLS)[number];

export const CLASSES = ["fighter", "thief", "cleric", "wizard", "ranger", "custom"] as const;
export type ClassKey = (typeof CLASSES)[number];

export const ABILITIES_OF = {
  fighter: ["skirmish", "slay", "tough", "hardy"],
  thief: ["backstab", "lucky", "reflexes", "tinker"],
  cleric: ["bless", "cure", "turn", "vision"],
  wizard: ["summon", "cantrips", "command", "ritual"],
  ranger: ["pet", "scout", "volley", "wild"],
} as const;

export const ABILITIES = Object.values(ABILITIES_OF).flat();
export type Ability = (typeof ABILITIES)[number];

/** House: the source says that these may be attempted, but not with which attribute. */
export const ATTEMPTS: Partial<Record<Ability, Attribute>> = {
  tinker: "dex",
  cure: "wis",
  turn: "wis",
  command: "cha",
  ritual: "int",
  wild: "cha",
};

export const GEAR_KINDS = ["gear", "melee", "ranged", "armor", "shield"] as const;
export type GearKind = (typeof GEAR_KINDS)[number];

/** Which hand a weapon goes in. */
export const GRIPS = ["either", "main", "both"] as const;
export type Grip = (typeof GRIPS)[number];

/** The keys of the gear that a rule asks for. */
export type Supply = "rations" | "waterskin" | "quicksilver" | "holy-water";
