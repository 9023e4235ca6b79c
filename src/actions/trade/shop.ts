/** Buying a basket of things, and selling one. */
import * as v from "valibot";
import { MAX_CREDITS } from "../../common/fields.ts";
import { itemByUuid, nameOf } from "../../common/lookup.ts";
import { present, Refusal } from "../../common/refusal.ts";
import { between, DocumentIdSchema } from "../../common/schemas.ts";
import { actorModel, personOf } from "../../data/actors/models.ts";
import { MAX_QUANTITY } from "../../data/items/base.ts";
import { itemModel, toInventoryItem, toInventoryItems } from "../../data/items/inventory.ts";
import { controlledActor, requireCredits } from "../../operations/permissions.ts";
import { defineOperation } from "../../operations/requests.ts";
import { requireAsSeen, SeenSchema } from "../../operations/seen.ts";
import type { Plan, PlanStep } from "../../operations/steps.ts";
import { undoableReport } from "../../operations/undo.ts";
import { sum } from "../../rules/dice/formula.ts";
import { isShipPart, purchaseOf } from "../../rules/inventory/item.ts";
import { resalePrice } from "../../rules/trade/shops.ts";
import { withQuantity } from "../inventory/items.ts";
import { isMovable, requireMovable } from "../inventory/moving.ts";
import { requireRoom } from "../inventory/slot-limit.ts";
import { countedLine } from "../tables/draws.ts";
import { itemForSale, requirePrice } from "./purchase.ts";
import { arrivingItems, fullLines, receiveStep } from "./receive.ts";
import { localAge } from "./stock.ts";

/** The most lines that a basket holds. */
export const MAX_BASKET = 50;

export interface BasketLine {
  item: Item.Implementation;
  bundles: number;
}

/** The steps that bring a basket's contents. Each ship's part is an item of its own, with an id that follows from `id`. */
export function basketSteps(
  actor: Actor.Implementation,
  basket: readonly BasketLine[],
  id = foundry.utils.randomID(),
): PlanStep[] {
  const steps: PlanStep[] = [];
  for (const { item, bundles } of basket) {
    const { cost = 0, bundle = 1 } = itemModel(item) ?? {};
    const lots = isShipPart(toInventoryItem(item)) ? Array.from({ length: bundles }, () => 1) : [bundles];
    for (const lot of lots) {
      const { price: paid, quantity } = purchaseOf({ cost: cost ?? 0, bundle }, lot);
      const among = toInventoryItems(arrivingItems(actor, steps));
      const own = id.slice(0, -3) + steps.length.toString(36).padStart(3, "X");
      steps.push(receiveStep(actor, item, { id: own, quantity, paid, among }));
    }
  }
  return steps;
}

export function basketPrice(basket: readonly BasketLine[]): number {
  return sum(basket.map(({ item, bundles }) => purchaseOf(requirePrice(item), bundles).price));
}

/** What the dead had is loot. */
function requireAlive(actor: Actor.Implementation): void {
  if (personOf(actor)?.defence.dead) throw new Refusal("Dead", { name: nameOf(actor) });
}

const Checkout = v.object({
  id: DocumentIdSchema,
  actor: v.string(),
  basket: v.pipe(
    v.array(v.object({ source: v.string(), bundles: between(1, MAX_QUANTITY) })),
    v.minLength(1),
    v.maxLength(MAX_BASKET),
    v.check((lines) => new Set(lines.map(({ source }) => source)).size === lines.length),
  ),
  overload: v.optional(v.boolean()),
  /** The total that was shown. */
  seen: SeenSchema,
});

export const requestCheckout = defineOperation({
  name: "checkout",
  schema: Checkout,
  once: "id",
  incidental: ["overload"],
  rights: ({ actor }, user) => controlledActor(actor, user),
  async run({ id, basket: asked, overload, seen }, actor, { user, audience }) {
    requireAlive(actor);
    const basket: BasketLine[] = [];
    for (const { source, bundles } of asked) {
      const item = await itemForSale(source, user);
      if (isShipPart(toInventoryItem(item)) && bundles > MAX_BASKET)
        throw new Refusal("TooMany", { name: item.name, max: MAX_BASKET });
      basket.push({ item, bundles });
    }
    const price = basketPrice(basket);
    requireAsSeen(seen, price);
    requireCredits(actor, price);
    const steps = basketSteps(actor, basket, id);
    requireRoom(actor, { items: arrivingItems(actor, steps) }, overload);
    const bought = basket.map(({ item, bundles }) =>
      countedLine(item.name, purchaseOf(requirePrice(item), bundles).quantity),
    );
    const report = {
      img: basket[0]?.item.img ?? "",
      title: { key: "Trade.Bought", words: { price } },
      lines: [...bought, ...fullLines(actor, ...steps)],
    };
    // The first stage is left empty, since it would be held to the slot limit one item at a time.
    const plan: Plan = [[], steps, [{ do: "actor", actor: actor.uuid, credits: -price }]];
    return [...plan, [await undoableReport(plan, report, { speaker: actor, audience }, user, id)]];
  },
});

/** What a shop would pay for so many of an item. Null for what it does not buy: the market takes cargo, and a yard parts. */
export function resaleOf(item: Item.Implementation, count: number): number | null {
  const { cost = null, bundle = 1 } = itemModel(item) ?? {};
  const kept = item.type === "cargo" || isShipPart(toInventoryItem(item)) || !isMovable(item);
  return cost === null || kept ? null : resalePrice({ cost, bundle }, count);
}

export const requestResale = defineOperation({
  name: "sell",
  schema: v.object({ id: DocumentIdSchema, item: v.string(), count: between(1, MAX_QUANTITY), seen: SeenSchema }),
  once: "id",
  rights({ item: uuid }, user) {
    const item = present(itemByUuid(uuid));
    return { item, seller: controlledActor(item.actor?.uuid ?? "", user) };
  },
  async run({ id, count, seen }, { item, seller }, { user, audience }) {
    requireAlive(seller);
    requireMovable(item);
    const { id: own, name, quantity } = toInventoryItem(item);
    const price = resaleOf(item, count);
    if (price === null) throw new Refusal("NotBought", { name });
    if (count > quantity) throw new Refusal("NotThatMany", { name, quantity });
    if (!user.isGM && localAge() === null) throw new Refusal("NoShop");
    if ((actorModel(seller)?.credits ?? 0) + price > MAX_CREDITS)
      throw new Refusal("PurseFull", { name: nameOf(seller) });
    requireAsSeen(seen, price);
    const whole = count === quantity;
    requireRoom(seller, whole ? { removed: [item] } : { items: [withQuantity(item, quantity - count)] });
    const { uuid: actor } = seller;
    const plan: Plan = [
      [whole ? { do: "delete", actor, ids: [own] } : { do: "item", actor, id: own, quantity: -count }],
      [{ do: "actor", actor, credits: price }],
    ];
    const report = {
      img: item.img ?? "",
      title: countedLine(name, count),
      lines: [{ key: "Shop.Sold", words: { price } }],
    };
    return [...plan, [await undoableReport(plan, report, { speaker: seller, audience }, user, id)]];
  },
});
