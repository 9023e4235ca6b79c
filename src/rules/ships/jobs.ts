import { isOneOf } from "../terms.ts";
import { lostPoints } from "./parts.ts";
import type { Job, Ship } from "./ship.ts";
import { REPAIRABLE } from "./terms.ts";

/** House: refuelling takes this die in hours. */
export const REFUELLING_DIE = 6;

/** The ship once a job is over. A repair whose save failed has an amount of 0, and mends nothing. */
export function finishJob(ship: Ship, job: Job): Pick<Ship, "scores" | "state"> & { mended: boolean } {
  const { what, amount } = job;
  const { scores } = ship;
  const state = { ...ship.state, jobs: ship.state.jobs.filter(({ id }) => id !== job.id) };
  if (amount === 0) return { scores, state, mended: false };
  if (amount > 1 && isOneOf(REPAIRABLE, what)) {
    const first = finishJob(ship, { ...job, amount: 1 });
    return { ...finishJob({ ...ship, ...first }, { ...job, amount: amount - 1 }), mended: first.mended };
  }
  if (!isOneOf(REPAIRABLE, what)) {
    const effects = state.effects.filter(({ id }) => id !== what);
    const timers = state.timers.filter(({ kind, subject }) => kind !== "rig" || subject !== what);
    return { scores, state: { ...state, effects, timers }, mended: effects.length < state.effects.length };
  }
  if (ship.overloaded || lostPoints(ship, what) <= 0) return { scores, state, mended: false };
  const { value, max } = scores[what];
  if (value < max) return { scores: { ...scores, [what]: { value: value + 1, max } }, state, mended: true };
  // The point is there already, held by a jury-rig, which now need not give way.
  const rig = state.timers.find(({ kind, subject }) => kind === "rig" && subject === null);
  return { scores, state: { ...state, timers: state.timers.filter((timer) => timer !== rig) }, mended: true };
}
/** Whether a repair that passed would now mend nothing, since another has got there first. It then costs nothing. */
export function isMoot(ship: Ship, job: Job): boolean {
  return job.what !== "fuel" && job.amount > 0 && !finishJob(ship, job).mended;
}
