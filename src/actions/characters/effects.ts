/** Keeps the stored scores in range around Active Effects, which may cover a value below 0 or raise a maximum. */
import * as v from "valibot";
import { personOf, vehicleOf, actorModel } from "../../data/actors/models.ts";
import { isWorking, type NamedBonus, scoresRaisedBy } from "../../data/items/working.ts";
import { effectsOfTerm } from "../../platform/open-lists.ts";
import { keysChangedBy } from "../../platform/version.ts";
import type { Pool } from "../../rules/characters/change.ts";
import { CONDITION_AT_ZERO, storedAfterEffect } from "../../rules/characters/scores.ts";
import { type Bonus, BONUS_SCORES, type BonusScore, standingBonuses } from "../../rules/combat/item-effects.ts";
import { abilityOf, SHIP_ABILITIES } from "../../rules/ships/terms.ts";
import { ABILITIES, type Condition, isOneOf } from "../../rules/terms.ts";

/** The paths of an actor's pools under `system`, each with the least that it keeps in play when an effect ends. */
function floorsOf(actor: Actor.Implementation): [path: string, floor: number, implants: number][] {
  const person = personOf(actor);
  const standing = (condition: Condition): number => (actor.statuses.has(condition) ? 0 : 1);
  const abilities = person
    ? ABILITIES.map((key): [string, number, number] => [
        `abilities.${key}`,
        standing(CONDITION_AT_ZERO[key]),
        person.bonus(key),
      ])
    : SHIP_ABILITIES.map((key): [string, number, number] => [
        `abilities.${key}`,
        key === "int" ? standing("dead") : 0,
        0,
      ]);
  return actorModel(actor) ? [["hp", 0, 0], ...abilities] : [];
}

const PoolSchema = v.object({ value: v.number(), max: v.number() });

/** Runs on the client that ended or changed some effects. Both of a user's tabs would write the same values. */
export async function afterEffectsEnd(
  actor: Actor.Implementation,
  effects: Iterable<ActiveEffect.Implementation>,
  scores: readonly BonusScore[] = [],
): Promise<void> {
  const statuses = [...effects].flatMap((effect) => [...effect.statuses]);
  const bonuses = standingBonuses(statuses.flatMap((id) => effectsOfTerm("conditions", id)));
  const keys = [
    ...Array.from(effects, keysChangedBy).flat(),
    ...[...bonuses, ...scores.map((score) => ({ score }))].map((bonus) => `system.${pathOf(actor, bonus)}.value`),
  ];
  // Core prepares the actor again only after it has told the effect.
  await Promise.resolve();
  const changes = floorsOf(actor).flatMap(([path, floor, implants]) => {
    if (!keys.some((key) => key === `system.${path}.value` || key === `system.${path}.max`)) return [];
    const at = (data: object): Pool => v.parse(PoolSchema, foundry.utils.getProperty(data, `system.${path}`));
    const stored = at(actor._source);
    // HP in play stops at 0, which would pass for a bonus that covers the rest.
    const inPlay = isCovered(actor, path) ? at(actor) : { ...at(actor), value: stored.value };
    const value = storedAfterEffect(stored, inPlay, floor, implants);
    return value === stored.value ? [] : [[`system.${path}.value`, value] as const];
  });
  if (changes.length > 0) await actor.update(foundry.utils.expandObject(Object.fromEntries(changes)));
}

/** A ship's parts go down in its own data, and so their items hear nothing of it. */
export async function afterPartsChange(ship: Actor.Implementation): Promise<void> {
  const lost = ship.items.filter((item) => scoresRaisedBy(item).length > 0 && !isWorking(item));
  if (lost.length > 0) await afterEffectsEnd(ship, [], lost.flatMap(scoresRaisedBy));
}

/** A tag or a condition that was changed no longer says what it gave, but a score below 0 shows where it was. */
export async function afterTermsChange(actor: Actor.Implementation): Promise<void> {
  const stored = (score: BonusScore): unknown =>
    foundry.utils.getProperty(actor._source, `system.${pathOf(actor, { score })}.value`);
  await afterEffectsEnd(
    actor,
    [],
    BONUS_SCORES.filter((score) => Number(stored(score)) < 0),
  );
}

/** The effects in force that change any of these paths under `system`. */
export function effectsOn(actor: Actor.Implementation, ...paths: string[]): ActiveEffect.Implementation[] {
  return actor.appliedEffects.filter((effect) =>
    paths.some((path) => keysChangedBy(effect).includes(`system.${path}`)),
  );
}

function pathOf(actor: Actor.Implementation, { score }: Pick<Bonus, "score">): string {
  return isOneOf(ABILITIES, score) ? `abilities.${abilityOf(score, vehicleOf(actor) !== null)}` : score;
}

/** What items and conditions add to the number at a path under `system`. */
export function bonusesAt(actor: Actor.Implementation, path: string): NamedBonus[] {
  return (personOf(actor) ?? vehicleOf(actor))?.bonuses.filter((bonus) => pathOf(actor, bonus) === path) ?? [];
}

function isCovered(actor: Actor.Implementation, path: string): boolean {
  return effectsOn(actor, `${path}.value`).length + bonusesAt(actor, path).length > 0;
}

/** Only an effect's bonus may cover HP, or a ship's score, that is stored below 0. Any other update stops there. */
export function clampUncovered(actor: Actor.Implementation, changed: object): void {
  for (const [path] of floorsOf(actor).filter(([each]) => each === "hp" || vehicleOf(actor))) {
    const value: unknown = foundry.utils.getProperty(changed, `system.${path}.value`);
    if (Number(value) < 0 && !isCovered(actor, path)) foundry.utils.setProperty(changed, `system.${path}.value`, 0);
  }
}
