import type { Stance } from "./stance.ts";

export const SAVE_DIE = 20;

/** A save passes on a d20 at or under the score. 1 always passes and 20 always fails. */
export function passesSave(roll: number, score: number): boolean {
  return roll === 1 || (roll !== SAVE_DIE && roll <= score);
}

/** The chance of passing, from 0 to 1. */
export function saveChance(score: number, stance: Stance = "normal"): number {
  const once = Math.min(Math.max(score, 1), SAVE_DIE - 1) / SAVE_DIE;
  return stance === "impaired" ? once ** 2 : stance === "enhanced" ? 1 - (1 - once) ** 2 : once;
}

export function isCriticalFailure(roll: number): boolean {
  return roll === SAVE_DIE;
}

/** House: an impaired or enhanced save rolls two d20. */
export function saveDice(stance: Stance): number[] {
  return stance === "normal" ? [SAVE_DIE] : [SAVE_DIE, SAVE_DIE];
}

/** The d20 that counts: the worse (higher) when impaired, otherwise the better. */
export function keptSaveRoll(rolls: readonly number[], stance: Stance): number {
  return stance === "impaired" ? Math.max(...rolls) : Math.min(...rolls);
}

export interface RolledSave {
  roll: number;
  score: number;
}

/** House: the higher passing roll wins, and the defender must win outright. */
export function defenderWins(defender: RolledSave, attacker: RolledSave): boolean {
  if (!passesSave(defender.roll, defender.score)) return false;
  return !passesSave(attacker.roll, attacker.score) || defender.roll > attacker.roll;
}
