import * as v from "valibot";
import { MAX_QUANTITY } from "../../data/items/base.ts";
import { ImplantData } from "../../data/items/implant.ts";
import { kitOf, kitsOf, systemOf } from "../../data/items/kits.ts";
import { itemByUuid, nameOf } from "../../platform/lookup.ts";
import { Refusal, requireOwner } from "../../platform/refusal.ts";
import { between, DocumentIdSchema, type Operation, submit } from "../../platform/relay.ts";
import { fittedWithin } from "../../rules/inventory/fittings.ts";
import { postReport } from "../cards.ts";
import { requireRoom } from "../carrying.ts";
import { isPossession } from "../inventory.ts";
import { isDone, runPlan, type Step } from "../plans.ts";
import { requireRecipient } from "./credits.ts";
import { receiving } from "./receiving.ts";

export function requireMovable(item: Item.Implementation): void {
  const { name, system } = item;
  if (system instanceof ImplantData && system.installed) throw new Refusal("StillInstalled", { name });
  if (!isPossession(item)) throw new Refusal("NotAPossession", { name });
  if (kitOf(item).quantity === 0) throw new Refusal("NoneLeft", { name });
}

const Request = v.object({ id: DocumentIdSchema, item: v.string(), to: v.string(), count: between(1, MAX_QUANTITY) });
export type HandOver = v.InferOutput<typeof Request>;

export const handOverOperation: Operation<HandOver> = {
  name: "handOver",
  schema: Request,
  async run({ id, item: uuid, to, count }, user, audience) {
    const recipient = requireRecipient(to, user);
    if (isDone(recipient, id)) return;
    const item = itemByUuid(uuid);
    const giver = item?.actor;
    if (!item || !giver || !systemOf(item)) throw new Refusal("Gone");
    requireOwner(giver, user);
    requireMovable(item);
    if (giver === recipient) return;
    const kit = kitOf(item);
    if (count > kit.quantity) throw new Refusal("NotThatMany", { name: kit.name, quantity: kit.quantity });

    const whole = count === kit.quantity;
    const fitted = whole
      ? fittedWithin(kit, kitsOf(giver.items)).flatMap((each) => giver.items.get(each.id) ?? [])
      : [];
    const given = receiving(recipient, item, { id, quantity: count, fitted });
    const going = [item, ...fitted];
    requireRoom(giver, whole ? { removed: going } : { kits: [{ ...kit, quantity: kit.quantity - count }] });
    const taken: Step = whole
      ? { do: "delete", actor: giver.uuid, ids: going.flatMap((each) => each.id ?? []) }
      : { do: "item", actor: giver.uuid, id: kit.id, quantity: -count };
    await runPlan(id, [given], [taken, { do: "actor", actor: to }]);
    const title = { key: count > 1 ? "Trade.Counted" : "Report.Named", words: { name: kit.name, count } };
    const lines = [{ key: "Trade.Given", words: { name: nameOf(recipient) } }];
    await postReport({ img: item.img ?? "", title, lines }, { speaker: giver, audience });
  },
};

export function requestHandOver(handOver: HandOver): Promise<void> {
  return submit(handOverOperation, handOver);
}
