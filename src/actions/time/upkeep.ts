import * as v from "valibot";
import { actorByUuid, nameOf } from "../../common/lookup.ts";
import { requireReferee, saved } from "../../common/refusal.ts";
import { iconPath } from "../../common/templates.ts";
import { characterOf, activeCrew, actorModel } from "../../data/actors/models.ts";
import type { Line } from "../../data/messages/report.ts";
import { reportStep } from "../../operations/cards.ts";
import { defineOperation } from "../../operations/requests.ts";
import { defineStep, type PlanStep } from "../../operations/steps.ts";
import { dayOf, nextDay } from "../../rules/time/clock.ts";
import { payUpkeep, upkeepOwed } from "../../rules/time/upkeep.ts";
import { planMeals } from "./meals.ts";
import { planRest } from "./rest.ts";

/** The days that have passed and whose upkeep is still open. A clock turned back and on again opens none twice. */
export function openDays(): number {
  return Math.max(0, dayOf(game.time.worldTime) - game.settings.get("plerion", "upkeepDay"));
}

function charge(actor: Actor.Implementation, purses: Map<string, number>, from: number, to: number): Line[] {
  const character = characterOf(actor);
  if (!character || !(character.assistant ? character.wage : character.lifestyle)) return [];
  const { assistant, employer } = character;
  const [payer, owed] = [assistant ? actorByUuid(employer) : actor, upkeepOwed(character, from, to)];
  if (!payer) return [{ key: "Upkeep.NoEmployer" }];
  const paid = payUpkeep(
    purses,
    { id: payer.uuid, credits: actorModel(payer)?.credits ?? 0 },
    assistant ? actor.uuid : null,
    owed,
  );
  if (paid === 0 && owed > 0) return [{ key: assistant ? "Upkeep.NoWage" : "Upkeep.NoLiving", words: { owed } }];
  const line = { key: assistant ? "Upkeep.Wage" : "Upkeep.Living", words: { paid, name: nameOf(payer) } };
  return paid < owed ? [line, { key: "Upkeep.Short", words: { short: owed - paid } }] : [line];
}

/** Stores the first day whose upkeep is still open. */
const upkeepStep = defineStep("upkeep", v.object({ day: v.number() }), {
  before: () => ({ day: game.settings.get("plerion", "upkeepDay") }),
  async write({ day }) {
    await game.settings.set("plerion", "upkeepDay", day);
    saved(game.settings.get("plerion", "upkeepDay") === day);
  },
  undo: async (_step, { before: { day } }) => typeof day === "number" && game.settings.set("plerion", "upkeepDay", day),
});

const Request = v.object({
  /** The time that the referee saw, so that a day ends once however many press. */
  at: v.number(),
  endDay: v.boolean(),
  rations: v.boolean(),
  charges: v.boolean(),
  sleep: v.boolean(),
});
export type Upkeep = v.InferOutput<typeof Request>;

function planDays(to: number, { rations, charges }: Upkeep): { steps: PlanStep[]; lines: Line[] } {
  const from = game.settings.get("plerion", "upkeepDay");
  if (to <= from) return { steps: [], lines: [] };
  const purses = new Map<string, number>();
  const accounts = activeCrew().map((actor) => {
    const { steps, parts } = planMeals(actor, from, to, rations);
    return { actor, steps, parts: [...parts, ...(charges ? charge(actor, purses, from, to) : [])] };
  });
  const payments = Array.from(purses, ([actor, credits]): PlanStep => ({ do: "actor", actor, credits }));
  const steps = [upkeepStep({ day: to }), ...accounts.flatMap((account) => account.steps), ...payments];
  const lines = accounts.flatMap(({ actor, parts }) =>
    parts.length > 0 ? { key: "Report.Parts", words: { name: nameOf(actor) }, parts } : [],
  );
  return { steps, lines: [{ key: "Upkeep.Days", words: { days: to - from } }, ...lines] };
}

export const requestUpkeep = defineOperation({
  name: "upkeep",
  schema: Request,
  once: "state",
  rights: (_request, user) => requireReferee(user),
  async run(upkeep, _subject, { audience }) {
    const now = game.time.worldTime;
    if (dayOf(now) !== dayOf(upkeep.at)) return;
    const until = upkeep.endDay ? nextDay(now) : now;
    // Supper comes before sleep, since the hungry recover nothing.
    const days = planDays(dayOf(until), upkeep);
    const night = upkeep.endDay && upkeep.sleep ? await planRest(activeCrew(), "night", days.steps) : null;
    const lines = [...days.lines, ...(night?.lines ?? [])];
    if (!upkeep.endDay && lines.length === 0) return;
    const title = upkeep.endDay ? { key: "Upkeep.DayEnds", words: { day: dayOf(now) + 1 } } : { key: "Upkeep.Title" };
    return [
      [],
      [...days.steps, ...(night?.steps ?? [])],
      [reportStep({ img: iconPath("sands-of-time"), title, lines }, { speaker: null, audience })],
      [...(night ? [night.last] : []), { do: "clock", to: until }],
    ];
  },
});
