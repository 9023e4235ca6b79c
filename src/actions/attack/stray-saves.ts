import * as v from "valibot";
import { victimOf } from "../../data/actors/models.ts";
import { requireActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { IdSchema, type Operation, submit } from "../../platform/relay.ts";
import { pendingSaves } from "../../rules/combat/outcome.ts";
import type { Receipt } from "../../rules/combat/receipts.ts";
import { rollSave } from "../saves.ts";
import { requireHandler } from "../ships/access.ts";
import { withSaves } from "./scarring.ts";
import { fileSaves, SaveRollsSchema, showReceipt } from "./settle.ts";

/** Hits whose saves are still due although their card has been cleared from the chat. */
export function straySaves(actor: Actor.Implementation): Receipt[] {
  const receipts = victimOf(actor)?.receipts ?? [];
  return receipts.filter((each) => !each.undone && pendingSaves(each).length > 0 && !game.messages.has(each.card));
}

const Request = v.object({ actor: v.string(), id: IdSchema, rolls: v.nullable(SaveRollsSchema) });

export const straySaveOperation: Operation<v.InferOutput<typeof Request>> = {
  name: "straySave",
  schema: Request,
  async run({ actor: uuid, id, rolls }, user) {
    const actor = requireActor(uuid);
    requireHandler(actor, user);
    const receipt = straySaves(actor).find((each) => each.id === id);
    if (!receipt) return;
    if (!rolls)
      return fileSaves(actor, { ...receipt, saves: receipt.saves.filter((save) => save.roll !== null) }, receipt);
    if (rolls.length !== pendingSaves(receipt).length) throw new Refusal("BadRequest");
    const saved = await withSaves(actor, receipt, rolls);
    await fileSaves(actor, saved, receipt);
    await showReceipt(actor, saved);
  },
};

/** Rolls such a hit's saves, each on a card of its own, or waives them. */
export async function settleStraySave(actor: Actor.Implementation, id: string, waive: boolean): Promise<void> {
  const receipt = straySaves(actor).find((each) => each.id === id);
  if (!receipt) return;
  const rolls: number[] = [];
  for (const { ability, score } of waive ? [] : pendingSaves(receipt)) {
    rolls.push((await rollSave(actor, ability, { score })).roll);
  }
  await submit(straySaveOperation, { actor: actor.uuid, id, rolls: waive ? null : rolls });
}
