/** Reads actors and strikes for the rules. */
import * as v from "valibot";
import { actorByUuid } from "../../common/lookup.ts";
import type { HitInfo, StrikeInfo } from "../../platform/hooks.ts";
import { isPerson, listOf, numberAt, systemValue } from "../shared/actors.ts";
import { isPast } from "../shared/time.ts";
import type { Feat } from "./rules/feats.ts";
import { type Blow, Declared, overpenetration } from "./rules/manoeuvres.ts";
import { inForce, LAPSING, Mark } from "./rules/marks.ts";

/** Each choice has its own key, so that two made in quick succession do not overwrite each other. */
export const DECLARED_PREFIX = "plerion-extras.";
export const INSPIRATION = "PLERION_EXTRAS.Manoeuvres.Cause.inspired";

const RANGED: readonly unknown[] = ["thrown", "bow", "pistol", "rifle", "support"];
const DOWN = ["dead", "critical", "paralysed", "routed"];

export function storedMarks(actor: Actor.Implementation): Mark[] {
  return listOf(actor, "marks", Mark);
}

export function marksOf(actor: Actor.Implementation): Mark[] {
  return storedMarks(actor).filter(({ until }) => !isPast(until));
}

export function hasExpiredMarks(actor: Actor.Implementation): boolean {
  return storedMarks(actor).some(({ kind, until }) => !LAPSING.includes(kind) && isPast(until));
}

export function hasFeat(actor: Actor.Implementation, feat: Feat): boolean {
  return actor.itemTypes.gear.some(({ system }) => system.key === feat && system.quantity > 0);
}

export function isPsion(actor: Actor.Implementation): boolean {
  return actor.itemTypes.talent.length > 0 && systemValue(actor, "psionicsInhibited") !== true;
}

/** A creature has no hands to fill, so it holds whatever it carries. */
export function bearsShield(actor: Actor.Implementation | null): boolean {
  if (!actor || DOWN.some((status) => actor.statuses.has(status))) return false;
  return actor.itemTypes.armor.some(
    ({ system }) => system.held && system.quantity > 0 && (actor.type === "creature" || system.location === "hands"),
  );
}

/** The number of a wall's bearers who still stand with their shields up. */
export function shieldsIn({ others }: Mark): number {
  return others.map(actorByUuid).filter(bearsShield).length;
}

export function declaredFor({ declared }: StrikeInfo): Declared {
  const ours = Object.keys(Declared.entries).map((key) => [key, declared[DECLARED_PREFIX + key]] as const);
  return v.parse(v.fallback(Declared, {}), Object.fromEntries(ours));
}

export function reachOf({ attacker, item }: StrikeInfo): Blow["reach"] {
  if (!attacker || !isPerson(attacker)) return null;
  const form = item ? systemValue(item, "form") : "melee";
  return form === "melee" ? "melee" : RANGED.includes(form) ? "ranged" : null;
}

export function blowOf(strike: StrikeInfo, strikes: readonly StrikeInfo[], target: Actor.Implementation | null): Blow {
  const marks = target ? marksOf(target) : [];
  return {
    reach: reachOf(strike),
    dice: strike.dice ?? [],
    blast: strike.tags.includes("blast"),
    psionic: strike.damageType === "mental" || strike.item?.type === "talent",
    declared: declaredFor(strike),
    flanked: strikes.some((each) => declaredFor(each).flank),
    attacker: strike.attacker && marksOf(strike.attacker),
    target: target && {
      uuid: target.uuid,
      marks,
      shields: Math.max(0, ...inForce(marks, "wall").map(shieldsIn)),
      unbreakable: hasFeat(target, "unbreakable-mind"),
    },
  };
}

/** The damage that goes on through a victim, if a single shot killed it. */
export function spareDamage(hit: HitInfo): number {
  const { actor, kept } = hit;
  const shot = kept && reachOf(kept) === "ranged" && !kept.tags.includes("blast") && isPerson(actor);
  return shot ? overpenetration(hit, numberAt(actor, "hp.max")) : 0;
}
