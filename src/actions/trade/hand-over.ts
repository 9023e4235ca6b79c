import * as v from "valibot";
import { itemByUuid, nameOf } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import { between, DocumentIdSchema } from "../../common/schemas.ts";
import { vehicleOf } from "../../data/actors/models.ts";
import { MAX_QUANTITY } from "../../data/items/base.ts";
import { CargoData } from "../../data/items/cargo.ts";
import { itemModel, toInventoryItem, toInventoryItems } from "../../data/items/inventory.ts";
import type { Asker } from "../../operations/operation.ts";
import { requireControl } from "../../operations/permissions.ts";
import { defineOperation } from "../../operations/requests.ts";
import type { Plan, PlanStep } from "../../operations/steps.ts";
import { undoableReport } from "../../operations/undo.ts";
import { fittedWithin } from "../../rules/inventory/fittings.ts";
import { costOf } from "../../rules/trade/market.ts";
import { withQuantity } from "../inventory/items.ts";
import { requireMovable } from "../inventory/moving.ts";
import { requireRoom } from "../inventory/slot-limit.ts";
import { requireRecipient } from "./credits.ts";
import { fullLines, receiveStep, withOwners } from "./receive.ts";
import { countedLine } from "../tables/draws.ts";

const Request = v.object({
  id: DocumentIdSchema,
  item: v.string(),
  to: v.string(),
  count: between(1, MAX_QUANTITY),
  overload: v.optional(v.boolean()),
});

interface Parties {
  item: Item.Implementation;
  giver: Actor.Implementation;
  recipient: Actor.Implementation;
}

/** Moves an item, with its card and Undo. With `taken`, it is loot and no gift. */
export async function handOverPlan(
  { id, count, overload }: Pick<v.InferOutput<typeof Request>, "id" | "count" | "overload">,
  { recipient, item, giver }: Parties,
  { user, audience }: Asker,
  taken = false,
): Promise<Plan> {
  requireMovable(item);
  if (giver === recipient) return [];
  const kit = toInventoryItem(item);
  if (count > kit.quantity) throw new Refusal("NotThatMany", { name: kit.name, quantity: kit.quantity });

  const whole = count === kit.quantity;
  const fitted = whole
    ? fittedWithin(kit, toInventoryItems(giver.items)).flatMap((each) => giver.items.get(each.id) ?? [])
    : [];
  const going = [item, ...fitted];
  requireRoom(giver, whole ? { removed: going } : { items: [withQuantity(item, kit.quantity - count)] });
  const cargo = item.system instanceof CargoData ? item.system : null;
  const paid = cargo ? costOf(cargo, count) : 0;
  const leaving: PlanStep = whole
    ? { do: "delete", actor: giver.uuid, ids: going.flatMap((each) => each.id ?? []) }
    : {
        do: "item",
        actor: giver.uuid,
        id: kit.id,
        quantity: -count,
        ...(cargo && { set: { paid: cargo.paid - paid } }),
      };
  const title = countedLine(kit.name, count);
  const arrival = receiveStep(recipient, item, { id, quantity: count, fitted, paid, overload });
  const warning = fullLines(recipient, arrival);
  const lines = [
    { key: taken ? "Loot.Taken" : "Trade.Given", words: { name: nameOf(recipient), from: nameOf(giver) } },
    ...warning,
  ];
  const options = {
    speaker: taken ? recipient : giver,
    audience: warning.length > 0 ? withOwners(audience, [recipient]) : audience,
    about: [recipient, giver],
  };
  const plan = [[arrival], [leaving]];
  return [...plan, [await undoableReport(plan, { img: item.img ?? "", title, lines }, options, user, id)]];
}

export const requestHandOver = defineOperation({
  name: "handOver",
  schema: Request,
  once: "id",
  incidental: ["overload"],
  rights({ item: uuid, to, overload }, user) {
    const [recipient, item] = [requireRecipient(to, user), itemByUuid(uuid)];
    if (!item?.actor || !itemModel(item)) throw new Refusal("Gone");
    requireControl(item.actor, user);
    // A full load is 0 hull, so only a ship's own crew may agree to one.
    if (overload && vehicleOf(recipient)) requireControl(recipient, user);
    return { recipient, item, giver: item.actor };
  },
  run: (request, parties, asker) => handOverPlan(request, parties, asker),
});
