/** Takes back what a report's plan did: a gift, a purchase, a refit, or days that passed. */
import * as v from "valibot";
import { actorByUuid } from "../../common/lookup.ts";
import { present, Refusal } from "../../common/refusal.ts";
import { IdSchema } from "../../common/schemas.ts";
import { toInventoryItem } from "../../data/items/inventory.ts";
import { ReportData } from "../../data/messages/report.ts";
import { requireWritable } from "../../operations/permissions.ts";
import { defineOperation } from "../../operations/requests.ts";
import { AnyStep, trusted } from "../../operations/steps.ts";
import { reversalOf } from "../../operations/undo.ts";
import { withQuantity } from "../inventory/items.ts";
import { requireRoom } from "../inventory/slot-limit.ts";

const Returned = v.object({ do: v.literal("create"), actor: v.string(), items: v.array(trusted<Item.CreateData>()) });
const Taken = v.object({ do: v.literal("delete"), actor: v.string(), ids: v.array(v.string()) });
const Refilled = v.object({ do: v.literal("item"), actor: v.string(), id: v.string(), quantity: v.number() });

/** What goes back to a person must fit, and so must what they keep if a backpack goes. A ship had it aboard before, and that load was agreed. */
function requireRoomFor(step: AnyStep): void {
  const actor = actorByUuid(step.actor);
  const stack = v.is(Refilled, step) && actor?.items.get(step.id);
  if (!actor) return;
  if (v.is(Returned, step))
    requireRoom(actor, { items: step.items.map((data) => new Item.implementation(data)) }, true);
  else if (v.is(Taken, step))
    requireRoom(actor, { removed: step.ids.flatMap((id) => actor.items.get(id) ?? []) }, true);
  else if (stack && v.is(Refilled, step))
    requireRoom(actor, { items: [withQuantity(stack, toInventoryItem(stack).quantity + step.quantity)] }, true);
}

export const requestUndoing = defineOperation({
  name: "undo",
  schema: v.object({ card: IdSchema }),
  once: "state",
  rights({ card }, user) {
    const message = game.messages.get(card);
    if (!(message?.system instanceof ReportData) || !message.system.undo) throw new Refusal("CardGone");
    if (!message.system.mayUndo(user)) throw new Refusal("NotYours");
    return { message, undo: message.system.undo };
  },
  async run(_request, { message, undo }, { user }) {
    if (undo.undoneBy) return;
    requireWritable(message);
    const [stages, last] = await reversalOf(undo.plan, present(message.author));
    // What time gave back or took is owed, whatever is carried now.
    if (!stages.flat().some((step) => step.do === "timeline")) for (const step of stages.flat()) requireRoomFor(step);
    const marking = { do: "update", uuid: message.uuid, set: { system: { undo: { undoneBy: user.name } } } };
    return [[], ...stages, [marking], ...last];
  },
});
