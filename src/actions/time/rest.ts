import * as v from "valibot";
import type { Line } from "../../data/messages/report.ts";
import { awaiting } from "../../platform/hooks.ts";
import { nameOf, requireActor } from "../../platform/lookup.ts";
import { requireOwner } from "../../platform/refusal.ts";
import { type Audience, DocumentIdSchema, type Operation, requireReferee, submit } from "../../platform/relay.ts";
import { iconPath } from "../../platform/templates.ts";
import { SCORES } from "../../rules/characters/change.ts";
import { type Recovery, type Rest, REST_LENGTHS, RESTS, takeRest } from "../../rules/characters/rest.ts";
import { WALLOPED } from "../../rules/characters/scars.ts";
import { sum } from "../../rules/dice/formula.ts";
import { postReport } from "../cards.ts";
import { isDone, runPlan, type Step } from "../plans.ts";
import { requirePerson } from "../saves.ts";
import { recoverScar } from "../scars.ts";

function recoveryLine(actor: Actor.Implementation, { barredBy, change, clearsFatigue }: Recovery): Line {
  const name = nameOf(actor);
  if (barredBy) return { key: `Rest.Barred.${barredBy}`, words: { name } };
  const points = { ...change, wil: (change.wil ?? 0) - (change.spentWil ?? 0) };
  const fatigue = clearsFatigue ? sum(actor.itemTypes.fatigue.map(({ system }) => system.quantity)) : 0;
  const gains = [
    ...SCORES.map((score) => ({ key: `Rest.Gain.${score}`, points: points[score] ?? 0 })),
    { key: "Rest.Gain.fatigue", points: fatigue },
  ].filter((gain) => gain.points > 0);
  const parts = gains.map((gain) => ({ key: gain.key, words: { points: gain.points } }));
  return { key: parts.length > 0 ? "Report.Parts" : "Rest.Rested", words: { name }, parts };
}

function recoverySteps(actor: Actor.Implementation, rest: Rest, { change, lifted, clearsFatigue }: Recovery): Step[] {
  const { uuid, itemTypes } = actor;
  const used = itemTypes.implant.filter(({ system }) => system.lastUse.at !== null);
  return [
    { do: "actor", actor: uuid, change },
    { do: "conditions", actor: uuid, conditions: lifted, on: false },
    { do: "delete", actor: uuid, ids: clearsFatigue ? itemTypes.fatigue.flatMap(({ id }) => id ?? []) : [] },
    // A table that never moves the clock still gets its daily uses back by sleeping.
    ...used.map(({ id, system }): Step => {
      const renewed = { uses: { value: system.uses.max }, lastUse: { at: null, running: 0 } };
      return { do: "item", actor: uuid, id: id ?? "", set: rest === "short" ? { lastUse: { running: 0 } } : renewed };
    }),
  ];
}

/** Inside an operation. A few hours' rest is also what the Walloped wait for, so that comes first. */
export async function restActors(id: string, actors: readonly Actor.Implementation[], rest: Rest): Promise<Line[]> {
  const lines: Line[] = [];
  for (const actor of rest === "short" ? [] : actors.filter(({ statuses }) => !statuses.has("dead"))) {
    for (const scar of actor.itemTypes.scar.filter(({ system }) => system.row === WALLOPED)) {
      const line = await recoverScar(scar);
      const words = { name: `${nameOf(actor)}, ${scar.name}` };
      if (line) lines.push({ key: "Report.Parts", words, parts: [line], dice: line.dice });
    }
  }
  const recoveries = actors.map((actor) => ({
    actor,
    recovery: takeRest(rest, requirePerson(actor).pools, actor.statuses),
  }));
  lines.push(...recoveries.map(({ actor, recovery }) => recoveryLine(actor, recovery)));
  await runPlan(
    id,
    recoveries.flatMap(({ actor, recovery }) => recoverySteps(actor, rest, recovery)),
  );
  await awaiting((waitUntil) => {
    for (const { actor, recovery } of recoveries) {
      Hooks.callAll("plerion.rest", { actor, kind: rest, recovers: recovery.barredBy === null }, waitUntil);
    }
  });
  return lines;
}

/** `from` is the time that the referee saw, if the clock is to move on: two of them pressing move it once. */
const Request = v.object({
  id: DocumentIdSchema,
  actors: v.pipe(v.array(v.string()), v.minLength(1)),
  rest: v.picklist(RESTS),
  from: v.nullable(v.number()),
});

export const restOperation: Operation<v.InferOutput<typeof Request>> = {
  name: "rest",
  schema: Request,
  async run({ id, actors: uuids, rest, from }, user, audience: Audience) {
    const actors = [...new Set(uuids)].map(requireActor);
    for (const actor of actors) requireOwner(actor, user);
    if (from !== null) requireReferee(user);
    if ((from ?? game.time.worldTime) !== game.time.worldTime || actors.some((actor) => isDone(actor, id))) return;
    const lines = await restActors(id, actors, rest);
    const speaker = actors.length === 1 ? (actors[0] ?? null) : null;
    await postReport(
      { img: iconPath("night-sleep"), title: { key: `Rest.${rest}.Label` }, lines },
      { speaker, audience },
    );
    if (from !== null) await game.time.advance(REST_LENGTHS[rest]);
  },
};

export function requestRest(actors: readonly Actor.Implementation[], rest: Rest, advanceClock = false): Promise<void> {
  const from = advanceClock ? game.time.worldTime : null;
  return submit(restOperation, { id: foundry.utils.randomID(), actors: actors.map(({ uuid }) => uuid), rest, from });
}
