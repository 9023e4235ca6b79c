import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Rolls one die. */
export type Dice = (faces: number) => number;

export type Seed = string | number;

/** FNV-1a with a final mix, since similar names must not give similar first rolls. */
export function hash(text: string): number {
  let state = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) state = Math.imul(state ^ text.charCodeAt(at), 0x01000193);
  state = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  state = Math.imul(state ^ (state >>> 13), 0xc2b2ae35);
  return state ^ (state >>> 16);
}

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
