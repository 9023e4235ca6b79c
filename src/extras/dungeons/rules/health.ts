import { sum } from "../../../rules/dice/formula.ts";
import { gainsBy } from "./levels.ts";
import type { Ability } from "./terms.ts";

export const HARDY_HP = 6;

/** The source has no maximum. Ours is the best roll so far, and gives a token's bar its length. */
export interface Hp {
  value: number;
  max: number;
}

export function hitDice(con: number, level: number, tended = false): number {
  return 1 + con + gainsBy(level).hitDice + Number(tended);
}

export function hpFrom(dice: readonly number[], abilities: readonly Ability[]): number {
  return sum(dice) + (abilities.includes("hardy") ? HARDY_HP : 0);
}

export function afterRest({ value, max }: Hp, rolled: number): Hp {
  return { value: Math.max(value, rolled), max: Math.max(max, rolled) };
}

/** Hardy counts from the moment it is taken, and giving it up fells nobody. */
export function withHardy({ value, max }: Hp, taken: boolean): Hp {
  const shift = (hp: number): number => (taken ? hp + HARDY_HP : Math.max(hp - HARDY_HP, Math.min(hp, 1)));
  return { value: shift(value), max: shift(max) };
}

/** The HP that a blow takes. */
export function hpLost(damage: number, armor: number, hp: number): number {
  return Math.min(hp, Math.max(0, damage - armor));
}

export function afterUndo({ value, max }: Hp, lost: number): number {
  return Math.max(value, Math.min(max, value + lost));
}
