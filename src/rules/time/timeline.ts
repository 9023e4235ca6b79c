/**
 * Anything can move the world clock, by centuries or backwards. So the game keeps two times of its own, and every stored
 * time is on one of them. A move of the clock changes only this record, and no actor.
 */
import { DAY, dayOf } from "./clock.ts";

/** A longer move waits for the referee before even the short timers follow. */
export const LONG_MOVE = 30 * DAY;
const KEPT_REWINDS = 10;

interface Place {
  /** The world clock's time that this record describes. */
  followedTo: number;
  /** The first of the clock's days that is not settled. */
  upkeepDay: number;
  /** The seconds of long moves that the short timers have yet to follow. */
  skipped: number;
}

export interface Timeline extends Place {
  /** The time for what lasts less than a day. It never runs backwards, except with the tracker. */
  timers: number;
  /** `upkeepDay`, less the days that were passed over, and plus those that the clock was turned back. */
  settledDays: number;
  /** Where the clock was turned back from. Putting it there again is a correction, and no time passes. */
  rewinds: Place[];
}

export function startTimeline(time: number, upkeepDay = dayOf(time)): Timeline {
  return { followedTo: time, timers: time, upkeepDay, settledDays: upkeepDay, skipped: 0, rewinds: [] };
}

/** The time for what lasts days. It differs from the clock by whole days, so both have the same midnights. */
export function dayTimeOf({ followedTo, upkeepDay, settledDays }: Timeline): number {
  return followedTo - (upkeepDay - settledDays) * DAY;
}

/** The days that have passed on the clock, and wait for the referee. */
export function openDaysOf({ followedTo, upkeepDay }: Timeline): number {
  return Math.max(0, dayOf(followedTo) - upkeepDay);
}

/** The timeline once something else has moved the clock. A tracker that steps back takes the fight's timers with it. */
export function moveClock(line: Timeline, to: number, byTracker = false): Timeline {
  const { followedTo, skipped, rewinds } = line;
  const delta = to - followedTo;
  const moved = { ...line, followedTo: to, upkeepDay: Math.min(line.upkeepDay, dayOf(to)) };
  if (delta === 0) return moved;
  if (delta < 0 && byTracker) return { ...moved, timers: line.timers + delta };
  if (delta < 0) {
    const from = { followedTo, upkeepDay: line.upkeepDay, skipped };
    return { ...moved, skipped: Math.max(0, skipped + delta), rewinds: [...rewinds, from].slice(-KEPT_REWINDS) };
  }
  const back = rewinds.findLastIndex((place) => place.followedTo === to);
  if (back >= 0) return { ...line, ...rewinds[back], rewinds: rewinds.slice(0, back) };
  return delta > LONG_MOVE
    ? { ...moved, skipped: skipped + delta, rewinds: [] }
    : { ...moved, timers: line.timers + delta, rewinds: [] };
}

/** The open days never happened, so every deadline is as far off as it was before them. */
export function onlySetDate(line: Timeline): Timeline {
  return { ...line, upkeepDay: dayOf(line.followedTo), skipped: 0, rewinds: [] };
}

/** The timeline once the clock has gone on by `seconds`, and every day up to then is settled. */
export function settledAfter(line: Timeline, seconds: number): Timeline {
  const followedTo = line.followedTo + seconds;
  const upkeepDay = dayOf(followedTo);
  const settledDays = line.settledDays + upkeepDay - line.upkeepDay;
  return { followedTo, upkeepDay, settledDays, timers: line.timers + line.skipped + seconds, skipped: 0, rewinds: [] };
}
