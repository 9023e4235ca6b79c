/** An old-school block's attacks, whose names and dice may stand in two fields. */
import { sum } from "../../rules/dice/formula.ts";
import { readAttacks } from "./attacks.ts";
import type { BlockAttack, StatBlock, Report } from "./block.ts";
import { kindOf } from "./kinds.ts";
import { fold, WORD_TERMS } from "./lexicon.ts";
import { balanced, clausesOf, tokenise } from "./tokens.ts";

const LEAST_ARMED_DIE = 6;

const WEAPON =
  /\b(weapons?|\w*sword|dagger|knife|spear|\w*axe|warhammer|halberd|scimitar|rapier|club|mace|staff|sling|(short|long|cross)?bow|javelin|dart|arm[ai]|spada|pugnale|coltello|lancia|ascia|clava|mazza|bastone|fionda|arco|balestra)\b/;

export function namesWeapon(text: string): boolean {
  return WEAPON.test(fold(text));
}

/** "2-8" is 2d4, and "2-7" is d6+1. */
function rangeAsDice(range: string, least: number, most: number): string {
  const isDie = (faces: number): boolean => [2, 3, 4, 6, 8, 10, 12, 20].includes(faces);
  return least > 0 && isDie(most / least)
    ? `${least}d${most / least}`
    : isDie(most - least + 1)
      ? `1d${most - least + 1}+${least - 1}`
      : range;
}

/** Bonuses to hit and ranges mean nothing here. */
function withoutToHit(text: string): string {
  return text
    .replace(/^[+-]\d+ /, "")
    .replace(/ \((?:close|near|far)(?:\/(?:near|far))?\)/gi, "")
    .replace(/(?<=\p{L}) [+-]\d+(?: (?:melee|ranged|missile(?: fire)?))?(?= \(|,| or | and |$)/giu, "")
    .replace(/(d\d+) ?(hp|pf)\b/gi, "$1")
    .replace(/(^|, |or |and |; )1 (?![x×] |(?:damage|dmg|point|hp)\b)(?=\p{L})/gu, "$1");
}

/** "3 (2 claws, 1 bite)" and "claw/claw/bite" as names, each with how many of the damages are its own. */
function namesIn(text: string): { name: string; count: number }[] {
  const listed = text.replace(/(?<=^| or | o )\d+(?: or \d+)? ?\(([^()]*)\)(?=$| or | o )/g, "$1");
  return withoutToHit(listed)
    .split(/[,/+;]| (?:or|o|and) /)
    .map((each) => each.trim().replace(/^1 (?![x×] )/, ""))
    .filter((name) => /\p{L}/u.test(name))
    .map((name) => ({ name: name.replace(/^\d+ ?[x×] /, ""), count: Number(/^\d+/.exec(name)?.[0] ?? 1) }));
}

const sameDamage = (a: BlockAttack, b: BlockAttack | undefined): boolean =>
  String([a.dice, a.bonus]) === String([b?.dice, b?.bonus]);

/** Gives the damages their names, in order. "2 claws" takes two of them if there are enough. */
function pair(names: ReturnType<typeof namesIn>, attacks: BlockAttack[]): BlockAttack[] | null {
  const spread = sum(names.map(({ count }) => count)) === attacks.length;
  if (!spread && names.length !== attacks.length) return null;
  const left = [...attacks];
  return names.flatMap(({ name, count }) => {
    const own = left.splice(0, spread ? count : 1);
    return own.filter((each, at) => !sameDamage(each, own[at - 1])).map((each) => ({ ...each, name, ...kindOf(name) }));
  });
}

export function readOsrAttacks(named: string, damage: string, block: StatBlock, report: Report): void {
  const written = withoutToHit(
    damage.replace(/(?<![\dd+])(\d{1,2})[-–](\d{1,2})(?![\dd])/g, (range, least: string, most: string) =>
      rangeAsDice(range, Number(least), Number(most)),
    ) || named,
  )
    .replace(/(?<=\d) ?\/ ?(?=\d*d\d)/g, ", ")
    .replace(/(?<=^[\dd+, ]+) (?:or|o) (?=\d*d\d[\dd+, ]*$)/, ", ")
    .replace(/ (or|o) (by weapon|per arma|come arma)/gi, "")
    .replace(/(?<=\p{L}) \+ (?![^()]*\))/gu, ", ");
  if (WORD_TERMS.read(written) === "none") return;
  readAttacks(clausesOf(balanced(tokenise(written))), block, report);
  const { attacks } = block;
  const names = damage ? namesIn(named) : [];
  // A damage with no name has been given that of the one before it.
  const unnamed = attacks.map((each, at) => (at === 0 ? each.name === "" : each.name === attacks[at - 1]?.name));
  const paired = unnamed.every(Boolean) && pair(names, attacks);
  if (paired) block.attacks = paired;
  else if (names.length > 0 && unnamed.some(Boolean)) {
    for (const [at, each] of attacks.entries()) if (unnamed[at]) each.name = names[at]?.name ?? each.name;
    if (names.length !== attacks.length) report("pairedAttacks", `${named}: ${damage}`);
  }
  for (const each of block.attacks) {
    const small = each.dice.every((die) => Number(die.slice(1)) < LEAST_ARMED_DIE);
    if (namesWeapon(each.name) && small) Object.assign(each, { dice: [`d${LEAST_ARMED_DIE}`], bonus: 0 });
  }
}
