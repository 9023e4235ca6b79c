import { MAX_CREDITS } from "../../common/fields.ts";
import { Refusal } from "../../common/refusal.ts";
import { MAX_QUANTITY } from "../../data/items/base.ts";
import { CargoData } from "../../data/items/cargo.ts";
import { toInventoryItem, toInventoryItems, itemModel } from "../../data/items/inventory.ts";
import type { PlanStep } from "../../operations/steps.ts";
import { stacksWith } from "../../rules/inventory/item.ts";
import { copyFor, withQuantity } from "../inventory/items.ts";
import { requireRoom } from "../inventory/slot-limit.ts";

interface Arrival {
  id: string;
  quantity: number;
  fitted?: readonly Item.Implementation[];
  paid?: number;
  /** The user has agreed to overload a ship. */
  overload?: boolean;
}

/**
 * The step that gives an actor so many of an item, with whatever is fitted to it: onto its stack, or as a new item
 * with this id. Refuses if they do not fit. An implant arrives in its box, and cargo with what was `paid` for it.
 */
export function receiveStep(
  actor: Actor.Implementation,
  item: Item.Implementation,
  { id, quantity, fitted = [], paid = 0, overload }: Arrival,
): PlanStep {
  const kits = toInventoryItems(actor.items);
  const stack = fitted.length === 0 && kits.find((other) => stacksWith(other, toInventoryItem(item)));
  const total = quantity + (stack ? stack.quantity : 0);
  if (total > MAX_QUANTITY) throw new Refusal("TooMany", { name: item.name, max: MAX_QUANTITY });
  if (stack) {
    const held = actor.items.get(stack.id);
    requireRoom(actor, { items: held ? [withQuantity(held, total)] : [] }, overload);
    const cost = held?.system instanceof CargoData && { set: { paid: Math.min(MAX_CREDITS, held.system.paid + paid) } };
    return { do: "item", actor: actor.uuid, id: stack.id, quantity, ...cost };
  }
  // When a stack is split, the giver keeps the one that is open.
  const sealed = quantity < toInventoryItem(item).quantity && { uses: { value: itemModel(item)?.uses.max } };
  const ids = new Map([[item.id, id], ...fitted.map((each) => [each.id, foundry.utils.randomID()] as const)]);
  const copies = [item, ...fitted].map((each) => {
    const copy = copyFor(actor, each);
    const place =
      each === item
        ? { quantity, ...sealed }
        : { location: "pack" as const, fittedTo: ids.get(toInventoryItem(each).fittedTo) };
    copy.updateSource({
      system: {
        ...place,
        ...(each.type === "implant" && { installed: false }),
        ...(each.type === "cargo" && { paid }),
      },
    });
    return { ...copy.toObject(), _id: ids.get(each.id) ?? id };
  });
  requireRoom(actor, { items: copies.map((data) => new Item.implementation(data)) }, overload);
  return { do: "create", actor: actor.uuid, items: copies };
}
