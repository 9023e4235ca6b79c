import * as v from "valibot";
import { characterOf } from "../../data/actors/models.ts";
import { GearData } from "../../data/items/gear.ts";
import type { Line } from "../../data/messages/report.ts";
import { itemByUuid, nameOf } from "../../platform/lookup.ts";
import { Refusal, requireOwner } from "../../platform/refusal.ts";
import { type Operation, submit } from "../../platform/relay.ts";
import { sum } from "../../rules/dice/formula.ts";
import { DAY, dayOf } from "../../rules/time/clock.ts";
import { mealsFor, takeFrom } from "../../rules/time/upkeep.ts";
import { postReport } from "../cards.ts";
import { onsetOf } from "../conditions.ts";
import { runPlan, type Step } from "../plans.ts";
import { scarCauses } from "../scars.ts";

function fedOn(actor: Actor.Implementation): number | null {
  const fedAt = characterOf(actor)?.fedAt ?? null;
  return fedAt === null ? null : dayOf(fedAt);
}

/** An emptied stack stays, at no slot, to be refilled. */
function eating(actor: Actor.Implementation, food: Item.Implementation, count: number): Step[] {
  return count > 0 ? [{ do: "item", actor: actor.uuid, id: food.id ?? "", quantity: -count }] : [];
}

function endOfHunger(actor: Actor.Implementation): Step[] {
  if (!onsetOf(actor, "deprived")?.hunger) return [];
  return scarCauses(actor, "deprived")
    ? [{ do: "onset", actor: actor.uuid, condition: "deprived", onset: { hunger: false } }]
    : [{ do: "conditions", actor: actor.uuid, conditions: ["deprived"], on: false }];
}

/** The days `from` up to `to`. Without `rations` they are fed some other way. */
export function feed(
  actor: Actor.Implementation,
  from: number,
  to: number,
  rations: boolean,
): { steps: Step[]; parts: Line[] } {
  if (!rations) return { steps: endOfHunger(actor), parts: [] };
  const food = actor.itemTypes.gear.filter(({ system }) => system.food);
  const stacks = food.map(({ system }) => system.quantity);
  const { eaten, hungryFrom } = mealsFor(sum(stacks), from, to, fedOn(actor));
  const taken = takeFrom(stacks, eaten);
  const ended = eaten > 0 ? endOfHunger(actor) : [];
  const steps = [...food.flatMap((item, index) => eating(actor, item, taken[index] ?? 0)), ...ended];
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
export const eatOperation: Operation<v.InferOutput<typeof Request>> = {
  name: "eat",
  schema: Request,
  async run({ item: uuid }, user, audience) {
    const food = itemByUuid(uuid);
    if (!food?.actor || !(food.system instanceof GearData) || !food.system.food) throw new Refusal("Gone");
    const { actor, system, name } = food;
    requireOwner(actor, user);
    if (system.quantity === 0) throw new Refusal("NoneLeft", { name });
    const now = game.time.worldTime;
    const ended = endOfHunger(actor);
    if (fedOn(actor) === dayOf(now) && ended.length === 0) throw new Refusal("AlreadyFed", { name: nameOf(actor) });
    const left = system.quantity - 1;
    const noted: Step[] = characterOf(actor) ? [{ do: "actor", actor: actor.uuid, set: { fedAt: now } }] : [];
    await runPlan(foundry.utils.randomID(), [...eating(actor, food, 1), ...noted, ...ended]);
    const lines = [{ key: "Upkeep.Meal", words: { left } }];
    await postReport(
      { img: food.img ?? "", title: { key: "Report.Named", words: { name } }, lines },
      { speaker: actor, audience },
    );
  },
};

export function requestMeal(food: Item.Implementation): Promise<void> {
  return submit(eatOperation, { item: food.uuid });
}
