import { keepHighest, parseDamage } from "../dice/damage-dice.ts";
import { sum } from "../dice/formula.ts";
import { attackDice } from "../dice/stance.ts";
import { type Adjustment, adjustmentsOf } from "./adjustments.ts";
import { isRolled, type ItemEffect } from "./item-effects.ts";
import {
  isBlast,
  isHarmless,
  type Nature,
  type Strike,
  strikeBonus,
  strikeStance,
  type StrikeStance,
} from "./strike.ts";

/** Every die that an attack has rolled, by key. None is dropped, so changing target or stance back rerolls nothing. */
export type DicePool = Readonly<Record<string, number>>;

export interface Die {
  key: string;
  faces: number;
}

/** A target's place in an attack. A blast rolls its own dice for each volley; volley 0 is the main target. */
export interface Aim {
  volley: number;
  nature: Nature | null;
}

export interface RolledStrike<S extends Strike = Strike> extends StrikeStance {
  strike: S;
  /** A result of 0 means that the die is yet to be rolled. */
  dice: (Die & { result: number; kept: boolean })[];
  adjustments: (Adjustment & { softened: number })[];
  effects?: { effect: ItemEffect; results: number[]; points: number }[];
  bonus: number;
  total: number;
  harmless: boolean;
  /** This strike's total is the one that counts. */
  kept: boolean;
}

export interface Volley<S extends Strike = Strike> {
  strikes: RolledStrike<S>[];
  /** The damage before armor; null if nothing here deals any to this target. */
  roll: number | null;
}

function diceOf(strike: Strike, { volley, nature }: Aim): Die[] {
  const seen = new Map<number, number>();
  return attackDice(strike.damage?.dice ?? [], strikeStance(strike, nature, volley).stance, strike.asPrinted).map(
    (faces) => {
      const nth = seen.get(faces) ?? 0;
      seen.set(faces, nth + 1);
      return { key: `${strike.id}_${isBlast(strike) ? volley : 0}_d${faces}_${nth}`, faces };
    },
  );
}

function softeningKey(strike: Strike, { volley }: Aim, index: number): string {
  const softening = adjustmentsOf(strike, volley).map(({ softens }) => softens);
  // The die is not keyed by its place among all the adjustments, or adding another would reroll it.
  const nth = softening.slice(0, index).filter((faces) => faces === softening[index]).length;
  return `${strike.id}_${volley}_s${softening[index]}_${nth}`;
}

function softeningDice(strike: Strike, aim: Aim): Die[] {
  return adjustmentsOf(strike, aim.volley)
    .map(({ softens }, index) => ({ key: softeningKey(strike, aim, index), faces: softens }))
    .filter(({ faces }) => faces > 0);
}

/** An effect's dice are rolled with the attack's, so that a save or an Undo rerolls nothing. */
export function effectDice(strike: Strike, { volley }: Aim, index: number): Die[] {
  const effect = strike.effects?.[index];
  const dice = (effect && isRolled(effect) && parseDamage(effect.dice)?.dice) || [];
  return dice.map((faces, nth) => ({ key: `${strike.id}_${isBlast(strike) ? volley : 0}_e${index}_${nth}`, faces }));
}

function rolledEffects(strike: Strike, aim: Aim, pool: DicePool): RolledStrike["effects"] {
  return strike.effects?.map((effect, index) => {
    const results = effectDice(strike, aim, index).map(({ key }) => pool[key] ?? 0);
    const counted = effect.result === "damage" ? results : [sum(results)];
    return { effect, results, points: isRolled(effect) ? keepHighest(counted, parseDamage(effect.dice)?.bonus) : 0 };
  });
}

/** A single shot that joins a blast reaches the main target alone. */
function reaching<S extends Strike>(strikes: readonly S[], volley: number): readonly S[] {
  return volley > 0 && strikes.some(isBlast) ? strikes.filter(isBlast) : strikes;
}

/** The dice that these strikes still have to roll against these targets. */
export function missingDice(strikes: readonly Strike[], aims: readonly Aim[], pool: DicePool): Die[] {
  const all = (aims.length > 0 ? aims : [{ volley: 0, nature: null }]).flatMap((aim) =>
    reaching(strikes, aim.volley).flatMap((strike) => [
      ...diceOf(strike, aim),
      ...softeningDice(strike, aim),
      ...(strike.effects ?? []).flatMap((_, index) => effectDice(strike, aim, index)),
    ]),
  );
  return [...new Map(all.map((die) => [die.key, die])).values()].filter((die) => !shows(die, pool[die.key]));
}

function shows(die: Die, result: number | undefined): result is number {
  return result !== undefined && Number.isInteger(result) && result >= 1 && result <= die.faces;
}

/** Adds results for the wanted dice. One that its die cannot show, or that was not wanted, is left out. */
export function addDice(pool: DicePool, wanted: readonly Die[], results: DicePool): DicePool {
  const added = { ...pool };
  for (const die of wanted) {
    const result = results[die.key];
    if (shows(die, result)) added[die.key] = result;
  }
  return added;
}

/**
 * Each strike keeps its highest die and adds its own bonus; of several strikes, the highest total counts. Healing and
 * ability loss are not damage, so their dice are summed.
 */
export function resolveVolley<S extends Strike>(strikes: readonly S[], aim: Aim, pool: DicePool): Volley<S> {
  const rolled = reaching(strikes, aim.volley).map((strike): RolledStrike<S> => {
    const dice = diceOf(strike, aim).map((die) => {
      const result = pool[die.key];
      return { ...die, result: shows(die, result) ? result : 0 };
    });
    const results = dice.map((die) => die.result);
    const highest = results.indexOf(Math.max(...results));
    const adjustments = adjustmentsOf(strike, aim.volley);
    const bonus = strikeBonus(strike) + sum(adjustments.map(({ damage }) => damage));
    const summed = strike.kind === "heal" || strike.loses !== null;
    return {
      ...strikeStance(strike, aim.nature, aim.volley),
      adjustments: adjustments.map((each, index) => ({
        ...each,
        softened: pool[softeningKey(strike, aim, index)] ?? 0,
      })),
      strike,
      ...(strike.effects?.length && { effects: rolledEffects(strike, aim, pool) }),
      dice: dice.map((die, index) => ({ ...die, kept: summed || index === highest })),
      bonus,
      total: keepHighest(summed ? [sum(results)] : results, bonus),
      harmless: aim.nature !== null && isHarmless(strike, aim.nature),
      kept: false,
    };
  });
  const [best] = rolled.filter((each) => each.strike.damage && !each.harmless).sort((a, b) => b.total - a.total);
  if (best) best.kept = true;
  return { strikes: rolled, roll: best?.total ?? null };
}

/** The lowest volley that no target has, so that a replaced target inherits the dice of the one it replaces. */
export function freeVolley(taken: readonly number[]): number {
  let volley = 0;
  while (taken.includes(volley)) volley += 1;
  return volley;
}

/** The die that says how many a blast catches, when nobody can tell: the attack's largest damage die. */
export function blastCountDie(strikes: readonly Strike[]): number | null {
  const faces = strikes.filter(isBlast).flatMap((strike) => strike.damage?.dice ?? []);
  return faces.length > 0 ? Math.max(...faces) : null;
}
