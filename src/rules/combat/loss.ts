import { CONDITION_AT_ZERO } from "../characters/scores.ts";
import type { Ability } from "../terms.ts";
import { type Hit, noHit } from "./outcome.ts";
import type { Defence } from "./strike.ts";

/** Loss that is not damage: neither armor nor HP stand in its way, and it calls for no save. */
export function resolveLoss(ability: Ability, points: number, target: Defence): Hit {
  // WIL that is only spent would come back with a rest, so it can still be lost.
  const spent = ability === "wil" ? (target.spentWil ?? 0) : 0;
  const before = target[ability] + spent;
  const after = Math.max(0, before - points);
  return {
    ...noHit(target),
    ...(ability === "str" ? { strAfter: after } : { drain: { score: ability, before, after } }),
    roll: points,
    conditions: after <= spent && (ability === "str" || !target.vehicle) ? [CONDITION_AT_ZERO[ability]] : [],
  };
}
