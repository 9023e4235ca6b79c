import { sum } from "../dice/formula.ts";
import { passesSave, SAVE_DIE } from "../dice/saves.ts";
import { ABILITIES, type Condition } from "../terms.ts";
import type { Change, Score } from "./change.ts";

export const WALLOPED = 3;
export const MORTAL_WOUND = 11;
export const DOOMED = 12;

export interface ScarRule {
  /** When the maximum changes. */
  when: "now" | "recovery" | "critical-save";
  /** Null where a d6 picks the ability. */
  score: Score | null;
  dice: readonly number[];
  /** The total is kept if it beats the maximum, is added to it, or becomes it. */
  how: "beats" | "adds" | "becomes";
  /** A WIL save must pass first. */
  save?: true;
  /** What each face of a d6 marks. */
  places?: readonly string[];
  /** These last until recovery. */
  conditions?: readonly Condition[];
}

const [ONE, TWO, THREE] = [[6], [6, 6], [6, 6, 6]];

const SCARS: readonly ScarRule[] = [
  { when: "now", score: "hp", dice: ONE, how: "beats", places: ["neck", "hands", "eye", "chest", "legs", "ear"] },
  { when: "now", score: "hp", dice: ONE, how: "beats" },
  { when: "recovery", score: "hp", dice: ONE, how: "adds", conditions: ["deprived"] },
  { when: "recovery", score: "hp", dice: TWO, how: "beats", places: ["leg", "leg", "arm", "arm", "rib", "skull"] },
  { when: "recovery", score: "hp", dice: TWO, how: "beats" },
  { when: "now", score: null, dice: THREE, how: "beats", places: ["str", "str", "dex", "dex", "wil", "wil"] },
  { when: "recovery", score: "dex", dice: THREE, how: "beats" },
  { when: "now", score: "wil", dice: [4], how: "adds", save: true },
  { when: "now", score: "wil", dice: THREE, how: "beats" },
  { when: "now", score: "wil", dice: ONE, how: "adds", save: true },
  { when: "recovery", score: "hp", dice: TWO, how: "becomes", conditions: ["deprived", "critical"] },
  { when: "critical-save", score: "hp", dice: THREE, how: "beats" },
];

export function scarRule(row: number): ScarRule {
  const rule = SCARS[row - 1];
  if (!rule) throw new RangeError(`There is no scar ${row}`);
  return rule;
}

/** What a scar's dice did to a maximum. It stays the same if they did not beat it, or the save failed. */
export interface Growth {
  score: Score;
  /** The WIL save's d20, where there is one. */
  saveRoll: number | null;
  /** Empty if that save failed. */
  results: number[];
  before: number;
  after: number;
}

/** The maxima without bonuses, and the score for a WIL save. */
export type ScarScores = Record<Score, number> & { wilSave: number };

export interface Scarring {
  row: number;
  place: string;
  /** Null while the change is still to come. */
  growth: Growth | null;
}

/** The dice to roll on taking a scar: its place, its WIL save, then those for the maximum. */
export function scarDice(row: number): number[] {
  const { places, save, when, dice } = scarRule(row);
  return [...(places ? [places.length] : []), ...(save ? [SAVE_DIE] : []), ...(when === "now" ? dice : [])];
}

function grow({ how }: ScarRule, score: Score, results: number[], scores: ScarScores): Growth {
  const [before, total] = [scores[score], sum(results)];
  const after = how === "adds" ? before + total : how === "beats" ? Math.max(before, total) : total;
  return { score, saveRoll: null, results, before, after };
}

export function takeScar(row: number, results: readonly number[], scores: ScarScores): Scarring {
  const rule = scarRule(row);
  const left = [...results];
  const place = rule.places?.[(left.shift() ?? 1) - 1] ?? "";
  if (rule.when !== "now") return { row, place, growth: null };
  const saveRoll = rule.save ? (left.shift() ?? SAVE_DIE) : null;
  const passed = saveRoll === null || passesSave(saveRoll, scores.wilSave);
  const score = rule.score ?? ABILITIES.find((ability) => ability === place) ?? "str";
  return { row, place, growth: { ...grow(rule, score, passed ? left : [], scores), saveRoll } };
}

/** The change that waited for recovery or, for the Doomed, for a passed critical save. */
export function outliveScar(row: number, results: readonly number[], scores: ScarScores): Growth {
  const rule = scarRule(row);
  return grow(rule, rule.score ?? "hp", [...results], scores);
}

/** Adds up growths, or with `sign` -1 their reversal. House: a new maximum restores nothing by itself. */
export function growthChange(growths: readonly (Growth | null | undefined)[], sign: 1 | -1 = 1): Change {
  const change: Change = {};
  for (const growth of growths) {
    if (!growth) continue;
    const key = `${growth.score}Max` as const;
    change[key] = (change[key] ?? 0) + sign * (growth.after - growth.before);
  }
  return change;
}
