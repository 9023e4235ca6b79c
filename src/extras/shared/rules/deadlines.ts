import * as v from "valibot";
import { ROUND } from "../../../rules/time/clock.ts";
import { atOwnTurn, atRound, atSameTurn, type Fight, isReached } from "../../../rules/time/deadlines.ts";

const InFight = v.object({
  id: v.string(),
  round: v.number(),
  combatant: v.optional(v.object({ id: v.string(), initiative: v.nullable(v.number()) })),
  turn: v.optional(v.number()),
});

/** When something ends: in a fight or, if it began outside one, by the system's time for short timers. */
export const Deadline = v.object({ time: v.number(), fight: v.nullable(InFight) });
export type Deadline = v.InferOutput<typeof Deadline>;

/** The present, for someone who may be in a fight. `own` is the id of their combatant. */
export interface Now {
  time: number;
  fight: (Fight & { own: string }) | null;
}

/** The deadline so many rounds on: as that round begins, at this same turn, or as one's own next turn begins. */
export function roundsFrom({ time, fight }: Now, rounds: number, at: "start" | "same" | "own" = "same"): Deadline {
  const inFight =
    fight && (at === "own" ? atOwnTurn(fight, fight.own) : (at === "same" ? atSameTurn : atRound)(fight, rounds));
  return { time: time + rounds * ROUND, fight: inFight };
}

/** `place` is where the deadline's fight now stands, or null if it is over. */
export function hasCome({ time, fight }: Deadline, clock: number, place: Fight | null): boolean {
  return fight ? isReached(fight, place) : clock >= time;
}
