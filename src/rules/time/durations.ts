import type { Condition } from "../terms.ts";
import { DAY, HOUR, MINUTE, ROUND } from "./clock.ts";
import { afterNextTurn, atSameTurn, type Fight, type FightDeadline } from "./deadlines.ts";

/** Unaided, critical damage kills in an hour. */
export const TIME_TO_LIVE = HOUR;

/** The conditions that end by themselves. In a fight, turns count for those that last a round. */
export const DURATIONS: Partial<Record<Condition, number>> = {
  stunned: ROUND,
  stimulated: ROUND,
  invisible: 10 * MINUTE,
};

export const ENDS_WITH_THE_FIGHT: readonly Condition[] = ["stunned", "stimulated", "cowed"];

/** One that an item's effect gave a length runs on the clock instead. */
export function endsWithTheFight(condition: Condition, onset: Partial<Onset> | null): boolean {
  return ENDS_WITH_THE_FIGHT.includes(condition) && !onset?.lasts;
}

/** A place in a fight. Round 0 is before it began. */
export interface Moment {
  round: number;
  turn: number;
}

function compare(a: Moment, b: Moment): number {
  return a.round - b.round || a.turn - b.turn;
}

/** Whether a condition is over, by the tracker's rows. The system names a combatant instead: see `deadlineInFight`. */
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

/** When a condition that begins now ends, for its bearer's combatant. Null if only the fight's end ends it. */
export function deadlineInFight(condition: Condition, fight: Fight, bearer: string): FightDeadline | null {
  return condition === "stunned"
    ? afterNextTurn(fight, bearer)
    : condition === "stimulated"
      ? atSameTurn(fight, 1)
      : null;
}

/** When and why a condition began. */
export interface Onset {
  /** On the time for days if it is deprivation, and otherwise on the time for short timers. */
  since: number;
  /** The id of the fight that it began in, or blank. */
  fight: string;
  ends: FightDeadline | null;
  /** The round and the row, in onsets that were stored before they named their fight. */
  round: number;
  turn: number;
  /** The seconds that it takes to wear off, or a poison to kill. 0 for no limit. */
  lasts: number;
  /** On a death, it marks one that a timer brought. */
  fatal: boolean;
  /** The id of the hit that set the timer. */
  hit: string;
  /** The timer that this hit replaced, which its Undo puts back. */
  earlier: Pick<Onset, "since" | "lasts" | "hit"> | null;
  /** Deprivation that a meal ends, and that air ends. */
  hunger: boolean;
  airless: boolean;
  /** The fatigue that this deprivation has brought so far. */
  counted: number;
}

/** How long a condition runs, and whether it then kills. Null if the clock does nothing to it. */
export function timerOf(condition: Condition, onset: Partial<Onset>): { lasts: number; fatal: boolean } | null {
  if (condition === "critical") return { lasts: TIME_TO_LIVE, fatal: true };
  const lasts = onset.lasts || DURATIONS[condition];
  return lasts ? { lasts, fatal: onset.fatal ?? false } : null;
}
