import * as v from "valibot";
import { nameOf } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import { characterOf } from "../../data/actors/models.ts";
import { onsetOf } from "../../data/conditions.ts";
import { GearData } from "../../data/items/gear.ts";
import type { Line } from "../../data/messages/report.ts";
import { reportStep } from "../../operations/cards.ts";
import { ownedItem } from "../../operations/permissions.ts";
import { defineOperation } from "../../operations/requests.ts";
import type { PlanStep } from "../../operations/steps.ts";
import { sum } from "../../rules/dice/formula.ts";
import { DAY, dayOf } from "../../rules/time/clock.ts";
import { mealsFor, takeFrom } from "../../rules/time/upkeep.ts";
import { scarCauses } from "../characters/scars.ts";

function fedOn(actor: Actor.Implementation): number | null {
  const fedAt = characterOf(actor)?.fedAt ?? null;
  return fedAt === null ? null : dayOf(fedAt);
}

/** An emptied stack stays, at no slot, to be refilled. */
function mealSteps(actor: Actor.Implementation, food: Item.Implementation, count: number): PlanStep[] {
  return count > 0 ? [{ do: "item", actor: actor.uuid, id: food.id ?? "", quantity: -count }] : [];
}

function endHungerSteps(actor: Actor.Implementation): PlanStep[] {
  if (!onsetOf(actor, "deprived")?.hunger) return [];
  return scarCauses(actor, "deprived")
    ? [{ do: "onset", actor: actor.uuid, condition: "deprived", onset: { hunger: false } }]
    : [{ do: "conditions", actor: actor.uuid, conditions: ["deprived"], on: false }];
}

/** The days `from` up to `to`. Without `rations` they are fed some other way. */
export function planMeals(
  actor: Actor.Implementation,
  from: number,
  to: number,
  rations: boolean,
): { steps: PlanStep[]; parts: Line[] } {
  if (!rations) return { steps: endHungerSteps(actor), parts: [] };
  const food = actor.itemTypes.gear.filter(({ system }) => system.food);
  const stacks = food.map(({ system }) => system.quantity);
  const { eaten, hungryFrom } = mealsFor(sum(stacks), from, to, fedOn(actor));
  const taken = takeFrom(stacks, eaten);
  const ended = eaten > 0 ? endHungerSteps(actor) : [];
  const steps = [...food.flatMap((item, index) => mealSteps(actor, item, taken[index] ?? 0)), ...ended];
  const parts: Line[] = eaten > 0 ? [{ key: "Upkeep.Ate", words: { eaten, left: sum(stacks) - eaten } }] : [];
  if (hungryFrom === null) return { steps, parts };
  if (!actor.statuses.has("deprived") || ended.some((step) => step.do === "conditions")) {
    steps.push(
      { do: "conditions", actor: actor.uuid, conditions: ["deprived"], on: true },
      { do: "onset", actor: actor.uuid, condition: "deprived", onset: { since: hungryFrom * DAY, hunger: true } },
    );
  } else steps.push({ do: "onset", actor: actor.uuid, condition: "deprived", onset: { hunger: true } });
  return { steps, parts: [...parts, { key: "Upkeep.Hungry" }] };
}

const Request = v.object({ item: v.string() });

/** One meal counts for its whole day, so a second click eats nothing. */
export const requestMeal = defineOperation({
  name: "eat",
  schema: Request,
  once: "state",
  rights: ({ item }, user) => ownedItem(item, GearData, user),
  async run(_request, { item: food, actor, system }, { audience }) {
    const { name } = food;
    if (!system.food) throw new Refusal("Gone");
    if (system.quantity === 0) throw new Refusal("NoneLeft", { name });
    const now = game.time.worldTime;
    const ended = endHungerSteps(actor);
    if (fedOn(actor) === dayOf(now) && ended.length === 0) throw new Refusal("AlreadyFed", { name: nameOf(actor) });
    const left = system.quantity - 1;
    const noted: PlanStep[] = characterOf(actor) ? [{ do: "actor", actor: actor.uuid, set: { fedAt: now } }] : [];
    const lines = [{ key: "Upkeep.Meal", words: { left } }];
    const report = { img: food.img ?? "", title: { key: "Report.Named", words: { name } }, lines };
    return [[...mealSteps(actor, food, 1), ...noted, ...ended], [reportStep(report, { speaker: actor, audience })]];
  },
});
