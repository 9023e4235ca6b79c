import { type Formula, parseFormula, sum, totalOf, facesOf } from "../dice/formula.ts";
import { SAVE_DIE } from "../dice/saves.ts";
import { type Dice, pickOne, rollMany, type Seed, seededDice } from "../dice/seeded.ts";
import { mayAwaken, talentsEarned } from "../psionics/awakening.ts";
import { drawFrom, type Row, type Table, type Tables } from "../tables/table.ts";
import type { Ability } from "../terms.ts";

export const SPACER_KINDS = ["character", "assistant", "npc"] as const;
export type SpacerKind = (typeof SPACER_KINDS)[number];

export const GENDERS = ["female", "male", "neutral"] as const;

/** `count` dice of `faces`, times `factor`, plus `bonus`. */
export const NUMBER_FIELDS = {
  str: { count: 3, faces: 6, factor: 1, bonus: 0 },
  dex: { count: 3, faces: 6, factor: 1, bonus: 0 },
  wil: { count: 3, faces: 6, factor: 1, bonus: 0 },
  hp: { count: 1, faces: 6, factor: 1, bonus: 0 },
  age: { count: 2, faces: 20, factor: 1, bonus: 10 },
  credits: { count: 3, faces: 6, factor: 100, bonus: 0 },
  wage: { count: 1, faces: 3, factor: 1, bonus: 0 },
  awakening: { count: 1, faces: SAVE_DIE, factor: 1, bonus: 0 },
};
export type NumberField = keyof typeof NUMBER_FIELDS;

/** The table behind each trait. */
export const TRAIT_TABLES = {
  species: "species",
  speciesAbility: "species-abilities",
  background: "background",
  homeworld: "homeworld",
  talent: "talents",
  clothing: "clothing",
  virtue: "virtue",
  vice: "vice",
  misfortune: "misfortune",
};

export const GEAR_TABLES = {
  armor: "starting-armor",
  weapon: "starting-weapon",
  tech: "starting-tech",
  gear: "starting-gear",
};

/** Rolled only when asked for, since the whole crew has one ship. */
export const RIDE_TABLES = { vehicle: "starting-vehicle", starship: "starting-starship" };
export type Ride = keyof typeof RIDE_TABLES;

export const TALENT_TABLE = "psionic-talents";
export const MAX_TALENTS = 20;

/** Every table that making a spacer can need. */
export const CREATION_TABLES = [
  ...Object.values({ ...TRAIT_TABLES, ...GEAR_TABLES }),
  ...["human", "alien"].flatMap((origin) => [
    ...GENDERS.map((each) => `${origin}-${each}-names`),
    `${origin}-surnames`,
  ]),
  TALENT_TABLE,
];

/** What one field of a draft holds. */
export interface Entry {
  text: string;
  /** The key of its row. */
  key: string;
  /** The score, or the credits that a row gives. */
  number: number;
  /** The UUID of the thing that it gives. */
  link: string | null;
  /** Empty if it was picked or typed. */
  results: number[];
}

export function entry(fields: Partial<Entry>): Entry {
  return { text: "", key: "", number: 0, link: null, results: [], ...fields };
}

/** Dice that are summed, less so many of the lowest. */
export interface CreationDice extends Formula {
  dropped: number;
}

/** Reads a formula, or one kind of die with its lowest dropped, as in `4d6kh3` or `4d6dl1`. */
export function parseCreationDice(text: string): CreationDice | null {
  const [, dice = text, way = "", count] = /^(\d+d\d+)\s*(kh?|dl?)(\d+)$/i.exec(text.trim()) ?? [];
  const formula = parseFormula(dice);
  if (!formula) return null;
  const dropped = !way ? 0 : /^k/i.test(way) ? formula.dice.length - Number(count) : Number(count);
  return !way || (dropped >= 0 && dropped < formula.dice.length) ? { ...formula, dropped } : null;
}

export function creationTotal({ dropped, ...formula }: CreationDice, results: readonly number[]): number {
  return totalOf(formula, results) - sum(results.toSorted((a, b) => a - b).slice(0, dropped));
}

/** All that decides a draft. */
export interface Wishes {
  seed: Seed;
  kind: SpacerKind;
  /** With an archetype, no gear is rolled. */
  archetype: boolean;
  rides?: readonly Ride[];
  /** How often each field has been rerolled. */
  rerolls: Partial<Record<string, number>>;
  /** The fields that were picked, typed or locked. */
  fixed: Partial<Record<string, Entry>>;
  swap: readonly [Ability, Ability] | null;
  /** The house rules' dice, where they differ from the book's. */
  formulas?: Partial<Record<NumberField, CreationDice>>;
}

export function wishesFor(seed: Seed, kind: SpacerKind = "character"): Wishes {
  return { seed, kind, archetype: false, rerolls: {}, fixed: {}, swap: null };
}

/** The entries by field, in the order rolled. A field that does not apply is absent. */
export type Draft = Partial<Record<string, Entry>>;

export interface Drafting {
  draft: Draft;
  /** What each field that comes from a list could be instead. */
  options: Partial<Record<string, Entry[]>>;
}

/** Only these two are not aliens. */
export function isAlien({ key }: Entry): boolean {
  return key !== "human" && key !== "transhuman";
}

/** The field whose roll an ability shows, once two are swapped. */
export function swapped(field: string, swap: Wishes["swap"]): string {
  return field === swap?.[0] ? swap[1] : field === swap?.[1] ? swap[0] : field;
}

function entriesOf({ text, key, credits = 0, links }: Row): Entry[] {
  return (links.length > 0 ? links : [null]).map((link) => entry({ text, key, number: credits, link }));
}

function optionsOf({ rows }: Table): Entry[] {
  return [...new Map(rows.flatMap(entriesOf).map((each) => [each.link ?? each.text, each])).values()];
}

function isSame(a: Entry, b: Entry): boolean {
  return (a.link ?? a.text) === (b.link ?? b.text);
}

function drawEntry(table: Table, dice: Dice): Entry {
  const { row, results } = drawFrom(table, dice);
  return entry({ ...pickOne(dice, entriesOf(row)), results });
}

/** A customised table may favour a few rows, so after this many repeats one of the rest is simply picked. */
const REDRAWS = 50;

/** Rolls a spacer. `simpleWeapons` are the d6 weapons that an assistant or an NPC may carry. */
export function draftSpacer(wishes: Wishes, tables: Tables, simpleWeapons: Entry[]): Drafting {
  const { seed, kind, rerolls, fixed, swap } = wishes;
  const { draft, options }: Drafting = { draft: {}, options: {} };
  const diceFor = (field: string): Dice => seededDice(seed, field, rerolls[field] ?? 0);
  const fill = (field: string, roll: (dice: Dice) => Entry, source = field): Entry =>
    (draft[field] = fixed[source] ?? roll(diceFor(source)));
  const number = (field: NumberField): number => {
    const { count, faces, factor, bonus } = NUMBER_FIELDS[field];
    const roll = (dice: Dice): Entry => {
      const own = wishes.formulas?.[field];
      const results = own ? facesOf(own).map((sides) => dice(sides)) : rollMany(dice, count, faces);
      return entry({ number: own ? creationTotal(own, results) : sum(results) * factor + bonus, results });
    };
    return fill(field, roll, swapped(field, swap)).number;
  };
  const drawn = (field: string, key: string): Entry => {
    options[field] = optionsOf(tables(key));
    return fill(field, (dice) => drawEntry(tables(key), dice));
  };
  const picked = (field: string, choices: Entry[]): Entry => {
    options[field] = choices;
    return fill(field, (dice) => {
      const face = dice(Math.max(choices.length, 1));
      return entry({ ...choices[face - 1], results: [face] });
    });
  };

  const [, , wil = 0] = (["str", "dex", "wil", "hp", "age"] as const).map(number);
  number(kind === "assistant" ? "wage" : "credits");

  const alien = isAlien(drawn("species", TRAIT_TABLES.species));
  for (const [trait, key] of Object.entries(TRAIT_TABLES)) {
    if (trait !== "species" && (alien || trait !== "speciesAbility")) drawn(trait, key);
  }
  const origin = alien ? "alien" : "human";
  const genders = GENDERS.map((key) => entry({ key, text: key }));
  drawn("firstName", `${origin}-${picked("gender", genders).key}-names`);
  drawn("surname", `${origin}-surnames`);

  if (kind !== "character") {
    picked("simpleWeapon", simpleWeapons);
    return { draft, options };
  }
  if (!wishes.archetype) for (const [field, key] of Object.entries(GEAR_TABLES)) drawn(field, key);
  for (const ride of wishes.rides ?? []) drawn(ride, RIDE_TABLES[ride]);

  const all = optionsOf(tables(TALENT_TABLE));
  const earned = mayAwaken(wil) ? talentsEarned(wil, number("awakening")) : 0;
  const fields = Array.from({ length: Math.min(earned, all.length, MAX_TALENTS) }, (_, index) => `psionic${index + 1}`);
  for (const field of fields) {
    const others = fields.flatMap((other) => (other === field ? [] : (draft[other] ?? fixed[other] ?? [])));
    const isFree = (talent: Entry): boolean => !others.some((other) => isSame(other, talent));
    const roll = (dice: Dice): Entry => {
      for (let tries = 0; tries < REDRAWS; tries++) {
        const talent = drawEntry(tables(TALENT_TABLE), dice);
        if (isFree(talent)) return talent;
      }
      return entry({ ...pickOne(dice, all.filter(isFree)) });
    };
    // If a talent is picked twice, the second is rolled instead.
    const chosen = fixed[field];
    const repeated = chosen?.text && fields.some((other) => draft[other] && isSame(draft[other], chosen));
    draft[field] = chosen && !repeated ? chosen : roll(diceFor(field));
    options[field] = all;
  }
  return { draft, options };
}

export function nameIn({ firstName, surname }: Draft): string {
  return [firstName?.text, surname?.text].join(" ").trim();
}

/** The rolled credits, and those that the gear gives. */
export function creditsIn(draft: Draft): number {
  return sum(["credits", ...Object.keys(GEAR_TABLES)].map((field) => draft[field]?.number ?? 0));
}
