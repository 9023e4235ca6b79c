import { sum } from "../../../rules/dice/formula.ts";
import { pickOne, rollMany, type Dice } from "../../../rules/dice/seeded.ts";
import { gainsBy } from "./levels.ts";
import { attributeFrom } from "./rolls.ts";
import { ABILITIES, ABILITIES_OF, type Ability, type Attribute, type ClassKey, type Skill, SKILLS } from "./terms.ts";

export const STARTING_SILVER = 60;
export const STARTING_SPIRITS = 2;
const STARTING_ABILITIES = 2;

const SKILLS_OF: Record<ClassKey, Skill[]> = {
  fighter: ["athletics"],
  thief: ["stealth"],
  cleric: ["decipher", "heal"],
  wizard: ["lore"],
  ranger: ["survival"],
  custom: [],
};

/** What a class comes with, what it may choose from, and how many it has in all at the first level. */
export interface Menu<T> {
  given: readonly T[];
  offered: readonly T[];
  total: number;
}

export function skillMenu(classKey: ClassKey): Menu<Skill> {
  const given = SKILLS_OF[classKey];
  return { given, offered: SKILLS, total: classKey === "custom" ? 2 : given.length + 1 };
}

export function abilityMenu(classKey: ClassKey): Menu<Ability> {
  const offered = classKey === "custom" ? ABILITIES : ABILITIES_OF[classKey];
  return { given: classKey === "wizard" ? ["summon"] : [], offered, total: STARTING_ABILITIES };
}

export function satisfies<T>({ given, offered, total }: Menu<T>, chosen: readonly T[]): boolean {
  const counted = chosen.length === total && new Set(chosen).size === total;
  return counted && given.every((each) => chosen.includes(each)) && chosen.every((each) => offered.includes(each));
}

export function chooseAtRandom<T>({ given, offered, total }: Menu<T>, dice: Dice): T[] {
  const chosen = [...given];
  while (chosen.length < total) {
    const next = pickOne(
      dice,
      offered.filter((each) => !chosen.includes(each)),
    );
    if (next === undefined) break;
    chosen.push(next);
  }
  return chosen;
}

/** Choosing one too many drops the oldest choice, so that a draft is always complete. */
export function chooseInstead<T>({ given, offered, total }: Menu<T>, chosen: readonly T[], next: T): T[] {
  if (chosen.includes(next) || !offered.includes(next)) return [...chosen];
  const free = [...chosen.filter((each) => !given.includes(each)), next];
  return [...given, ...free.slice(given.length - total)];
}

export function perAttribute<T>(make: (attribute: Attribute) => T): Record<Attribute, T> {
  return { str: make("str"), dex: make("dex"), con: make("con"), int: make("int"), wis: make("wis"), cha: make("cha") };
}

export function rollAttributes(dice: Dice): Record<Attribute, number[]> {
  return perAttribute(() => rollMany(dice, 2, 6));
}

export function attributesFrom(rolled: Record<Attribute, readonly number[]>): Record<Attribute, number> {
  return perAttribute((attribute) => attributeFrom(sum(rolled[attribute])));
}

export interface Choices {
  skills: number;
  abilities: number;
  raises: number;
}

/** What an adventurer has still to choose. A negative number is that many too many. */
export function choicesDue(classKey: ClassKey, level: number, made: Choices): Choices {
  const gains = gainsBy(level);
  return {
    skills: skillMenu(classKey).total + gains.skills - made.skills,
    abilities: STARTING_ABILITIES + gains.abilities - made.abilities,
    raises: gains.raises - made.raises,
  };
}
