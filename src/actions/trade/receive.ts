import { MAX_CREDITS } from "../../common/fields.ts";
import { nameOf } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import { characterOf, vehicleOf } from "../../data/actors/models.ts";
import { MAX_QUANTITY } from "../../data/items/base.ts";
import { CargoData } from "../../data/items/cargo.ts";
import { itemModel, toInventoryItem, toInventoryItems } from "../../data/items/inventory.ts";
import type { Line } from "../../data/messages/report.ts";
import type { Audience } from "../../operations/cards.ts";
import { canControl } from "../../operations/permissions.ts";
import type { PlanStep } from "../../operations/steps.ts";
import { stacksWith } from "../../rules/inventory/item.ts";
import { isFull, loadOf } from "../../rules/inventory/slots.ts";
import { shipLoad } from "../../rules/ships/load.ts";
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

/** A warning, if what a step brings takes the last slot, and with it all HP or hull. */
export function fullLines(actor: Actor.Implementation, step: PlanStep): Line[] {
  const stack = step.do === "item" && actor.items.get(step.id);
  const grown = stack ? [withQuantity(stack, toInventoryItem(stack).quantity + (step.quantity ?? 0))] : [];
  const made = step.do === "create" ? step.items.map((data) => new Item.implementation(data)) : [];
  const items = [...actor.items.filter((item) => item !== stack), ...grown, ...made];
  const [character, vehicle] = [characterOf(actor), vehicleOf(actor)];
  const after = character
    ? loadOf(toInventoryItems(items), character.slots)
    : vehicle && shipLoad(vehicle.burdenWith(items));
  const before = character?.load ?? vehicle?.load;
  const fills = after && before && isFull(after) && !isFull(before);
  return fills ? [{ key: vehicle ? "Trade.ShipFull" : "Trade.NowFull", words: { name: nameOf(actor) } }] : [];
}

/** A private card of something given also reaches whoever it was given to. */
export function withOwners(audience: Audience, actors: readonly Actor.Implementation[]): Audience {
  const owners = game.users.filter((user) => !user.isGM && actors.some((actor) => canControl(actor, user)));
  return audience.length === 0 ? audience : [...new Set([...audience, ...owners.map(({ id }) => id)])];
}
