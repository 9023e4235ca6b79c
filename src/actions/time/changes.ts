/** Turns what the rules of time would change into the steps of a plan. */
import { MAX_CREDITS } from "../../common/fields.ts";
import { actorByUuid, requireActor } from "../../common/lookup.ts";
import { changedFields } from "../../common/stored.ts";
import { personOf } from "../../data/actors/models.ts";
import { MAX_QUANTITY } from "../../data/items/base.ts";
import { standingHits } from "../../operations/actor-steps.ts";
import { audienceFor, referees } from "../../operations/cards.ts";
import { mergePlans, type Plan, type PlanStep, withOptionalCards } from "../../operations/steps.ts";
import { contentText } from "../../platform/content-language.ts";
import { type Change, type Pools, SCORES } from "../../rules/characters/change.ts";
import { MAX_MALFUNCTION_SAVES } from "../../rules/cybernetics/maintenance.ts";
import type { Passing } from "../../rules/days/passing.ts";
import { type Conditioned, hasCondition, type TimedPerson, type TimedWorld } from "../../rules/days/world.ts";
import { isSealed } from "../../rules/inventory/equipping.ts";
import type { Burning } from "../../rules/ships/clock.ts";
import type { Condition } from "../../rules/terms.ts";
import { takeFrom } from "../../rules/time/upkeep.ts";
import { effectDamagePlan } from "../combat/effect-damage.ts";
import { overloadPlan } from "../cybernetics/implants.ts";
import { stepsOf } from "../ships/encounters.ts";
import { salvoStep } from "../ships/salvos.ts";
import { foodOf } from "./world.ts";

export function changeBetween(before: Pools, after: Pools): Change {
  const change = SCORES.flatMap((score) => [
    [score, after[score].value - before[score].value] as const,
    [`${score}Max`, after[score].max - before[score].max] as const,
  ]);
  const all = [...change, ["spentWil", after.spentWil - before.spentWil] as const];
  return Object.fromEntries(all.filter(([, points]) => points !== 0));
}

function conditionSteps(before: Conditioned, after: Conditioned): PlanStep[] {
  const { id: actor } = after;
  const only = (a: Conditioned, b: Conditioned): Condition[] =>
    Object.keys(a.conditions).filter((each) => !hasCondition(b, each));
  const toggles = [false, true].flatMap((on): PlanStep[] => {
    const conditions = on ? only(after, before) : only(before, after);
    return conditions.length > 0 ? [{ do: "conditions", actor, conditions, on }] : [];
  });
  const onsets = Object.keys(after.conditions).flatMap((condition): PlanStep[] => {
    const onset = changedFields(before.conditions[condition] ?? {}, after.conditions[condition] ?? {});
    return onset ? [{ do: "onset", actor, condition, onset }] : [];
  });
  return [...toggles, ...onsets];
}

/** Fatigue is one stack, however many days brought it. An emptied stack of food stays, at no slot, to be refilled. */
function stackSteps(owner: Actor.Implementation, before: TimedPerson, after: TimedPerson): PlanStep[] {
  const { uuid: actor } = owner;
  const food = foodOf(owner);
  const eaten = takeFrom(
    food.map(({ system }) => system.quantity),
    before.rations - after.rations,
  );
  const meals = food.flatMap(({ id }, index): PlanStep[] =>
    eaten[index] ? [{ do: "item", actor, id: id ?? "", quantity: -eaten[index] }] : [],
  );
  if (after.fatigue === before.fatigue) return meals;
  const ids = owner.itemTypes.fatigue.flatMap(({ id }) => id ?? []);
  const system = { quantity: Math.min(after.fatigue, MAX_QUANTITY) };
  const stack = {
    _id: foundry.utils.randomID(),
    name: contentText("TYPES.Item.fatigue"),
    type: "fatigue",
    system,
  } as const;
  return [
    ...meals,
    ...(ids.length > 0 ? [{ do: "delete", actor, ids } as const] : []),
    ...(after.fatigue > 0 ? [{ do: "create" as const, actor, items: [stack] }] : []),
  ];
}

function itemFields({ implants, artifacts, scars }: TimedPerson): [id: string, fields: object][] {
  return [
    ...implants.map(({ id, maintenance, lastUse, uses }): [string, object] => [id, { ...maintenance, lastUse, uses }]),
    ...artifacts.map(({ id, charge: { uses, readyAt } }): [string, object] => [id, { uses, readyAt }]),
    ...scars.map(({ id, growth }): [string, object] => [id, { settled: growth !== null, growth }]),
  ];
}

function personSteps(before: TimedPerson, after: TimedPerson): PlanStep[] {
  const { id: actor } = after;
  const days = ({ joinedOn, fedDays, careDays, training, earned }: TimedPerson): object => ({
    joinedOn,
    fedDays,
    careDays,
    training,
    earned: earned?.join("; "),
  });
  const [change, set] = [changeBetween(before.pools, after.pools), changedFields(days(before), days(after))];
  const healed = Object.keys(change).length > 0 && { hits: standingHits(requireActor(actor)) };
  const earlier = new Map(itemFields(before));
  const items = itemFields(after).flatMap(([id, fields]): PlanStep[] => {
    const changed = changedFields(earlier.get(id) ?? {}, fields);
    return changed ? [{ do: "item", actor, id, set: changed }] : [];
  });
  return [
    ...(set || healed ? [{ do: "actor", actor, change, ...(set && { set }), ...healed } as const] : []),
    ...conditionSteps(before, after),
    ...stackSteps(requireActor(actor), before, after),
    ...items,
  ];
}

/** The writes to people, purses and ships. */
export function stepsBetween(before: TimedWorld, { world, play }: Passing): PlanStep[] {
  const payments = Object.entries(world.purses).flatMap(([actor, held]): PlanStep[] => {
    const credits = Math.min(held, MAX_CREDITS) - (before.purses[actor] ?? 0);
    return credits === 0 ? [] : [{ do: "actor", actor, credits }];
  });
  const people = world.people.flatMap((person, index) => personSteps(before.people[index] ?? person, person));
  const hulls = (world.hulls ?? []).flatMap((hull, index) => conditionSteps(before.hulls?.[index] ?? hull, hull));
  return [...people, ...payments, ...hulls, ...stepsOf(play, before.ships)];
}

/** One move of the clock puts no more rounds of a fire or a breach than this on its card. */
const MAX_BURNS = 12;

/** The victim of a fire or a breach, if they are still in a seat with no sealed suit. */
export function exposedTo({ ship, fire }: Burning): Actor.Implementation | null {
  const victim = ship.crew.some(({ actor }) => actor === fire.victim) ? actorByUuid(fire.victim) : null;
  const person = personOf(victim);
  return person && !person.defence.dead && !isSealed(person.kits) ? victim : null;
}

async function burnPlan(burning: Burning): Promise<Plan> {
  const [victim, { fire, rounds }] = [exposedTo(burning), burning];
  const kind = fire.kind === "breach" ? "breach" : "fire";
  return victim ? effectDamagePlan(victim, kind, fire.id, Math.min(rounds, MAX_BURNS)) : [];
}

/** The hit cards that time has brought: implants' saves, fires, breaches and ordnance. */
export async function hitPlan({ events, burning, play }: Passing): Promise<Plan> {
  const saves = new Map<Item.Implementation, number>();
  for (const { person, item = "", amount = 0 } of events.filter(({ kind }) => kind === "overload")) {
    const implant = actorByUuid(person)?.items.get(item);
    if (implant) saves.set(implant, Math.min(MAX_MALFUNCTION_SAVES, (saves.get(implant) ?? 0) + amount));
  }
  const overloads = Array.from(saves, ([implant, count]) =>
    overloadPlan(implant, count, implant.actor ? audienceFor(implant.actor) : referees()),
  );
  const salvos = play.salvos.map((salvo) => {
    const id = foundry.utils.randomID();
    return salvoStep({ salvo, strike: id, card: id, dice: {}, audience: [] });
  });
  return withOptionalCards([...mergePlans(await Promise.all([...overloads, ...burning.map(burnPlan)])), salvos]);
}
