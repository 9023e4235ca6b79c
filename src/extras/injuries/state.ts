/** A construct's flags. */
import type { HitInfo } from "../../platform/hooks.ts";
import { flagOf, listOf } from "../shared/actors.ts";
import { isPast } from "../shared/time.ts";
import { Injury, isInForce } from "./rules/injury.ts";

export function isConstruct(actor: Actor.Implementation): boolean {
  return actor.type === "creature" && flagOf(actor, "construct") === true;
}

export function hasManyLegs(actor: Actor.Implementation): boolean {
  return flagOf(actor, "manyLegs") === true;
}

export function injuriesOf(actor: Actor.Implementation): Injury[] {
  return listOf(actor, "injuries", Injury);
}

export function injuryFrom(actor: Actor.Implementation, hit: string): Injury | undefined {
  return injuriesOf(actor).find((each) => each.hit === hit);
}

export function injuriesInForce(actor: Actor.Implementation): Injury[] {
  return injuriesOf(actor).filter((each) => isInForce(each) && !isPast(each.until));
}

export function expiredOn(actor: Actor.Implementation): Injury[] {
  return injuriesOf(actor).filter((each) => isInForce(each) && isPast(each.until));
}

/** The STR that a blow took from something that still stands. What a psion pays is no blow. */
export function strLostTo({ strikes, strBefore, strAfter }: HitInfo): number {
  return strikes.length > 0 && strAfter > 0 ? Math.max(0, strBefore - strAfter) : 0;
}
