import type { Ability, Condition } from "../terms.ts";
import type { Pool } from "./change.ts";

/** What a score of 0 means. */
export const CONDITION_AT_ZERO = {
  str: "dead",
  dex: "paralysed",
  wil: "delirious",
} as const satisfies Record<Ability, Condition>;

/** The score in play. The stored value may be negative while a bonus covers it. */
export function effectiveScore(stored: number, bonus: number, spent = 0): number {
  return Math.max(0, stored + bonus - spent);
}

/** The value to store so that the score in play is `effective`. */
export function storedScore(effective: number, bonus: number, spent = 0): number {
  return effective - bonus + spent;
}

/** Losing a bonus never takes a score below 1: the stored value once the bonus has gone from `before` to `after`. */
export function storedAfterBonusChange(stored: number, before: number, after: number): number {
  return stored + before > 0 ? Math.max(stored, 1 - after) : 0 - after;
}

/** A pool under a new maximum: a full one stays full, and no other goes above it. */
export function withMaximum(pool: { value: number; max: number }, max: number): { value: number; max: number } {
  return { value: pool.value === pool.max ? max : Math.min(pool.value, max), max };
}

/** WIL that is typed back in is first the WIL that was spent, and no more stays spent than the maximum leaves room for. */
export function spentAfterEdit(spent: number, before: number, after: { value: number; max: number }): number {
  return Math.max(0, Math.min(spent - Math.max(0, after.value - before), after.max - after.value));
}

/**
 * A pool as Active Effects have left it, in whole points. What they add to its value alone also counts for its maximum,
 * as an implant's bonus does, so that healing neither stores the bonus nor stops short of it.
 */
export function poolInPlay(prepared: Pool, stored: Pool, floor = 0): Pool {
  const value = Math.round(prepared.value);
  const [onValue, onMax] = [value - stored.value, Math.round(prepared.max) - stored.max];
  const followsValue = onMax === 0 || (onValue * onMax > 0 && Math.abs(onValue) > Math.abs(onMax));
  return { value: Math.max(floor, value), max: Math.max(0, stored.max + (followsValue ? onValue : onMax)) };
}

/** The stored value once an effect has gone: no higher than the pool now allows, and no lower than `floor` in play. */
export function storedAfterEffect(stored: Pool, inPlay: Pool, floor: number, otherBonus = 0): number {
  const onValue = inPlay.value - stored.value;
  const ceiling = Math.max(stored.max, inPlay.max - onValue);
  // A penalty that is still in force is no reason to raise what is stored.
  return Math.min(ceiling, Math.max(stored.value, floor - otherBonus - Math.max(0, onValue)));
}
