import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { hash } from "../hash.ts";

/** Rolls one die. */
export type Dice = (faces: number) => number;

export type Seed = string | number;

/** The dice for one named part of a seeded result. Parts are independent, so rerolling one leaves the others. */
export function seededDice(seed: Seed, ...part: (string | number)[]): Dice {
  const generator = xoroshiro128plus(hash(JSON.stringify([String(seed), ...part])));
  // The generator's first outputs mirror its seed.
  for (let warm = 0; warm < 4; warm++) generator.next();
  return (faces) => uniformInt(generator, 1, faces);
}

export function rollMany(dice: Dice, count: number, faces: number): number[] {
  return Array.from({ length: count }, () => dice(faces));
}

export function pickOne<T>(dice: Dice, choices: readonly T[]): T | undefined {
  return choices.length > 0 ? choices[dice(choices.length) - 1] : undefined;
}
