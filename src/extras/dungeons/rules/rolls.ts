import { sum } from "../../../rules/dice/formula.ts";

/** `costly` is the partial success that a skill makes of a failure. */
export type Outcome = "failure" | "costly" | "partial" | "success" | "critical";

export interface Attempt {
  dice: readonly number[];
  modifier: number;
  skilled?: boolean;
  lucky?: boolean;
}

export function totalOf({ dice, modifier }: Attempt): number {
  return sum(dice) + modifier;
}

export function outcomeOf(attempt: Attempt): Outcome {
  const total = totalOf(attempt);
  if (total >= 12) return "critical";
  if (total >= 10) return "success";
  if (total >= 7 || attempt.lucky) return "partial";
  return attempt.skilled ? "costly" : "failure";
}

/** The attribute that a 2d6 total gives a new adventurer. */
export function attributeFrom(total: number): number {
  return total >= 12 ? 3 : total >= 10 ? 2 : total >= 7 ? 1 : 0;
}
