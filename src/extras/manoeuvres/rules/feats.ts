import type { Pool } from "../../../rules/characters/change.ts";
import { inForce, type Mark } from "./marks.ts";

/** By the item's key, the ability whose maximum it raises by 1. */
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
