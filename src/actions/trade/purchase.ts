import * as v from "valibot";
import { mayRead } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import { between, DocumentIdSchema } from "../../common/schemas.ts";
import { MAX_QUANTITY } from "../../data/items/base.ts";
import { itemModel, toInventoryItem } from "../../data/items/inventory.ts";
import { controlledActor, requireCredits } from "../../operations/permissions.ts";
import { defineOperation } from "../../operations/requests.ts";
import { requireAsSeen, SeenSchema } from "../../operations/seen.ts";
import type { Plan } from "../../operations/steps.ts";
import { undoableReport } from "../../operations/undo.ts";
import { sourceItem } from "../../platform/content.ts";
import { isShipPart, purchaseOf } from "../../rules/inventory/item.ts";
import { fullLines, receiveStep } from "./receive.ts";
import { countedLine } from "../tables/draws.ts";
import { isInStock, localAge } from "./stock.ts";

export function requirePrice(item: Item.Implementation): { cost: number; bundle: number } {
  const { cost = null, bundle = 1 } = itemModel(item) ?? {};
  if (cost === null) throw new Refusal("NoPrice", { name: item.name });
  return { cost, bundle };
}

export async function itemForSale(source: string, user: User.Implementation): Promise<Item.Implementation> {
  const item = await sourceItem(source);
  if (!item || !mayRead(item, user)) throw new Refusal("Gone");
  // Cargo bought at its listed price, in any amount, could be sold on at a profit without end.
  if (item.type === "cargo" && !user.isGM) throw new Refusal("AtMarket", { name: item.name });
  if (!user.isGM && !isInStock(item, localAge())) throw new Refusal("NotStocked", { name: item.name });
  return item;
}

const Request = v.object({
  id: DocumentIdSchema,
  actor: v.string(),
  source: v.string(),
  bundles: between(1, MAX_QUANTITY),
  overload: v.optional(v.boolean()),
  /** The price that was shown. */
  seen: SeenSchema,
});

export const requestPurchase = defineOperation({
  name: "buy",
  schema: Request,
  once: "id",
  incidental: ["overload"],
  rights: ({ actor }, user) => controlledActor(actor, user),
  async run({ id, source, bundles, overload, seen }, actor, { user, audience }) {
    const item = await itemForSale(source, user);
    requireAsSeen(seen, requirePrice(item));
    const { price, quantity } = purchaseOf(requirePrice(item), bundles);
    if (quantity > 1 && isShipPart(toInventoryItem(item))) throw new Refusal("Ship.oneAtATime");
    requireCredits(actor, price);
    const title = countedLine(item.name, quantity);
    const arrival = receiveStep(actor, item, { id, quantity, paid: price, overload });
    const lines = [{ key: "Trade.Bought", words: { price } }, ...fullLines(actor, arrival)];
    const plan: Plan = [[arrival], [{ do: "actor", actor: actor.uuid, credits: -price }]];
    return [
      ...plan,
      [await undoableReport(plan, { img: item.img ?? "", title, lines }, { speaker: actor, audience }, user, id)],
    ];
  },
});
