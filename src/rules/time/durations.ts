import type { Condition } from "../terms.ts";
import { DAY, HOUR, MINUTE, ROUND } from "./clock.ts";

/** Unaided, critical damage kills in an hour. */
export const TIME_TO_LIVE = HOUR;

/** The conditions that end by themselves. In a fight, turns count for those that last a round. */
export const DURATIONS: Partial<Record<Condition, number>> = {
  stunned: ROUND,
  stimulated: ROUND,
  invisible: 10 * MINUTE,
};

export const ENDS_WITH_THE_FIGHT: readonly Condition[] = ["stunned", "stimulated", "cowed"];

/** A place in a fight. Round 0 is before it began. */
export interface Moment {
  round: number;
  turn: number;
}

function compare(a: Moment, b: Moment): number {
  return a.round - b.round || a.turn - b.turn;
}

/** Whether a condition that began at one moment is over at another, for the one whose turn is `ownTurn`. */
export function isOverInFight(condition: Condition, began: Moment, ownTurn: number, now: Moment): boolean {
  if (condition === "stimulated") {
    return compare(now, began.round > 0 ? { ...began, round: began.round + 1 } : { round: 2, turn: 0 }) >= 0;
  }
  const lost = { round: began.round > 0 && ownTurn > began.turn ? began.round : began.round + 1, turn: ownTurn };
  return condition === "stunned" && compare(now, lost) > 0;
}

/** The first day of deprivation is free, and each day begun after it brings a fatigue. */
export function fatigueFrom(since: number, now: number): number {
  return Math.max(0, Math.ceil((now - since) / DAY) - 1);
}

export interface Bearer {
  alive: boolean;
  /** In a fight, turns and not the clock end what lasts a round. */
  fighting: boolean;
  /** Only characters have slots for fatigue. */
  tires: boolean;
}

/** What the clock does to a condition: it ends, its bearer bleeds out, or deprivation has brought this much fatigue in all. */
export function conditionAt(
  condition: Condition,
  { since, counted }: { since: number; counted: number },
  { alive, fighting, tires }: Bearer,
  now: number,
): "ends" | "kills" | { fatigue: number } | null {
  const byTurns = fighting && ENDS_WITH_THE_FIGHT.includes(condition);
  if (!byTurns && now >= since + (DURATIONS[condition] ?? Infinity)) return "ends";
  if (condition === "critical" && alive && now >= since + TIME_TO_LIVE) return "kills";
  const fatigue = condition === "deprived" && alive && tires ? fatigueFrom(since, now) : 0;
  return fatigue > counted ? { fatigue } : null;
}
