import { SAVE_DIE } from "../dice/saves.ts";
import { hash } from "../hash.ts";

/** The solo supplement's lone spacer. */
export const LONE_HP = 6;

/** It is added to their damage, and taken off their saves. */
export const LONE_DIE = 4;

/** A card is worked out again at each change, so the strike's random id decides the die. */
export const loneDieOf = (strike: string): number => (Math.abs(hash(strike)) % LONE_DIE) + 1;

/** House: a natural 1 or 20 stands, and no other roll becomes one. */
export function lessLoneDie(results: readonly number[], die: number): number[] {
  return results.map((result) => (result === 1 || result === SAVE_DIE ? result : Math.max(2, result - die)));
}
