import type { Pool } from "../../../rules/characters/change.ts";
import { inForce, type Mark } from "./marks.ts";

/** The ability whose maximum each feat raises by 1, by the feat's key. */
export const FEATS = { "fast-healer": "str", "unbreakable-mind": "wil" } as const;
export type Feat = keyof typeof FEATS;
export const FEAT_KEYS: readonly Feat[] = ["fast-healer", "unbreakable-mind"];

const HEALS_A_DAY = 2;

/** Losing a point that was given never takes the last one. */
export function shifted({ value, max }: Pool, points: 1 | -1): Pool {
  const moved = (score: number): number => (points < 0 && score <= 1 ? score : score + points);
  // Taking a feat does not raise the dead.
  return { value: value <= 0 ? value : moved(value), max: moved(max) };
}

export function healsLeft(marks: readonly Mark[]): number {
  return Math.max(0, HEALS_A_DAY - inForce(marks, "healed").length);
}
