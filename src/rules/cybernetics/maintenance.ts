import type { Dice } from "../dice/seeded.ts";
import { DAY, dayOf, ROUND } from "../time/clock.ts";

/** Installing takes this many days of rest, and a malfunction calls for a save this many days apart. */
export const IMPLANT_DIE = 6;

/** House values, which are world settings. */
export const SERVICE_DAYS = 180;
export const SERVICE_PERCENT = 5;

/** One long jump of the clock asks for no more saves than this. */
export const MAX_MALFUNCTION_SAVES = 20;

/** Times are on the world clock. */
export interface Maintenance {
  /** Null until the clock first moves with the implant installed. */
  servicedAt: number | null;
  recoveringUntil: number | null;
  malfunctioning: boolean;
  nextSaveAt: number | null;
}

export function serviceCost(cost: number | null, quantity: number, percent: number = SERVICE_PERCENT): number {
  return Math.ceil(((cost ?? 0) * quantity * percent) / 100);
}

/** Null if it never needs one: an interval of 0 turns servicing off. */
export function serviceDue({ servicedAt }: Maintenance, intervalDays: number): number | null {
  return servicedAt === null || intervalDays <= 0 ? null : servicedAt + intervalDays * DAY;
}

export interface Ageing {
  state: Maintenance;
  recovered: boolean;
  brokeDown: boolean;
  /** STR saves against critical damage that have fallen due. */
  saves: number;
}

/** Brings an installed implant up to the present. Doing so twice changes nothing more. */
export function ageImplant(
  before: Maintenance,
  { from, now }: { from: number; now: number },
  intervalDays: number,
  dice: Dice,
): Ageing {
  const state = { ...before, servicedAt: before.servicedAt ?? Math.min(from, now) };
  const recovered = state.recoveringUntil !== null && now >= state.recoveringUntil;
  if (recovered) state.recoveringUntil = null;
  const due = serviceDue(state, intervalDays);
  const brokeDown = !state.malfunctioning && due !== null && now > due;
  state.malfunctioning ||= brokeDown;
  let saves = 0;
  if (state.malfunctioning) {
    // An implant that fell due while nobody kept count breaks down from now, and not from then.
    let next = state.nextSaveAt ?? Math.max(brokeDown ? due : -Infinity, Math.min(from, now)) + dice(IMPLANT_DIE) * DAY;
    while (next <= now) {
      saves += 1;
      next = (saves < MAX_MALFUNCTION_SAVES ? next : now) + dice(IMPLANT_DIE) * DAY;
    }
    state.nextSaveAt = next;
  } else state.nextSaveAt = null;
  return { state, recovered, brokeDown, saves };
}

export const STIMULANT_BONUS = 1;
export const MAX_DOSES_RUNNING = 2;

/** When an implant was last set off, and how many times running. */
export interface LastUse {
  at: number | null;
  running: number;
}

/** Which dose in a row one taken now would be: they are running if no whole round lies between. */
export function dosesRunning({ at, running }: LastUse, now: number): number {
  return at !== null && now >= at && now - at <= ROUND ? running + 1 : 1;
}

/** Daily uses come back at midnight. */
export function usesRenewed({ at }: LastUse, now: number): boolean {
  return at !== null && dayOf(now) > dayOf(at);
}
