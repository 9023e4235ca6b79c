import { MAX_ARMOR } from "../../rules/combat/armor.ts";
import type { DamageDice } from "../../rules/dice/damage-dice.ts";
import type { Load } from "../../rules/inventory/slots.ts";
import type { ShipAbility, Size, Terrain } from "../../rules/ships/terms.ts";
import type { Ability, Condition, DamageType, Harm, Tag, WeaponForm } from "../../rules/terms.ts";
import type { OsrSource } from "./osr.ts";
import type { TravellerSource } from "./traveller.ts";

export const MAX_TEXT = 2 * 1024 * 1024;
export const MAX_BLOCKS = 2000;
/** The most attacks, ship's parts or other things that one block can have. */
export const MAX_ENTRIES = 100;
export const MAX_BLOCK_SCORE = 999;

export interface BlockAttack {
  name: string;
  /** `2d6` is `["d6", "d6"]`. */
  dice: string[];
  /** Added to the highest die. With no dice, it is flat damage. */
  bonus: number;
  blast: boolean;
  bulky: boolean;
  /** All but "blast". */
  tags: Tag[];
  form: WeaponForm;
  damageType: DamageType;
  save: Ability | null;
  inflicts: Condition | null;
  effect: string;
  description: string[];
}

/** A ship's gun or module. */
export interface BlockPart extends BlockAttack {
  /** Of the pack entry that it stands for; blank if there is none. */
  key: string;
  gun: boolean;
  count: number;
}

/** Anything else that an actor has. */
export interface BlockThing {
  name: string;
  type: "gear" | "talent" | "armor" | "fatigue";
  count: number;
  /** Null when only its name is known, which a pack entry may share. */
  made: { slots: number; armor: number; worn: boolean; uses: number; description: string[] } | null;
}

export const PROBLEM_KINDS = [
  "tooLong",
  "tooMany",
  "badJson",
  "notAnActor",
  "unread",
  "pageNumber",
  "brokenWord",
  "runTogether",
  "noName",
  "noHp",
  "twoValues",
  "repeated",
  "unknownScore",
  "capped",
  "badDice",
  "times",
  "sometimesDetachment",
  "unknownPart",
  "tooManyEntries",
  "scoresInNote",
  "doubtfulName",
  "pairedAttacks",
  "badRow",
] as const;
export type ProblemKind = (typeof PROBLEM_KINDS)[number];

export interface Problem {
  kind: ProblemKind;
  /** Counted from 1; 0 where the fault is the whole text's. */
  line: number;
  /** The words at fault. */
  text: string;
  /** An index into the blocks, or null. */
  block: number | null;
}

/** Takes note of a problem in what is being read. */
export type Report = (kind: ProblemKind, text: string) => void;

export interface StatBlock {
  type: "creature" | "character" | "starship" | "vehicle";
  /** Blank if the text gives none. */
  name: string;
  hp: number;
  armor: number;
  abilities: Partial<Record<Ability | ShipAbility, number>>;
  /** Whatever rolls damage dice. */
  attacks: BlockAttack[];
  /** Saves, flat damage and other abilities with no dice. */
  specials: BlockAttack[];
  parts: BlockPart[];
  things: BlockThing[];
  detachment: boolean;
  machine: boolean;
  immune: Harm[];
  resistant: Harm[];
  vulnerable: Harm[];
  numberAppearing: string;
  size: Size;
  terrain: Terrain;
  /** As printed. A ship works out its own. */
  load: Load | null;
  price: number;
  fuel: number;
  passengers: number;
  credits: number;
  background: string;
  /** Paragraphs of plain text. */
  description: string[];
  notes: string[];
  /** The scores that the text does not give, and that are the blank creature's. Absent if there are none. */
  assumed?: string[];
  /** The numbers of another game that it was converted from. */
  source: TravellerSource | OsrSource | null;
}

export function blockAttack(fields: Partial<BlockAttack> = {}): BlockAttack {
  return {
    name: "",
    dice: [],
    bonus: 0,
    blast: false,
    bulky: false,
    tags: [],
    form: "melee",
    damageType: "kinetic",
    save: null,
    inflicts: null,
    effect: "",
    description: [],
    ...fields,
  };
}

/** The book's blank creature, less its attack, with whatever differs from that. */
export function statBlock(fields: Partial<StatBlock> = {}): StatBlock {
  return {
    type: "creature",
    name: "",
    hp: 3,
    armor: 0,
    abilities: { str: 10, dex: 10, wil: 10 },
    attacks: [],
    specials: [],
    parts: [],
    things: [],
    detachment: false,
    machine: false,
    immune: [],
    resistant: [],
    vulnerable: [],
    numberAppearing: "",
    size: "small",
    terrain: "land",
    load: null,
    price: 0,
    fuel: 0,
    passengers: 0,
    credits: 0,
    background: "",
    description: [],
    notes: [],
    source: null,
    ...fields,
  };
}

export function isShipBlock({ type }: Pick<StatBlock, "type">): boolean {
  return type === "starship" || type === "vehicle";
}

export function limitOf(score: string): number {
  return score === "armor" ? MAX_ARMOR : MAX_BLOCK_SCORE;
}

export function diceFields({ dice, bonus }: DamageDice): Pick<BlockAttack, "dice" | "bonus"> {
  return { dice: dice.map((faces) => `d${faces}`), bonus };
}

export function damageOf({ dice, bonus }: Pick<BlockAttack, "dice" | "bonus">): DamageDice | null {
  return dice.length > 0 || bonus > 0 ? { dice: dice.map((die) => Number(die.slice(1))), bonus } : null;
}
