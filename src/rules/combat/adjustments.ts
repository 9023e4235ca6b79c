import type { Stance } from "../dice/stance.ts";
import { MAX_ARMOR } from "./armor.ts";

/** What a rule from outside the book does to one strike against one target. */
export interface Adjustment {
  /** The target's place in the attack. */
  volley: number;
  /** A language key, or else plain text. */
  label: string;
  /** It lies in the target, and is not named to those who may not observe that. */
  secret: boolean;
  stance: Stance;
  damage: number;
  armor: number;
  /** The faces of a die that is taken off the damage; 0 for none. */
  softens: number;
}

export function adjustmentsOf(strike: { adjustments?: readonly Adjustment[] }, volley: number): Adjustment[] {
  return strike.adjustments?.filter((each) => each.volley === volley) ?? [];
}

export function adjustedArmor(armor: number, adjustments: readonly Adjustment[], cap = MAX_ARMOR): number {
  return Math.max(
    0,
    Math.min(
      cap,
      adjustments.reduce((total, each) => total + each.armor, armor),
    ),
  );
}

/** A roll less what softens it. One that would get past the armor still does, by 1. */
export function softenedRoll(roll: number, armor: number, points: number): number {
  return Math.max(roll - points, Math.min(roll, armor + 1));
}
