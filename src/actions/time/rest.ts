import * as v from "valibot";
import { actorByUuid } from "../../common/lookup.ts";
import { requireReferee } from "../../common/refusal.ts";
import { DocumentIdSchema } from "../../common/schemas.ts";
import { iconPath } from "../../common/templates.ts";
import { ownedActor } from "../../operations/permissions.ts";
import { defineOperation } from "../../operations/requests.ts";
import { defineStep, type PlanStep } from "../../operations/steps.ts";
import { undoableReport } from "../../operations/undo.ts";
import { rollAsNeeded } from "../../platform/dice.ts";
import { callAwaitedHook } from "../../platform/hooks.ts";
import { type Rest, REST_LENGTHS, RESTS } from "../../rules/characters/rest.ts";
import { type Passing, passRest } from "../../rules/days/passing.ts";
import { stepsBetween } from "./changes.ts";
import { linesByPerson } from "./lines.ts";
import { readWorld } from "./world.ts";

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

/** Tells other modules of the rests that were taken: one step for each kind. */
export function restedSteps({ accounts }: Passing): PlanStep[] {
  return RESTS.flatMap((kind) => {
    const rested = [...accounts]
      .filter(([, { rest }]) => rest === kind)
      .map(([uuid, { barredBy }]) => ({ uuid, recovers: barredBy === null }));
    return rested.length > 0 ? restedStep({ kind, rested }) : [];
  });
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
  async run({ rest, from }, actors, { user, audience }) {
    if ((from ?? game.time.worldTime) !== game.time.worldTime) return;
    const world = readWorld(actors, []);
    const { value: passing, results } = await rollAsNeeded([], false, (dice) => passRest(world, rest, () => dice));
    const lines = linesByPerson(world, passing).flatMap(([, own]) => own);
    const speaker = actors.length === 1 ? (actors[0] ?? null) : null;
    const report = { img: iconPath("night-sleep"), title: { key: `Rest.${rest}.Label` }, lines };
    const clock: PlanStep[] = from === null ? [] : [{ do: "clock", to: from + REST_LENGTHS[rest] }];
    const changes = stepsBetween(world, passing);
    // A player cannot take back a rest in order to roll a scar's recovery again.
    const card = await undoableReport(
      [changes, clock],
      report,
      { speaker, audience },
      results.length > 0 ? null : user,
    );
    return [changes, [card], [...restedSteps(passing), ...clock]];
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
