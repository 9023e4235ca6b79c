import * as v from "valibot";
import { characterOf, theCrew, victimOf } from "../../data/actors/models.ts";
import type { Line } from "../../data/messages/report.ts";
import { actorByUuid, nameOf } from "../../platform/lookup.ts";
import { type Operation, requireReferee, submit } from "../../platform/relay.ts";
import { iconPath } from "../../platform/templates.ts";
import { dayOf, nextDay } from "../../rules/time/clock.ts";
import { livingCost } from "../../rules/time/upkeep.ts";
import { postReport } from "../cards.ts";
import { runPlan, type Step } from "../plans.ts";
import { feed } from "./meals.ts";
import { followClock } from "./passing.ts";
import { restActors } from "./rest.ts";

/** The days that have passed and whose upkeep is still open. A clock turned back and on again opens none twice. */
export function openDays(): number {
  return Math.max(0, dayOf(game.time.worldTime) - game.settings.get("plerion", "upkeepDay"));
}

/** Pays as much as there is, from purses that earlier payments in the same plan have already changed. */
class Purses {
  readonly #changes = new Map<Actor.Implementation, number>();

  pay(payer: Actor.Implementation, payee: Actor.Implementation | null, owed: number): Line[] {
    const paid = Math.min(owed, (victimOf(payer)?.credits ?? 0) + (this.#changes.get(payer) ?? 0));
    this.#changes.set(payer, (this.#changes.get(payer) ?? 0) - paid);
    if (payee) this.#changes.set(payee, (this.#changes.get(payee) ?? 0) + paid);
    const line = { key: payee ? "Upkeep.Wage" : "Upkeep.Living", words: { paid, name: nameOf(payer) } };
    if (paid === 0 && owed > 0) return [{ key: payee ? "Upkeep.NoWage" : "Upkeep.NoLiving", words: { owed } }];
    return paid < owed ? [line, { key: "Upkeep.Short", words: { short: owed - paid } }] : [line];
  }

  get steps(): Step[] {
    return Array.from(this.#changes, ([{ uuid }, credits]) => ({ do: "actor", actor: uuid, credits }));
  }
}

function charge(actor: Actor.Implementation, purses: Purses, from: number, to: number): Line[] {
  const character = characterOf(actor);
  if (!character) return [];
  if (!character.assistant) {
    return character.lifestyle ? purses.pay(actor, null, livingCost(character.lifestyle, from, to)) : [];
  }
  if (character.wage === 0) return [];
  const employer = actorByUuid(character.employer);
  return employer ? purses.pay(employer, actor, character.wage * (to - from)) : [{ key: "Upkeep.NoEmployer" }];
}

const Request = v.object({
  /** The time that the referee saw, so that a day ends once however many press. */
  at: v.number(),
  endDay: v.boolean(),
  rations: v.boolean(),
  charges: v.boolean(),
  sleep: v.boolean(),
});
export type Upkeep = v.InferOutput<typeof Request>;

async function settleDays(to: number, { rations, charges }: Upkeep): Promise<Line[]> {
  const from = game.settings.get("plerion", "upkeepDay");
  if (to <= from) return [];
  const purses = new Purses();
  const accounts = theCrew().map((actor) => {
    const { steps, parts } = feed(actor, from, to, rations);
    return { actor, steps, parts: [...parts, ...(charges ? charge(actor, purses, from, to) : [])] };
  });
  const steps = [...accounts.flatMap((account) => account.steps), ...purses.steps];
  await runPlan(foundry.utils.randomID(), [{ do: "upkeep", day: to }], steps);
  const lines = accounts.flatMap(({ actor, parts }) =>
    parts.length > 0 ? { key: "Report.Parts", words: { name: nameOf(actor) }, parts } : [],
  );
  return [{ key: "Upkeep.Days", words: { days: to - from } }, ...lines];
}

export const upkeepOperation: Operation<Upkeep> = {
  name: "upkeep",
  schema: Request,
  async run(upkeep, user, audience) {
    requireReferee(user);
    const now = game.time.worldTime;
    if (dayOf(now) !== dayOf(upkeep.at)) return;
    const until = upkeep.endDay ? nextDay(now) : now;
    // Supper comes before sleep, since the hungry recover nothing.
    const lines = await settleDays(dayOf(until), upkeep);
    if (upkeep.endDay && upkeep.sleep) lines.push(...(await restActors(foundry.utils.randomID(), theCrew(), "night")));
    if (!upkeep.endDay && lines.length === 0) return;
    const title = upkeep.endDay ? { key: "Upkeep.DayEnds", words: { day: dayOf(now) + 1 } } : { key: "Upkeep.Title" };
    await postReport({ img: iconPath("sands-of-time"), title, lines }, { speaker: null, audience });
    await (upkeep.endDay ? game.time.advance(until - now) : followClock(now));
  },
};

export function requestUpkeep(upkeep: Upkeep): Promise<void> {
  return submit(upkeepOperation, upkeep);
}
