import { scarRule } from "../characters/scars.ts";
import { sum } from "../dice/formula.ts";
import type { Ability, Condition } from "../terms.ts";
import { adjustedArmor, softenedRoll } from "./adjustments.ts";
import type { Volley } from "./attack.ts";
import { consequencesOf, followThrough } from "./consequences.ts";
import { type DamageResult, resolveDamage } from "./damage.ts";
import { resolveLoss } from "./loss.ts";
import { afterHit, type Hit, type HitSave, noHit, type SaveReason, saveScore } from "./outcome.ts";
import { type Defence, resistsPoison, type Strike } from "./strike.ts";

/** House: poison with neither damage nor a stated save is resisted with STR. */
export function saveAskedBy(strike: Pick<Strike, "save" | "damage" | "tags">): Ability | null {
  return strike.save ?? (strike.damage === null && strike.tags.includes("poison") ? "str" : null);
}

function inflicted(strikes: readonly Strike[]): Condition[] {
  return strikes.flatMap(({ inflicts, tags, venom }): Condition[] => {
    const poison: Condition[] = venom === "paralysing" ? ["poisoned", "paralysed"] : venom ? ["poisoned"] : [];
    return [...(inflicts ? [inflicts] : tags.includes("poison") ? ["poisoned" as const] : []), ...poison];
  });
}

/** Exactly 0 hull rolls an Effect. House: so does a failed INT save. Stun, poison and the like do nothing. */
function resolveOnVehicle(hit: Hit, { damage, hp, str, scar, criticalSave, dead }: DamageResult): Hit {
  const save: HitSave = {
    reason: "critical",
    ability: "str",
    score: str,
    roll: null,
    passedBy: "",
    conditions: [],
    strikes: [],
  };
  const outcome = { damage, hpAfter: hp, strAfter: str, rollsEffect: scar !== null && !dead };
  return { ...hit, ...outcome, conditions: dead ? ["dead"] : [], saves: criticalSave ? [save] : [] };
}

function resolveAttack(volley: Volley, target: Defence): Hit {
  const kept = volley.strikes.find((each) => each.kept);
  const adjustments = kept?.adjustments ?? [];
  const armor = kept?.strike.ignoresArmor ? 0 : adjustedArmor(target.armor, adjustments, target.armorCap);
  const roll = softenedRoll(volley.roll ?? 0, armor, sum(adjustments.map(({ softened }) => softened)));
  const result = resolveDamage({ ...target, roll, armor });

  if (target.vehicle) return resolveOnVehicle({ ...noHit(target), roll: volley.roll, armor }, result);

  // Attacks always hit, so every strike's effect lands, whichever die was kept.
  const landed = volley.strikes.filter((each) => !each.harmless).map((each) => each.strike);
  const effective = landed.filter((strike) => strike.kind === "attack" && !resistsPoison(strike, target));
  const unsaved = effective.filter((strike) => saveAskedBy(strike) === null);
  const instant = unsaved.filter((strike) => strike.damage === null);
  const onCritical = unsaved.filter((strike) => strike.damage !== null);

  const suffered = (conditions: readonly Condition[]): Condition[] => [
    ...new Set(conditions.map((each) => (each === "critical" && target.detachment ? "routed" : each))),
  ];
  const saves: HitSave[] = [];
  const ask = (reason: SaveReason, ability: Ability, conditions: Condition[], strikes: Strike[] = []): void => {
    saves.push({
      reason,
      ability,
      score: saveScore({ ...target, str: result.str }, ability),
      roll: null,
      passedBy: "",
      conditions: suffered([...conditions, ...inflicted(strikes)]),
      strikes: strikes.map((strike) => strike.id),
    });
  };
  if (!result.dead) {
    if (result.criticalSave) ask("critical", "str", ["critical"], onCritical);
    if (landed.some((strike) => strike.tags.includes("stun"))) ask("stun", "str", ["stunned"]);
    const pulse = volley.strikes.some((each) => each.strike.tags.includes("electronics-only"));
    if (pulse && target.implants) ask("overload", "str", ["critical"]);
    for (const strike of landed)
      if (strike.kind === "overload" && target.implants) ask("overload", "str", ["critical"]);
    for (const strike of effective) {
      const ability = saveAskedBy(strike);
      if (ability) ask("attack", ability, [], [strike]);
    }
  }

  const scar = target.scars ? result.scar : null;
  const conditions = [...inflicted(instant), ...((scar && scarRule(scar).conditions) || [])];
  const mends = target.nanobots && result.damage > 0 && !result.dead && !target.deprived;
  return {
    ...noHit(target),
    roll: volley.roll,
    armor,
    damage: result.damage,
    hpAfter: result.hp,
    strAfter: result.str,
    refill: mends && !conditions.includes("deprived") ? target.missing.hp + target.hp - result.hp : 0,
    scar,
    conditions: result.dead ? ["dead"] : suffered(conditions),
    strikes: result.dead ? [] : instant.map((strike) => strike.id),
    saves,
  };
}

/** A kit restores its roll in HP and stabilises; Mending restores all HP and STR. Both treat poison. The deprived recover no points. */
function resolveHealing(points: number | null, target: Defence): Hit {
  if (target.dead || target.vehicle) return noHit(target);
  const { hp, str } = target.deprived ? { hp: 0, str: 0 } : target.missing;
  const whole = points === null;
  return {
    ...noHit(target),
    roll: points ?? 0,
    hpAfter: target.hp + Math.min(hp, points ?? hp),
    strAfter: target.str + (whole ? str : 0),
    conditions: target.critical && !whole ? ["stabilised"] : [],
    cures: ["critical", ...(whole ? ["stabilised" as const] : []), ...(target.poisoned ? ["poisoned" as const] : [])],
  };
}

function resolveRoll(volley: Volley, target: Defence): Hit {
  const [first] = volley.strikes;
  if (first?.strike.kind === "heal") return resolveHealing(volley.roll ?? 0, target);
  if (first?.strike.kind === "mend") return resolveHealing(null, target);
  if (first?.strike.loses && volley.roll !== null) return resolveLoss(first.strike.loses, volley.roll, target);
  return resolveAttack(volley, target);
}

export function resolveHit(volley: Volley, target: Defence): Hit {
  const [hit, consequences] = [resolveRoll(volley, target), consequencesOf(volley, target)];
  return consequences.length > 0 ? followThrough({ ...hit, consequences }, afterHit(target, hit)) : hit;
}

/** A talent spends WIL. What WIL cannot pay comes off STR, with a critical save. */
export function resolveCost(cost: number, psion: Defence): Hit {
  const spent = Math.min(cost, psion.wil);
  const { str, criticalSave, dead } = resolveDamage({ roll: cost - spent, armor: 0, hp: 0, str: psion.str });
  const score = saveScore(psion, "str", str);
  return {
    ...noHit(psion),
    roll: cost,
    strAfter: str,
    drain: { score: "spentWil", before: psion.wil, after: psion.wil - spent },
    conditions: dead ? ["dead"] : spent === psion.wil ? ["delirious"] : [],
    saves: criticalSave
      ? [{ reason: "critical", ability: "str", score, roll: null, passedBy: "", conditions: ["critical"], strikes: [] }]
      : [],
  };
}
