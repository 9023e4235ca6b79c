import * as v from "valibot";
import { ROUND } from "../../../rules/time/clock.ts";

const Place = v.object({ id: v.string(), round: v.number(), turn: v.number() });

/** A place in a fight. */
export type Place = v.InferOutput<typeof Place>;

/** When something ends: at a place in a fight or, if it began outside one, by the clock. */
export const Deadline = v.object({ time: v.number(), fight: v.nullable(Place) });
export type Deadline = v.InferOutput<typeof Deadline>;

/** The present, for someone who may be in a fight and have a turn in it. */
export interface Now {
  time: number;
  fight: (Place & { ownTurn: number }) | null;
}

/** The deadline so many rounds on: as that round begins, at this same turn, or as one's own turn begins. */
export function roundsFrom({ time, fight }: Now, rounds: number, at: "start" | "same" | "own" = "same"): Deadline {
  if (!fight) return { time: time + rounds * ROUND, fight };
  const turn = { start: 0, same: fight.turn, own: fight.ownTurn }[at];
  // What happens before a fight has started belongs to its first round.
  return { time: time + rounds * ROUND, fight: { id: fight.id, round: Math.max(1, fight.round) + rounds, turn } };
}

/** `place` is where the deadline's fight now stands, or null if it is over. */
export function hasCome({ time, fight }: Deadline, clock: number, place: Place | null): boolean {
  if (!fight) return clock >= time;
  return !place || (place.round - fight.round || place.turn - fight.turn) >= 0;
}
