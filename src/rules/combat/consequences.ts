/** How an item's effects land in a hit: at once, or as the saves that they wait for fail. */
import { SCORES } from "../characters/change.ts";
import { scarRule } from "../characters/scars.ts";
import { deepCopy } from "../copy.ts";
import { type Ability, type Condition, isOneOf } from "../terms.ts";
import type { Volley } from "./attack.ts";
import { resolveDamage } from "./damage.ts";
import { bonusCondition, secondsOf } from "./item-effects.ts";
import { resolveLoss } from "./loss.ts";
import {
  afterHit,
  conditionsOf,
  type Consequence,
  differencesOf,
  failedSaves,
  type Hit,
  type HitSave,
  noHit,
  pendingSaves,
  type SaveReason,
  saveScore,
} from "./outcome.ts";
import type { Defence } from "./strike.ts";

function isProofAgainst(condition: Condition, { vehicle, immune }: Defence): boolean {
  return vehicle || (condition === "poisoned" && immune.includes("poison"));
}

export function consequencesOf({ strikes }: Volley, target: Defence): Consequence[] {
  return strikes
    .filter(({ harmless }) => !harmless && !target.dead)
    .flatMap(({ strike, effects = [] }) => effects.map((rolled) => ({ strike: strike.id, ...rolled })))
    .filter(({ effect }) => !(effect.result === "damage" && target.immune.includes(effect.damageType ?? "")))
    .filter(({ effect }) => !(effect.result === "condition" && isProofAgainst(effect.condition, target)))
    .map(({ strike, effect, results, points }) => ({
      strike,
      results,
      points,
      result: effect.result === "bonus" ? "condition" : effect.result,
      score: isOneOf(SCORES, effect.score) ? effect.score : "hp",
      condition: effect.result === "bonus" ? bonusCondition(effect) : effect.condition,
      lasts: secondsOf(effect),
      onCritical: effect.trigger === "critical",
      save: effect.save,
      asked: null,
      landed: false,
      changes: [],
      scarred: false,
    }));
}

/** One consequence alone, as a hit of its own. */
function resolve({ result, score, points, condition }: Consequence, target: Defence): Hit {
  const none = noHit(target);
  if (result === "condition") return { ...none, conditions: [condition] };
  if (result === "loss") return score === "hp" ? none : resolveLoss(score, points, target);
  if (result === "healing") {
    const gain = (pool: "hp" | "str"): number =>
      pool === score && !target.deprived ? Math.min(points, target.missing[pool]) : 0;
    return { ...none, hpAfter: target.hp + gain("hp"), strAfter: target.str + gain("str") };
  }
  const { hp, str, scar, criticalSave, dead } = resolveDamage({ ...target, roll: points });
  const row = target.scars ? scar : null;
  const felled: Condition[] = target.vehicle ? [] : [target.detachment ? "routed" : "critical"];
  return {
    ...none,
    hpAfter: hp,
    strAfter: str,
    scar: row,
    rollsEffect: target.vehicle && scar !== null && !dead,
    conditions: dead ? ["dead"] : [...((row && scarRule(row).conditions) || [])],
    saves: criticalSave ? [dueSave("critical", "str", felled)] : [],
  };
}

function dueSave(reason: SaveReason, ability: Ability, conditions: Condition[] = []): HitSave {
  return { reason, ability, conditions, score: 0, roll: null, passedBy: "", strikes: [] };
}

/** Asks for its save, which one strike's effects share. True once nothing stands in its way. */
function isDue(consequence: Consequence, hit: Hit): boolean {
  const { strike, onCritical, save } = consequence;
  if (onCritical && !failedSaves(hit).some(({ reason }) => reason === "critical")) return false;
  if (!save) return true;
  consequence.asked ??=
    hit.consequences?.find((other) => other.strike === strike && other.onCritical === onCritical && other.save === save)
      ?.asked ?? hit.saves.push(dueSave("attack", save)) - 1;
  return failedSaves(hit).some((failed) => hit.saves.indexOf(failed) === consequence.asked);
}

/** Lands whatever has become due. `standing` is the target as the hit has left it so far. */
export function followThrough<H extends Hit>(given: H, standing: Defence): H {
  if (!given.consequences?.length) return given;
  const hit = deepCopy(given);
  let target = { ...standing, dead: standing.dead || conditionsOf(hit).includes("dead") };
  for (const consequence of hit.consequences ?? []) {
    if (consequence.landed || target.dead || !isDue(consequence, hit)) continue;
    const own = resolve(consequence, target);
    const differences = differencesOf(own);
    consequence.landed = true;
    consequence.changes = SCORES.flatMap((score) => {
      // Spent WIL can still be lost, so a loss counts from the score with it.
      const before = score === own.drain?.score ? own.drain.before : target[score];
      return differences[score] ? { score, before, after: before + differences[score] } : [];
    });
    consequence.scarred = (own.scar !== null && hit.scar === null) || (own.rollsEffect && !hit.rollsEffect);
    hit.scar ??= own.scar;
    hit.rollsEffect ||= own.rollsEffect;
    hit.conditions = [...new Set([...hit.conditions, ...own.conditions])];
    // House: one hit asks for one save against critical damage at a time.
    if (!pendingSaves(hit).some(({ reason }) => reason === "critical")) hit.saves.push(...own.saves);
    target = afterHit(target, own);
  }
  for (const save of pendingSaves(hit)) save.score = saveScore(target, save.ability);
  return target.dead ? { ...hit, saves: hit.saves.filter(({ roll }) => roll !== null) } : hit;
}

/** Rolls every save that a hit comes to ask for. `target` is as it stood before the hit. */
export function playOut(hit: Hit, target: Defence, roll: () => number): Hit {
  if (pendingSaves(hit).length === 0) return hit;
  const saved = { ...hit, saves: hit.saves.map((save) => ({ ...save, roll: save.roll ?? roll() })) };
  return playOut(followThrough(saved, afterHit(target, saved)), target, roll);
}
