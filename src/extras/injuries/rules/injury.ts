import * as v from "valibot";
import { isCriticalFailure } from "../../../rules/dice/saves.ts";
import type { Stance } from "../../../rules/dice/stance.ts";
import { Deadline, type Now, roundsFrom } from "../../shared/rules/deadlines.ts";
import { type Area, areaAt, type Location, locationAt, type Result, resultAt, RESULTS, TABLE_DIE } from "./tables.ts";

const STR_PER_ROLL = 3;
/** The location and the sub-area. */
const PLACE_DICE = 2;
/** This many injuries that are no longer in force are kept, for their cards. */
const KEPT = 20;

export const Injury = v.object({
  /** The id of the hit that caused it. */
  hit: v.string(),
  /** Location, sub-area, then one for each injury on offer. They outlast an Undo, so that nothing is rerolled. */
  dice: v.pipe(
    v.array(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(TABLE_DIE))),
    v.minLength(PLACE_DICE + 1),
  ),
  offers: v.number(),
  crushing: v.boolean(),
  result: v.nullable(v.picklist(RESULTS)),
  state: v.picklist(["offered", "due", "suffered", "over", "undone"]),
  /** How its save went. */
  save: v.nullable(v.picklist(["passed", "failed", "fell"])),
  until: v.nullable(Deadline),
  /** It brought the Paralysed status, and so takes it away again. */
  halted: v.boolean(),
});
export type Injury = v.InferOutput<typeof Injury>;

export type Effect = "none" | "pain" | "impairment" | "loss" | "unbalanced" | "core";

/** Results whose text the source lacks are description only. */
export function effectOf(result: Result | null): Effect {
  if (result === "control") return "pain";
  if (result === "unbalanced" || result === "core") return result;
  return result?.startsWith("impairment") ? "impairment" : result?.startsWith("loss") ? "loss" : "none";
}

/** House: one roll for every 3 STR lost, and at least one. */
export function rollsFor(strLost: number): number {
  return strLost > 0 ? Math.max(1, Math.floor(strLost / STR_PER_ROLL)) : 0;
}

/** How many d10 are still to be rolled for a hit. */
export function diceWanted(strLost: number, earlier: Injury | undefined): number {
  return Math.max(0, PLACE_DICE + rollsFor(strLost) - (earlier?.dice.length ?? 0));
}

export function placeOf({ dice: [first = 0, second = 0] }: Pick<Injury, "dice">): { location: Location; area: Area } {
  const location = locationAt(first);
  return { location, area: areaAt(location, second) };
}

/** Each different result, once. */
export function choicesOf(injury: Injury): Result[] {
  const { location, area } = placeOf(injury);
  const rolls = injury.dice.slice(PLACE_DICE, PLACE_DICE + injury.offers);
  return [...new Set(rolls.map((roll) => resultAt(location, area, injury.crushing, roll)))];
}

export function picked(injury: Injury, result: Result, now: Now): Injury {
  const effect = effectOf(result);
  const state = effect === "unbalanced" || effect === "core" ? "due" : "suffered";
  return { ...injury, result, state, until: effect === "pain" ? roundsFrom(now, 1, "start") : null };
}

/** With only one result there is nothing to pick. */
export function rolled(hit: { id: string; strLost: number; crushing: boolean }, dice: number[], now: Now): Injury {
  const unsettled = { result: null, state: "offered", save: null, until: null, halted: false } as const;
  const injury = { hit: hit.id, dice, offers: rollsFor(hit.strLost), crushing: hit.crushing, ...unsettled };
  const [only, other] = choicesOf(injury);
  return only && !other ? picked(injury, only, now) : injury;
}

export function saveFor({ result }: Injury, manyLegs: boolean): { ability: "str" | "dex"; stance: Stance } {
  if (result === "core") return { ability: "str", stance: "impaired" };
  return { ability: "dex", stance: manyLegs ? "enhanced" : "normal" };
}

export function saved(injury: Injury, { roll, passed }: { roll: number; passed: boolean }, now: Now): Injury {
  if (passed) return { ...injury, save: "passed", state: "over" };
  if (injury.result === "core") return { ...injury, save: "failed", state: "suffered" };
  return { ...injury, save: isCriticalFailure(roll) ? "fell" : "failed", state: "suffered", until: roundsFrom(now, 1) };
}

export function isInForce({ state }: Injury): boolean {
  return state === "due" || state === "suffered";
}

export function impairs({ state, result }: Injury): boolean {
  return state === "suffered" && ["pain", "impairment", "unbalanced"].includes(effectOf(result));
}

export function shutsDown({ state, result }: Injury): boolean {
  return state === "suffered" && result === "core";
}

/** The list with this injury in place of its earlier self. */
export function filed(injuries: readonly Injury[], injury: Injury): Injury[] {
  const known = injuries.some(({ hit }) => hit === injury.hit);
  const all = known ? injuries.map((each) => (each.hit === injury.hit ? injury : each)) : [...injuries, injury];
  const forgotten = all.filter((each) => !isInForce(each) && each !== injury).slice(0, -KEPT);
  return all.filter((each) => !forgotten.includes(each));
}
