import { type Score, SCORES } from "../characters/change.ts";
import { passesSave } from "../dice/saves.ts";
import type { Ability, Condition } from "../terms.ts";
import type { EffectResult } from "./item-effects.ts";
import type { Defence } from "./strike.ts";

export const SAVE_REASONS = ["critical", "stun", "attack", "overload"] as const;
export type SaveReason = (typeof SAVE_REASONS)[number];

/** A save that a hit asks of its victim. */
export interface HitSave {
  reason: SaveReason;
  ability: Ability;
  score: number;
  /** Null until it is rolled. */
  roll: number | null;
  /** What a failure brings. */
  conditions: Condition[];
  /** What passed it in place of a die, as a language key or plain text, or blank. Its `roll` is then 1. */
  passedBy: string;
  /** The strikes whose special effect a failure sets off. */
  strikes: string[];
}

export const DRAINS = ["dex", "wil", "spentWil"] as const;

/** A score lost other than HP and STR. Spent WIL is shown as the WIL that is left. */
export interface Drain {
  score: (typeof DRAINS)[number];
  before: number;
  after: number;
}

/** An item's effect on one target, with its dice rolled. It lands once the saves that it waits for have failed. */
export interface Consequence {
  /** The id of its strike. */
  strike: string;
  /** A bonus is a condition. */
  result: Exclude<EffectResult, "bonus">;
  score: Score;
  results: number[];
  points: number;
  condition: Condition;
  /** In seconds, or 0. */
  lasts: number;
  onCritical: boolean;
  save: Ability | null;
  /** The place of that save among the hit's, once it has been asked for. */
  asked: number | null;
  landed: boolean;
  /** What it did to each score that it changed. */
  changes: { score: Score; before: number; after: number }[];
  /** It left its victim at exactly 0 HP. */
  scarred: boolean;
}

/** What a volley, a healing or a talent's cost does to one target. */
export interface Hit {
  roll: number | null;
  armor: number;
  damage: number;
  hpBefore: number;
  hpAfter: number;
  strBefore: number;
  strAfter: number;
  /** HP that nanobots give back afterwards. */
  refill: number;
  drain: Drain | null;
  scar: number | null;
  /** It leaves a vehicle at exactly 0 hull. */
  rollsEffect: boolean;
  /** Conditions that need no save. */
  conditions: Condition[];
  /** Conditions that it ends. */
  cures: Condition[];
  /** The strikes whose special effect needs no save. */
  strikes: string[];
  saves: HitSave[];
  consequences?: Consequence[];
}

/** A hit that changes nothing, for the others to build on. */
export function noHit({ hp, str }: Defence): Hit {
  const scores = { hpBefore: hp, hpAfter: hp, strBefore: str, strAfter: str, refill: 0, drain: null };
  return {
    roll: null,
    armor: 0,
    damage: 0,
    ...scores,
    scar: null,
    rollsEffect: false,
    conditions: [],
    cures: [],
    strikes: [],
    saves: [],
  };
}

export function saveScore(target: Defence, ability: Ability, score: number = target[ability]): number {
  return score + target.saveBonus[ability];
}

/** The differences that a hit makes, or with `sign` -1 their reversal. */
export function differencesOf(hit: Hit, sign: 1 | -1 = 1): Partial<Record<Score | "spentWil", number>> {
  const { drain } = hit;
  const lost = drain ? sign * (drain.before - drain.after) : 0;
  const differences: ReturnType<typeof differencesOf> = {
    hp: sign * (hit.hpAfter - hit.hpBefore + hit.refill),
    str: sign * (hit.strAfter - hit.strBefore),
    ...(drain && { [drain.score]: drain.score === "spentWil" ? lost : -lost }),
  };
  for (const { score, before, after } of hit.consequences?.flatMap(({ changes }) => changes) ?? [])
    differences[score] = (differences[score] ?? 0) + sign * (after - before);
  return differences;
}

/** The differences that a hit's saves have added to it. */
export function differencesSince(before: Hit, after: Hit): Partial<Record<Score, number>> {
  const [was, now] = [differencesOf(before), differencesOf(after)];
  const added = SCORES.map((score) => [score, (now[score] ?? 0) - (was[score] ?? 0)] as const);
  return Object.fromEntries(added.filter(([, points]) => points !== 0));
}

/** A target as a hit has left it so far. */
export function afterHit(target: Defence, hit: Hit): Defence {
  const { hp = 0, str = 0, dex = 0, wil = 0 } = differencesOf(hit);
  const [conditions, { missing }] = [conditionsOf(hit), target];
  return {
    ...target,
    hp: target.hp + hp,
    str: target.str + str,
    dex: target.dex + dex,
    wil: Math.max(0, target.wil + wil),
    missing: { hp: missing.hp - hp, str: missing.str - str },
    dead: target.dead || conditions.includes("dead"),
  };
}

export function isAgainstCritical({ reason }: HitSave): boolean {
  return reason === "critical" || reason === "overload";
}

export function pendingSaves(hit: Hit): HitSave[] {
  return hit.saves.filter((save) => save.roll === null);
}

export function failedSaves(hit: Hit): HitSave[] {
  return hit.saves.filter((save) => save.roll !== null && !passesSave(save.roll, save.score));
}

/** Every condition that the hit has caused so far. */
export function conditionsOf(hit: Hit): Condition[] {
  return [...new Set([...hit.conditions, ...failedSaves(hit).flatMap((save) => save.conditions)])];
}
