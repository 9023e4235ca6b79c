import * as v from "valibot";
import { itemByUuid, nameOf } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import { between, DocumentIdSchema } from "../../common/schemas.ts";
import { vehicleOf } from "../../data/actors/models.ts";
import { MAX_QUANTITY } from "../../data/items/base.ts";
import { CargoData } from "../../data/items/cargo.ts";
import { ImplantData } from "../../data/items/implant.ts";
import { itemModel, toInventoryItem, toInventoryItems } from "../../data/items/inventory.ts";
import { requireControl } from "../../operations/permissions.ts";
import { defineOperation } from "../../operations/requests.ts";
import type { PlanStep } from "../../operations/steps.ts";
import { undoableReport } from "../../operations/undo.ts";
import { fittedWithin } from "../../rules/inventory/fittings.ts";
import { costOf } from "../../rules/trade/market.ts";
import { isPossession, withQuantity } from "../inventory/items.ts";
import { requireRoom } from "../inventory/slot-limit.ts";
import { requireRecipient } from "./credits.ts";
import { fullLines, receiveStep, withOwners } from "./receive.ts";

export function requireMovable(item: Item.Implementation): void {
  const { name, system } = item;
  if (system instanceof ImplantData && system.installed) throw new Refusal("StillInstalled", { name });
  if (vehicleOf(item.actor)?.state.effects.some(({ victim }) => victim === item.id))
    throw new Refusal("Ship.partDamaged", { name });
  if (!isPossession(item)) throw new Refusal("NotAPossession", { name });
  if (toInventoryItem(item).quantity === 0) throw new Refusal("NoneLeft", { name });
}

const Request = v.object({
  id: DocumentIdSchema,
  item: v.string(),
  to: v.string(),
  count: between(1, MAX_QUANTITY),
  overload: v.optional(v.boolean()),
});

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
  async run({ id, count, overload }, { recipient, item, giver }, { user, audience }) {
    requireMovable(item);
    if (giver === recipient) return;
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
    const taken: PlanStep = whole
      ? { do: "delete", actor: giver.uuid, ids: going.flatMap((each) => each.id ?? []) }
      : {
          do: "item",
          actor: giver.uuid,
          id: kit.id,
          quantity: -count,
          ...(cargo && { set: { paid: cargo.paid - paid } }),
        };
    const title = { key: count > 1 ? "Trade.Counted" : "Report.Named", words: { name: kit.name, count } };
    const arrival = receiveStep(recipient, item, { id, quantity: count, fitted, paid, overload });
    const warning = fullLines(recipient, arrival);
    const lines = [{ key: "Trade.Given", words: { name: nameOf(recipient) } }, ...warning];
    const options = {
      speaker: giver,
      audience: warning.length > 0 ? withOwners(audience, [recipient]) : audience,
      about: [recipient],
    };
    const plan = [[arrival], [taken]];
    return [...plan, [await undoableReport(plan, { img: item.img ?? "", title, lines }, options, user, id)]];
  },
});
