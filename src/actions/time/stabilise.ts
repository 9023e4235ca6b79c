import * as v from "valibot";
import { nameOf, requireActor } from "../../platform/lookup.ts";
import { Refusal, requireOwner } from "../../platform/refusal.ts";
import { type Operation, submit } from "../../platform/relay.ts";
import { iconPath } from "../../platform/templates.ts";
import { postReport } from "../cards.ts";
import { runPlan } from "../plans.ts";
import { requirePerson } from "../saves.ts";

const Request = v.object({ actor: v.string() });

/** The referee can also rule that aid came in time, after the hour has run out. */
export const stabiliseOperation: Operation<v.InferOutput<typeof Request>> = {
  name: "stabilise",
  schema: Request,
  async run({ actor: uuid }, user, audience) {
    const actor = requireActor(uuid);
    requireOwner(actor, user);
    const name = nameOf(actor);
    if (!actor.statuses.has("critical")) return;
    if (actor.statuses.has("dead") && (!user.isGM || requirePerson(actor).effective.str === 0)) {
      throw new Refusal("Dead", { name });
    }
    await runPlan(foundry.utils.randomID(), [
      { do: "conditions", actor: uuid, conditions: ["stabilised"], on: true },
      { do: "conditions", actor: uuid, conditions: ["critical", "dead"], on: false },
    ]);
    const title = { key: "Care.Stabilised", words: { name } };
    await postReport({ img: iconPath("heart-beats"), title, lines: [] }, { speaker: actor, audience });
  },
};

export function requestStabilising(actor: Actor.Implementation): Promise<void> {
  return submit(stabiliseOperation, { actor: actor.uuid });
}
