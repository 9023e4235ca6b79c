import { passesSave } from "../dice/saves.ts";
import type { Ability, Condition } from "../terms.ts";
import type { Volley } from "./attack.ts";
import { resolveDamage } from "./damage.ts";
import { type Defence, resistsPoison, type Strike } from "./strike.ts";

export const SAVE_REASONS = ["critical", "stun", "attack", "overload"] as const;
export type SaveReason = (typeof SAVE_REASONS)[number];

/** A save that a hit asks of its victim. */
export interface HitSave {
  reason: SaveReason;
  ability: Ability;
  score: number;
  /** Null until it is rolled. */
  roll: number | null;
  /** What a failure brings. */
  conditions: Condition[];
  /** The strikes whose special effect a failure sets off. */
  strikes: string[];
}

/** What a volley does to one target. */
export interface Hit {
  roll: number | null;
  armor: number;
  damage: number;
  hpBefore: number;
  hpAfter: number;
  strBefore: number;
  strAfter: number;
  scar: number | null;
  /** Conditions that need no save. */
  conditions: Condition[];
  /** The strikes whose special effect needs no save. */
  strikes: string[];
  saves: HitSave[];
}

/** House: poison with neither damage nor a stated save is resisted with STR. */
export function saveAskedBy(strike: Pick<Strike, "save" | "damage" | "tags">): Ability | null {
  return strike.save ?? (strike.damage === null && strike.tags.includes("poison") ? "str" : null);
}

function inflicted(strikes: readonly Strike[]): Condition[] {
  return strikes.flatMap((strike) => strike.inflicts ?? (strike.tags.includes("poison") ? "poisoned" : []));
}

export function resolveHit(volley: Volley, target: Defence): Hit {
  const kept = volley.strikes.find((each) => each.kept)?.strike;
  const armor = kept?.ignoresArmor ? 0 : target.armor;
  const result = resolveDamage({ roll: volley.roll ?? 0, armor, hp: target.hp, str: target.str });

  // Attacks always hit, so every strike's effect lands, whichever die was kept.
  const landed = volley.strikes.filter((each) => !each.harmless).map((each) => each.strike);
  const effective = landed.filter((strike) => !resistsPoison(strike, target));
  const unsaved = effective.filter((strike) => saveAskedBy(strike) === null);
  const instant = unsaved.filter((strike) => strike.damage === null);
  const onCritical = unsaved.filter((strike) => strike.damage !== null);

  const suffered = (conditions: Condition[]): Condition[] => [
    ...new Set(conditions.map((each) => (each === "critical" && target.detachment ? "routed" : each))),
  ];
  const scores = { str: result.str, dex: target.dex, wil: target.wil };
  const saves: HitSave[] = [];
  const ask = (reason: SaveReason, ability: Ability, conditions: Condition[], strikes: Strike[] = []): void => {
    saves.push({
      reason,
      ability,
      score: scores[ability],
      roll: null,
      conditions: suffered([...conditions, ...inflicted(strikes)]),
      strikes: strikes.map((strike) => strike.id),
    });
  };
  if (!result.dead) {
    if (result.criticalSave) ask("critical", "str", ["critical"], onCritical);
    if (landed.some((strike) => strike.tags.includes("stun"))) ask("stun", "str", ["stunned"]);
    const pulse = volley.strikes.some((each) => each.strike.tags.includes("electronics-only"));
    if (pulse && target.implants) ask("overload", "str", ["critical"]);
    for (const strike of effective) {
      const ability = saveAskedBy(strike);
      if (ability) ask("attack", ability, [], [strike]);
    }
  }

  return {
    roll: volley.roll,
    armor,
    damage: result.damage,
    hpBefore: target.hp,
    hpAfter: result.hp,
    strBefore: target.str,
    strAfter: result.str,
    scar: target.scars ? result.scar : null,
    conditions: result.dead ? ["dead"] : suffered(inflicted(instant)),
    strikes: result.dead ? [] : instant.map((strike) => strike.id),
    saves,
  };
}

export function pendingSaves(hit: Hit): HitSave[] {
  return hit.saves.filter((save) => save.roll === null);
}

export function failedSaves(hit: Hit): HitSave[] {
  return hit.saves.filter((save) => save.roll !== null && !passesSave(save.roll, save.score));
}

/** Every condition that the hit has caused so far. */
export function conditionsOf(hit: Hit): Condition[] {
  return [...new Set([...hit.conditions, ...failedSaves(hit).flatMap((save) => save.conditions)])];
}
