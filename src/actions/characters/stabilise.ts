import * as v from "valibot";
import { nameOf } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import { iconPath } from "../../common/templates.ts";
import { requirePerson } from "../../data/actors/models.ts";
import { reportStep } from "../../operations/cards.ts";
import { ownedActor } from "../../operations/permissions.ts";
import { defineOperation } from "../../operations/requests.ts";
import type { PlanStep } from "../../operations/steps.ts";

export function stabiliseSteps({ uuid }: Actor.Implementation): PlanStep[] {
  return [
    { do: "conditions", actor: uuid, conditions: ["stabilised"], on: true },
    { do: "conditions", actor: uuid, conditions: ["critical", "dead"], on: false },
  ];
}

/** The referee can also rule that aid came in time, after the hour has run out. */
export const requestStabilising = defineOperation({
  name: "stabilise",
  schema: v.object({ actor: v.string() }),
  once: "state",
  rights: ({ actor }, user) => ownedActor(actor, user),
  run(_request, actor, { user, audience }) {
    const name = nameOf(actor);
    if (!actor.statuses.has("critical")) return;
    if (actor.statuses.has("dead") && (!user.isGM || requirePerson(actor).effective.str === 0))
      throw new Refusal("Dead", { name });
    const report = { img: iconPath("heart-beats"), title: { key: "Care.Stabilised", words: { name } }, lines: [] };
    return [stabiliseSteps(actor), [reportStep(report, { speaker: actor, audience })]];
  },
});
