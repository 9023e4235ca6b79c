import * as v from "valibot";
import { nameOf } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import { characterOf } from "../../data/actors/models.ts";
import { onsetOf } from "../../data/conditions.ts";
import { GearData } from "../../data/items/gear.ts";
import { reportStep } from "../../operations/cards.ts";
import { ownedItem } from "../../operations/permissions.ts";
import { defineOperation } from "../../operations/requests.ts";
import type { PlanStep } from "../../operations/steps.ts";
import { dayTime } from "../../platform/clock.ts";
import { dayOf } from "../../rules/time/clock.ts";
import { scarCauses } from "../characters/scars.ts";
import { fedDaysOf } from "./world.ts";

function endHungerSteps(actor: Actor.Implementation): PlanStep[] {
  if (!onsetOf(actor, "deprived")?.hunger) return [];
  return scarCauses(actor, "deprived") || onsetOf(actor, "deprived")?.airless
    ? [{ do: "onset", actor: actor.uuid, condition: "deprived", onset: { hunger: false } }]
    : [{ do: "conditions", actor: actor.uuid, conditions: ["deprived"], on: false }];
}

/** The days of this many meals are kept, for the referee who settles seldom. */
const KEPT_MEALS = 100;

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
    const [now, character] = [dayTime(), characterOf(actor)];
    const fedDays = character ? fedDaysOf(character) : [];
    const ended = endHungerSteps(actor);
    if (fedDays.includes(dayOf(now)) && ended.length === 0) throw new Refusal("AlreadyFed", { name: nameOf(actor) });
    const set = { fedAt: now, fedDays: [...new Set([...fedDays, dayOf(now)])].slice(-KEPT_MEALS) };
    const eaten: PlanStep = { do: "item", actor: actor.uuid, id: food.id ?? "", quantity: -1 };
    const left = system.quantity - 1;
    const noted: PlanStep[] = character ? [{ do: "actor", actor: actor.uuid, set }] : [];
    const lines = [{ key: "Upkeep.Meal", words: { left } }];
    const report = { img: food.img ?? "", title: { key: "Report.Named", words: { name } }, lines };
    return [[eaten, ...noted, ...ended], [reportStep(report, { speaker: actor, audience })]];
  },
});
