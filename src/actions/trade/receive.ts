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
import { type InventoryItem, stacksWith } from "../../rules/inventory/item.ts";
import { isFull, type Load, loadOf } from "../../rules/inventory/slots.ts";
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
  /** What arrives with it, and takes hands and places first. Their room is checked together, by the caller. */
  among?: readonly InventoryItem[];
}

/**
 * The step that gives an actor so many of an item, with whatever is fitted to it: onto its stack, or as a new item
 * with this id. Refuses if they do not fit. An implant arrives in its box, and cargo with what was `paid` for it.
 */
export function receiveStep(
  actor: Actor.Implementation,
  item: Item.Implementation,
  { id, quantity, fitted = [], paid = 0, overload, among }: Arrival,
): PlanStep {
  const kits = toInventoryItems(actor.items);
  const stack = fitted.length === 0 && kits.find((other) => stacksWith(other, toInventoryItem(item)));
  const total = quantity + (stack ? stack.quantity : 0);
  if (total > MAX_QUANTITY) throw new Refusal("TooMany", { name: item.name, max: MAX_QUANTITY });
  if (stack) {
    const held = actor.items.get(stack.id);
    if (!among) requireRoom(actor, { items: held ? [withQuantity(held, total)] : [] }, overload);
    const cost = held?.system instanceof CargoData && { set: { paid: Math.min(MAX_CREDITS, held.system.paid + paid) } };
    return { do: "item", actor: actor.uuid, id: stack.id, quantity, ...cost };
  }
  // When a stack is split, the giver keeps the one that is open.
  const sealed = quantity < toInventoryItem(item).quantity && { uses: { value: itemModel(item)?.uses.max } };
  const ids = new Map([[item.id, id], ...fitted.map((each) => [each.id, foundry.utils.randomID()] as const)]);
  const copies = [item, ...fitted].map((each) => {
    const copy = copyFor(actor, each, among);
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
  if (!among) requireRoom(actor, { items: copies.map((data) => new Item.implementation(data)) }, overload);
  return { do: "create", actor: actor.uuid, items: copies };
}

/** The items that these steps would make, and the stacks that they would grow, as they would then be. */
export function arrivingItems(actor: Actor.Implementation, steps: readonly PlanStep[]): Item.Implementation[] {
  return steps.flatMap((step) => {
    const stack = step.do === "item" && actor.items.get(step.id);
    if (stack) return withQuantity(stack, toInventoryItem(stack).quantity + (step.quantity ?? 0));
    return step.do === "create" ? step.items.map((data) => new Item.implementation(data)) : [];
  });
}

/** A character's or a ship's load after these steps. */
export function loadAfter(actor: Actor.Implementation, steps: readonly PlanStep[]): Load | null {
  const arriving = arrivingItems(actor, steps);
  const items = [...actor.items.filter((item) => !arriving.some(({ id }) => id === item.id)), ...arriving];
  const [character, vehicle] = [characterOf(actor), vehicleOf(actor)];
  return character ? loadOf(toInventoryItems(items), character.slots) : vehicle && shipLoad(vehicle.burdenWith(items));
}

/** A warning, if what arrives takes the last slot, and with it all HP or hull. */
export function fullLines(actor: Actor.Implementation, ...steps: PlanStep[]): Line[] {
  const [before, after] = [loadAfter(actor, []), loadAfter(actor, steps)];
  const key = vehicleOf(actor) ? "Trade.ShipFull" : "Trade.NowFull";
  return after && before && isFull(after) && !isFull(before)
    ? [{ key, words: { name: nameOf(actor) }, tone: "fail" }]
    : [];
}

/** A private card of something given also reaches whoever it was given to. */
export function withOwners(audience: Audience, actors: readonly Actor.Implementation[]): Audience {
  const owners = game.users.filter((user) => !user.isGM && actors.some((actor) => canControl(actor, user)));
  return audience.length === 0 ? audience : [...new Set([...audience, ...owners.map(({ id }) => id)])];
}
