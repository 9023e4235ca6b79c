import * as v from "valibot";
import { nameOf } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import { iconPath } from "../../common/templates.ts";
import { requirePerson } from "../../data/actors/models.ts";
import { onsetOf } from "../../data/conditions.ts";
import { reportStep } from "../../operations/cards.ts";
import { ownedActor } from "../../operations/permissions.ts";
import { defineOperation } from "../../operations/requests.ts";
import type { PlanStep } from "../../operations/steps.ts";
import type { Condition } from "../../rules/terms.ts";

/** With `poison`, that is treated too. */
export function stabiliseSteps({ uuid, statuses }: Actor.Implementation, poison = false): PlanStep[] {
  const treated: Condition[] = ["critical", "dead", ...(poison ? ["poisoned" as const] : [])];
  return [
    { do: "conditions", actor: uuid, conditions: statuses.has("critical") ? ["stabilised"] : [], on: true },
    { do: "conditions", actor: uuid, conditions: treated, on: false },
  ];
}

/** The referee can also rule that aid came in time, after the hour, or a poison's minutes, have run out. */
export const requestStabilising = defineOperation({
  name: "stabilise",
  schema: v.object({ actor: v.string() }),
  once: "state",
  rights: ({ actor }, user) => ownedActor(actor, user),
  run(_request, actor, { user, audience }) {
    const name = nameOf(actor);
    const poison = actor.statuses.has("dead") && onsetOf(actor, "poisoned")?.fatal === true;
    if (!actor.statuses.has("critical") && !poison) return;
    if (actor.statuses.has("dead") && (!user.isGM || requirePerson(actor).effective.str === 0))
      throw new Refusal("Dead", { name });
    const report = { img: iconPath("heart-beats"), title: { key: "Care.Stabilised", words: { name } }, lines: [] };
    return [stabiliseSteps(actor, poison), [reportStep(report, { speaker: actor, audience })]];
  },
});
