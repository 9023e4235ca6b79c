import { enqueue } from "../../common/queue.ts";
import { Refusal } from "../../common/refusal.ts";
import { toStored } from "../../common/stored.ts";
import { requirePerson } from "../../data/actors/models.ts";
import { setConditions } from "../../data/conditions.ts";
import type { Score } from "../../rules/characters/change.ts";
import { CONDITION_AT_ZERO, spentAfterEdit, withMaximum } from "../../rules/characters/scores.ts";
import { MAX_FLAT_DAMAGE } from "../../rules/dice/damage-dice.ts";
import { applyDamage } from "../combat/attack.ts";

/** The pool that a user edits: HP whatever the load, an ability with its bonuses. */
export function poolOf(actor: Actor.Implementation, score: Score): { value: number; max: number } {
  const { hp, effective, effectiveMax } = requirePerson(actor);
  return score === "hp" ? { ...hp } : { value: effective[score], max: effectiveMax[score] };
}

async function write(actor: Actor.Implementation, score: Score, pool: { value: number; max: number }): Promise<void> {
  if (score === "hp") {
    await actor.update({ system: toStored(actor, { hp: pool }) });
    return;
  }
  const person = requirePerson(actor);
  const before = person.effective[score];
  const bonus = person.effectiveMax[score] - person._source.abilities[score].max;
  const spent = spentAfterEdit(person.spent(score), before, pool);
  if (pool.max < bonus) throw new Refusal("BelowBonus", { bonus });
  // A score in play stops at 0, though what it is made of may add up to less.
  const deficit = Math.min(0, person.abilities[score].value + bonus - person.spent(score));
  const respent = spent - person.spent(score);
  const change = {
    [score]: pool.value - before - deficit + respent,
    [`${score}Max`]: pool.max - person.effectiveMax[score],
    spentWil: respent,
  };
  const written = await actor.update({ system: person.withChange(change) });
  if (written && (before === 0) !== (pool.value === 0)) {
    await setConditions(actor, [CONDITION_AT_ZERO[score]], pool.value === 0);
  }
}

/** Sets a score or its maximum to the number that the user sees. */
export function setScore(actor: Actor.Implementation, score: Score, part: "value" | "max", to: number): Promise<void> {
  return enqueue(actor.uuid, () => {
    const pool = poolOf(actor, score);
    if (part === "value" && to > pool.max) throw new Refusal("AboveMaximum", { max: pool.max });
    return write(actor, score, part === "max" ? withMaximum(pool, to) : { ...pool, value: to });
  });
}

/** What typing on a token's bar does. Taking HP away is damage, so it spills into STR, but armor does not apply. */
export async function editBar(actor: Actor.Implementation, score: Score, typed: number, delta: boolean): Promise<void> {
  const value = Math.round(typed);
  if (score === "hp" && delta && value < 0) {
    await applyDamage(actor, Math.min(-value, MAX_FLAT_DAMAGE), { ignoreArmor: true });
    return;
  }
  await enqueue(actor.uuid, () => {
    const pool = poolOf(actor, score);
    return write(actor, score, { ...pool, value: Math.max(0, Math.min(pool.max, delta ? pool.value + value : value)) });
  });
}

/** Edits any other bar whose number an effect changes. Core would store the number in play, bonus and all. */
export async function editAffectedBar(
  actor: Actor.Implementation,
  path: string,
  typed: number,
  delta: boolean,
): Promise<void> {
  const at = (key: string): number => Number(foundry.utils.getProperty(actor, `system.${key}`));
  const max = path.endsWith(".value") ? at(path.replace(/value$/, "max")) : Infinity;
  const value = Math.max(0, Math.min(max, delta ? at(path) + typed : typed));
  await actor.update({ system: toStored(actor, foundry.utils.expandObject({ [path]: value })) });
}
