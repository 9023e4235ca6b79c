import * as v from "valibot";
import { actorByUuid, requireActor } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import { IdSchema, SaveRollsSchema } from "../../common/schemas.ts";
import { straySaves } from "../../data/actors/stray-saves.ts";
import { controlledActor } from "../../operations/permissions.ts";
import { defineOperation } from "../../operations/requests.ts";
import { defineStep, trusted } from "../../operations/steps.ts";
import { pendingSaves } from "../../rules/combat/outcome.ts";
import type { Receipt } from "../../rules/combat/receipts.ts";
import { rollSave } from "../saves/saves.ts";
import { withSaves } from "./scars.ts";
import { savesUpdate, syncConditions } from "./settle.ts";

const Request = v.object({ actor: v.string(), id: IdSchema, rolls: v.nullable(SaveRollsSchema) });

const receiptStep = defineStep("receipt", v.object({ victim: v.string(), receipt: trusted<Receipt>() }), {
  write: async ({ victim, receipt }) => syncConditions(requireActor(victim), receipt),
  isOwn: ({ victim, receipt }, player) =>
    !receipt.undone && Boolean(actorByUuid(victim)?.testUserPermission(player, "OWNER")),
});

const requestStraySave = defineOperation({
  name: "straySave",
  schema: Request,
  once: "state",
  rights: ({ actor }, user) => controlledActor(actor, user),
  async run({ id, rolls }, actor) {
    const before = straySaves(actor).find((each) => each.id === id);
    if (!before) return;
    if (rolls && rolls.length !== pendingSaves(before).length) throw new Refusal("BadRequest");
    const receipt = rolls
      ? await withSaves(actor, before, rolls)
      : { ...before, saves: before.saves.filter((save) => save.roll !== null) };
    return [
      [{ do: "actor", actor: actor.uuid, ...savesUpdate(actor, receipt, before) }],
      rolls ? [receiptStep({ victim: actor.uuid, receipt })] : [],
    ];
  },
});

/** Rolls such a hit's saves, each on a card of its own, or waives them. */
export async function settleStraySave(actor: Actor.Implementation, id: string, waive: boolean): Promise<void> {
  const receipt = straySaves(actor).find((each) => each.id === id);
  if (!receipt) return;
  const rolls: number[] = [];
  for (const { ability, score } of waive ? [] : pendingSaves(receipt)) {
    rolls.push((await rollSave(actor, ability, { score })).roll);
  }
  await requestStraySave({ actor: actor.uuid, id, rolls: waive ? null : rolls });
}
