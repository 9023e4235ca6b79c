import * as v from "valibot";
import { actorByUuid, nameOf } from "../../common/lookup.ts";
import { requireReferee } from "../../common/refusal.ts";
import { DocumentIdSchema } from "../../common/schemas.ts";
import { iconPath } from "../../common/templates.ts";
import { requirePerson } from "../../data/actors/models.ts";
import { onsetOf } from "../../data/conditions.ts";
import type { Line } from "../../data/messages/report.ts";
import { reportStep } from "../../operations/cards.ts";
import { ownedActor } from "../../operations/permissions.ts";
import { defineOperation } from "../../operations/requests.ts";
import { defineStep, type PlanStep } from "../../operations/steps.ts";
import { rollDice } from "../../platform/dice.ts";
import { callAwaitedHook } from "../../platform/hooks.ts";
import { changed, type Pools, SCORES } from "../../rules/characters/change.ts";
import { type Recovery, type Rest, REST_LENGTHS, RESTS, takeRest } from "../../rules/characters/rest.ts";
import { scarRule, WALLOPED } from "../../rules/characters/scars.ts";
import { sum } from "../../rules/dice/formula.ts";
import { scarRecovery } from "../characters/scars.ts";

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

function recoverySteps(
  actor: Actor.Implementation,
  rest: Rest,
  { change, lifted, clearsFatigue }: Recovery,
): PlanStep[] {
  const { uuid, itemTypes } = actor;
  const used = itemTypes.implant.filter(({ system }) => system.lastUse.at !== null);
  return [
    { do: "actor", actor: uuid, change },
    { do: "conditions", actor: uuid, conditions: lifted, on: false },
    { do: "delete", actor: uuid, ids: clearsFatigue ? itemTypes.fatigue.flatMap(({ id }) => id ?? []) : [] },
    // A table that never moves the clock still gets its daily uses back by sleeping.
    ...used.map(({ id, system }): PlanStep => {
      const renewed = { uses: { value: system.uses.max }, lastUse: { at: null, running: 0 } };
      return { do: "item", actor: uuid, id: id ?? "", set: rest === "short" ? { lastUse: { running: 0 } } : renewed };
    }),
  ];
}

/** An actor as the earlier steps of a plan will leave it. */
function afterSteps(
  actor: Actor.Implementation,
  steps: readonly PlanStep[],
): { pools: Pools; statuses: Set<string>; hungry: boolean } {
  const after = {
    pools: requirePerson(actor).pools,
    statuses: new Set(actor.statuses),
    hungry: onsetOf(actor, "deprived")?.hunger === true,
  };
  for (const step of steps.filter((each) => "actor" in each && each.actor === actor.uuid)) {
    if (step.do === "actor") after.pools = changed(after.pools, step.change ?? {});
    else if (step.do === "onset") after.hungry = step.onset.hunger ?? after.hungry;
    else if (step.do === "conditions")
      for (const each of step.conditions) after.statuses[step.on ? "add" : "delete"](each);
  }
  return { ...after, hungry: after.hungry && after.statuses.has("deprived") };
}

const Rested = v.object({
  kind: v.picklist(RESTS),
  rested: v.array(v.object({ uuid: v.string(), recovers: v.boolean() })),
});

/** Tells other modules, whose changes we cannot take back. */
const restedStep = defineStep("rested", Rested, {
  write: ({ kind, rested }) =>
    callAwaitedHook("plerion.rest", (waitUntil) => {
      for (const { uuid, recovers } of rested) {
        const actor = actorByUuid(uuid);
        if (actor) Hooks.callAll("plerion.rest", { actor, kind, recovers }, waitUntil);
      }
    }),
});

/** A rest after the `earlier` steps of a plan. A few hours' rest is also what the Walloped wait for, so that comes first. */
export async function planRest(
  actors: readonly Actor.Implementation[],
  rest: Rest,
  earlier: readonly PlanStep[] = [],
): Promise<{ steps: PlanStep[]; lines: Line[]; last: PlanStep }> {
  const [steps, lines]: [PlanStep[], Line[]] = [[], []];
  for (const actor of rest === "short" ? [] : actors.filter(({ statuses }) => !statuses.has("dead"))) {
    const walloped = actor.itemTypes.scar.filter(({ system }) => system.row === WALLOPED && system.awaitsRecovery);
    for (const scar of walloped) {
      const { results } = await rollDice(scarRule(WALLOPED).dice, { keep: "all", interactive: false });
      const { line, steps: own } = scarRecovery(
        actor,
        scar,
        results,
        afterSteps(actor, earlier).hungry,
        walloped.map(({ id }) => id),
      );
      steps.push(...own);
      lines.push({
        key: "Report.Parts",
        words: { name: `${nameOf(actor)}, ${scar.name}` },
        parts: [line],
        dice: line.dice,
      });
    }
  }
  const rested = actors.map((actor) => {
    const { pools, statuses } = afterSteps(actor, [...earlier, ...steps]);
    const recovery = takeRest(rest, pools, statuses);
    steps.push(...recoverySteps(actor, rest, recovery));
    lines.push(recoveryLine(actor, recovery));
    return { uuid: actor.uuid, recovers: recovery.barredBy === null };
  });
  return { steps, lines, last: restedStep({ kind: rest, rested }) };
}

/** `from` is the time that the referee saw, if the clock is to move on: two of them pressing move it once. */
const Request = v.object({
  id: DocumentIdSchema,
  actors: v.pipe(v.array(v.string()), v.minLength(1)),
  rest: v.picklist(RESTS),
  from: v.nullable(v.number()),
});

const takeRests = defineOperation({
  name: "rest",
  schema: Request,
  once: "id",
  rights({ actors, from }, user) {
    const owned = [...new Set(actors)].map((uuid) => ownedActor(uuid, user));
    if (from !== null) requireReferee(user);
    return owned;
  },
  async run({ rest, from }, actors, { audience }) {
    if ((from ?? game.time.worldTime) !== game.time.worldTime) return;
    const { steps, lines, last } = await planRest(actors, rest);
    const speaker = actors.length === 1 ? (actors[0] ?? null) : null;
    const report = { img: iconPath("night-sleep"), title: { key: `Rest.${rest}.Label` }, lines };
    const clock: PlanStep[] = from === null ? [] : [{ do: "clock", to: from + REST_LENGTHS[rest] }];
    return [steps, [reportStep(report, { speaker, audience })], [last, ...clock]];
  },
});

export function requestRest(
  actors: readonly Actor.Implementation[],
  rest: Rest,
  advanceClock = false,
): Promise<unknown> {
  const from = advanceClock ? game.time.worldTime : null;
  return takeRests({ id: foundry.utils.randomID(), actors: actors.map(({ uuid }) => uuid), rest, from });
}
