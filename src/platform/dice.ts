import type { Dice } from "../rules/dice/seeded.ts";

export interface Rolled {
  /** One for each die, in the order asked. */
  results: number[];
  /** For a message's `rolls`; empty when no dice were asked for. */
  rolls: Roll[];
}

export interface RollOptions {
  /** Only sets the total that other modules read from the roll. */
  keep?: "highest" | "lowest" | "all";
  /** False never asks for physical dice. */
  interactive?: boolean;
}

/** Rolls through Foundry, so that Dice So Nice and physical dice work. */
export async function rollDice(faces: readonly number[], options: RollOptions = {}): Promise<Rolled> {
  if (faces.length === 0) return { results: [], rolls: [] };
  const { keep = "highest", interactive = true } = options;
  const dice = faces.map((each) => `1d${each}`);
  const summed = keep === "all" || dice.length === 1;
  const formula = summed ? dice.join(" + ") : `{${dice.join(",")}}${keep === "highest" ? "kh" : "kl"}`;
  const roll = await new Roll(formula).evaluate({ allowInteractive: interactive });
  return { results: roll.dice.flatMap((die) => die.results.map(({ result }) => result)), rolls: [roll] };
}

export interface DieResult {
  faces: number;
  result: number;
}

class DieWanted extends Error {
  readonly faces: number;

  constructor(faces: number) {
    super(`d${faces}`);
    this.faces = faces;
  }
}

/**
 * Runs a rule that rolls as it goes. Rolling is asynchronous, so the rule, which must be pure, is run again with each
 * new die. The `offered` results are used first, for as long as they are the dice that it asks for.
 */
export async function rollAsNeeded<T>(
  offered: readonly DieResult[],
  interactive: boolean,
  rule: (dice: Dice) => T,
): Promise<{ value: T; results: DieResult[]; rolls: Roll[] }> {
  const results = [...offered];
  const rolls: Roll[] = [];
  for (;;) {
    let used = 0;
    try {
      const value = rule((faces) => {
        const next = results[used];
        if (next?.faces !== faces || next.result > faces) throw new DieWanted(faces);
        used += 1;
        return next.result;
      });
      return { value, results: results.slice(0, used), rolls };
    } catch (error) {
      if (!(error instanceof DieWanted)) throw error;
      const rolled = await rollDice([error.faces], { interactive });
      results.splice(used, Infinity, { faces: error.faces, result: Math.min(rolled.results[0] ?? 1, error.faces) });
      rolls.push(...rolled.rolls);
    }
  }
}

/** One die for the rules to roll as they go, where it is bookkeeping and nobody's throw. */
export function quietDie(faces: number): number {
  return Math.min(faces, Math.floor(CONFIG.Dice.randomUniform() * faces) + 1);
}
