import * as v from "valibot";
import { MAX_QUANTITY } from "../../data/items/base.ts";
import { kitOf, systemOf } from "../../data/items/kits.ts";
import { sourceItem } from "../../platform/content.ts";
import { mayRead, requireActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { between, DocumentIdSchema, type Operation, submit } from "../../platform/relay.ts";
import { isShipPart, purchaseOf } from "../../rules/inventory/item.ts";
import { postReport } from "../cards.ts";
import { allowingOverload } from "../carrying.ts";
import { isDone, runPlan } from "../plans.ts";
import { requireHandler } from "../ships/access.ts";
import { requireCredits } from "./credits.ts";
import { receiving } from "./receiving.ts";

export function requirePrice(item: Item.Implementation): { cost: number; bundle: number } {
  const { cost = null, bundle = 1 } = systemOf(item) ?? {};
  if (cost === null) throw new Refusal("NoPrice", { name: item.name });
  return { cost, bundle };
}

const Request = v.object({
  id: DocumentIdSchema,
  actor: v.string(),
  source: v.string(),
  bundles: between(1, MAX_QUANTITY),
  overload: v.optional(v.boolean()),
});
export type Purchase = v.InferOutput<typeof Request>;

export const buyOperation: Operation<Purchase> = {
  name: "buy",
  schema: Request,
  async run({ id, actor: uuid, source, bundles, overload = false }, user, audience) {
    const actor = requireActor(uuid);
    requireHandler(actor, user);
    const item = await sourceItem(source);
    if (!item || !mayRead(item, user)) throw new Refusal("Gone");
    // At the listed price and in any amount, they could be sold on at a profit without end.
    if (item.type === "cargo" && !user.isGM) throw new Refusal("AtMarket", { name: item.name });
    if (isDone(actor, id)) return;
    const { price, quantity } = purchaseOf(requirePrice(item), bundles);
    if (quantity > 1 && isShipPart(kitOf(item))) throw new Refusal("Ship.oneAtATime");
    requireCredits(actor, price);
    await allowingOverload(actor, overload, () =>
      runPlan(
        id,
        [receiving(actor, item, { id, quantity, paid: price })],
        [{ do: "actor", actor: uuid, credits: -price }],
      ),
    );
    const title = { key: quantity > 1 ? "Trade.Counted" : "Report.Named", words: { name: item.name, count: quantity } };
    await postReport(
      { img: item.img ?? "", title, lines: [{ key: "Trade.Bought", words: { price } }] },
      { speaker: actor, audience },
    );
  },
};

export function requestPurchase(purchase: Purchase): Promise<void> {
  return submit(buyOperation, purchase);
}
