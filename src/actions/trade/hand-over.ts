import * as v from "valibot";
import { vehicleOf } from "../../data/actors/models.ts";
import { MAX_QUANTITY } from "../../data/items/base.ts";
import { CargoData } from "../../data/items/cargo.ts";
import { ImplantData } from "../../data/items/implant.ts";
import { kitOf, kitsOf, systemOf } from "../../data/items/kits.ts";
import { itemByUuid, nameOf } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { between, DocumentIdSchema, type Operation, submit } from "../../platform/relay.ts";
import { fittedWithin } from "../../rules/inventory/fittings.ts";
import { costOf } from "../../rules/trade/market.ts";
import { postReport } from "../cards.ts";
import { allowingOverload, requireRoom } from "../carrying.ts";
import { isPossession, withQuantity } from "../inventory.ts";
import { isDone, runPlan, type Step } from "../plans.ts";
import { requireHandler } from "../ships/access.ts";
import { requireRecipient } from "./credits.ts";
import { receiving } from "./receiving.ts";

export function requireMovable(item: Item.Implementation): void {
  const { name, system } = item;
  if (system instanceof ImplantData && system.installed) throw new Refusal("StillInstalled", { name });
  if (vehicleOf(item.actor)?.state.effects.some(({ victim }) => victim === item.id))
    throw new Refusal("Ship.partDamaged", { name });
  if (!isPossession(item)) throw new Refusal("NotAPossession", { name });
  if (kitOf(item).quantity === 0) throw new Refusal("NoneLeft", { name });
}

const Request = v.object({
  id: DocumentIdSchema,
  item: v.string(),
  to: v.string(),
  count: between(1, MAX_QUANTITY),
  overload: v.optional(v.boolean()),
});
export type HandOver = v.InferOutput<typeof Request>;

export const handOverOperation: Operation<HandOver> = {
  name: "handOver",
  schema: Request,
  async run({ id, item: uuid, to, count, overload = false }, user, audience) {
    const recipient = requireRecipient(to, user);
    if (isDone(recipient, id)) return;
    const item = itemByUuid(uuid);
    const giver = item?.actor;
    if (!item || !giver || !systemOf(item)) throw new Refusal("Gone");
    requireHandler(giver, user);
    // A full load is 0 hull, so only a ship's own crew may agree to one.
    if (overload && vehicleOf(recipient)) requireHandler(recipient, user);
    requireMovable(item);
    if (giver === recipient) return;
    const kit = kitOf(item);
    if (count > kit.quantity) throw new Refusal("NotThatMany", { name: kit.name, quantity: kit.quantity });

    const whole = count === kit.quantity;
    const fitted = whole
      ? fittedWithin(kit, kitsOf(giver.items)).flatMap((each) => giver.items.get(each.id) ?? [])
      : [];
    const going = [item, ...fitted];
    requireRoom(giver, whole ? { removed: going } : { items: [withQuantity(item, kit.quantity - count)] });
    const cargo = item.system instanceof CargoData ? item.system : null;
    const paid = cargo ? costOf(cargo, count) : 0;
    const taken: Step = whole
      ? { do: "delete", actor: giver.uuid, ids: going.flatMap((each) => each.id ?? []) }
      : {
          do: "item",
          actor: giver.uuid,
          id: kit.id,
          quantity: -count,
          ...(cargo && { set: { paid: cargo.paid - paid } }),
        };
    await allowingOverload(recipient, overload, () =>
      runPlan(
        id,
        [receiving(recipient, item, { id, quantity: count, fitted, paid })],
        [taken, { do: "actor", actor: to }],
      ),
    );
    const title = { key: count > 1 ? "Trade.Counted" : "Report.Named", words: { name: kit.name, count } };
    const lines = [{ key: "Trade.Given", words: { name: nameOf(recipient) } }];
    await postReport({ img: item.img ?? "", title, lines }, { speaker: giver, audience });
  },
};

export function requestHandOver(handOver: HandOver): Promise<void> {
  return submit(handOverOperation, handOver);
}
