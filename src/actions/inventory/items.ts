import { unsavedCopy } from "../../common/packs.ts";
import { enqueue } from "../../common/queue.ts";
import { Refusal } from "../../common/refusal.ts";
import { CharacterData } from "../../data/actors/character.ts";
import { itemModel, toInventoryItem, toInventoryItems } from "../../data/items/inventory.ts";
import { postCard } from "../../operations/cards.ts";
import { requireOwner } from "../../operations/permissions.ts";
import { isHidden } from "../../operations/visibility.ts";
import { contentText, loadContentTexts } from "../../platform/content-language.ts";
import { equippedItems, nextSort, placeOfUse, placeOnArrival, rearrange } from "../../rules/inventory/equipping.ts";
import { hostsFor } from "../../rules/inventory/fittings.ts";
import { type InventoryItem, stacksWith } from "../../rules/inventory/item.ts";
import type { Location } from "../../rules/terms.ts";

/** Runs a change to an inventory after those before it, on the inventory as they left it. */
function change<T>(actor: Actor.Implementation, work: (kits: InventoryItem[]) => Promise<T>): Promise<T> {
  requireOwner(actor);
  return enqueue(actor.uuid, () => work(toInventoryItems(actor.items)));
}

function changeItem(
  item: Item.Implementation,
  work: (kit: InventoryItem, kits: InventoryItem[], actor: Actor.Implementation) => Promise<unknown>,
): Promise<void> {
  const { actor } = item;
  if (!actor) throw new Refusal("Gone");
  return change(actor, async (kits) => {
    const kit = kits.find(({ id }) => id === item.id);
    if (kit) await work(kit, kits, actor);
  });
}

/** Whether it is a thing, which can change hands. */
export function isPossession(item: Item.Implementation): boolean {
  return (
    ["weapon", "armor", "gear", "implant", "module", "cargo"].includes(item.type) &&
    toInventoryItem(item).form !== "special"
  );
}

/** An item as it would be with another quantity. */
export function withQuantity(item: Item.Implementation, quantity: number): Item.Implementation {
  return item.clone({ system: { quantity } }, { keepId: true });
}

/** An unsaved copy of an item, placed as it would be on reaching this actor. */
export function copyFor(
  actor: Actor.Implementation,
  item: Item.Implementation,
  among: readonly InventoryItem[] = [],
): Item.Implementation {
  const kits = [...toInventoryItems(actor.items), ...among];
  const copy = unsavedCopy(item);
  const location = actor.system instanceof CharacterData ? placeOnArrival(toInventoryItem(item), kits) : "pack";
  copy.updateSource({
    folder: null,
    sort: nextSort(kits),
    ...(itemModel(item) && { system: { location, fittedTo: null, done: [] } }),
  });
  return copy;
}

/** Gives an actor a copy of an item: onto its stack if it has one, and equipped if its place is free. */
export function gainItem(
  actor: Actor.Implementation,
  item: Item.Implementation,
  system: object = {},
): Promise<Item.Implementation | null> {
  return change(actor, async (kits) => {
    const kit = toInventoryItem(item);
    const stack = kits.find((other) => stacksWith(other, kit));
    if (stack) {
      const quantity = stack.quantity + kit.quantity;
      return (await actor.items.get(stack.id)?.update({ system: { quantity } })) ?? null;
    }
    const copy = copyFor(actor, item);
    copy.updateSource({ system });
    const [created] = await actor.createEmbeddedDocuments("Item", [copy.toObject()]);
    return created ?? null;
  });
}

/** Copies of several items in one write, so that the slot limit sees them all. They are packed, and implants are boxed. */
export function gainItems(
  actor: Actor.Implementation,
  items: readonly Item.Implementation[],
): Promise<Item.Implementation[]> {
  return change(actor, async () => {
    const copies = items.map((item) => {
      const copy = copyFor(actor, item);
      copy.updateSource({
        system: { location: "pack", ...(item.type === "implant" && actor.type !== "creature" && { installed: false }) },
      });
      return copy.toObject();
    });
    return actor.createEmbeddedDocuments("Item", copies);
  });
}

/** Makes a blank item of a type on an actor. */
export function createItem(actor: Actor.Implementation, data: Item.CreateData): Promise<Item.Implementation | null> {
  return change(actor, async (kits) => {
    const [created] = await actor.createEmbeddedDocuments("Item", [{ ...data, sort: nextSort(kits) }]);
    return created ?? null;
  });
}

async function place(
  actor: Actor.Implementation,
  kits: InventoryItem[],
  id: string,
  to: Location,
  onto?: string,
): Promise<void> {
  const updates = rearrange(kits, id, to, onto).flatMap(({ id: _id, sort, location }) => {
    const item = actor.items.get(_id);
    return item && itemModel(item) ? { _id, sort, system: { location } } : [];
  });
  if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates);
}

/** Dropped on another item, an attachment is fitted to it, and anything else changes places with it. */
export function moveItem(item: Item.Implementation, to: Location | null, onto?: string): Promise<void> {
  return changeItem(item, (kit, kits, actor) => {
    const location = to ?? kits.find(({ id }) => id === onto)?.location ?? kit.location;
    const fits = kit.attachesTo !== null && hostsFor(kit, kits).some(({ id }) => id === onto);
    return fits ? item.update({ system: { fittedTo: onto } }) : place(actor, kits, kit.id, location, onto);
  });
}

export function toggleEquipped(item: Item.Implementation): Promise<void> {
  return changeItem(item, (kit, kits, actor) => {
    const to = equippedItems(kits).includes(kit) ? "pack" : (placeOfUse(kit) ?? "pack");
    return place(actor, kits, kit.id, to);
  });
}

/** Fits an item to a host, or takes it off when that is null. */
export function fitItem(item: Item.Implementation, host: string | null): Promise<void> {
  return changeItem(item, (kit, kits) => {
    if (host !== null && !hostsFor(kit, kits).some(({ id }) => id === host)) {
      throw new Refusal("DoesNotFit", { name: item.name });
    }
    return item.update({ system: { fittedTo: host, location: "pack" } });
  });
}

export function removeItem(item: Item.Implementation): Promise<void> {
  return changeItem(item, () => item.delete());
}

export function setQuantity(item: Item.Implementation, quantity: number): Promise<void> {
  return changeItem(item, () => item.update({ system: { quantity } }));
}

export function setUses(item: Item.Implementation, value: number): Promise<void> {
  return changeItem(item, () => item.update({ system: { uses: { value } } }));
}

export async function addFatigue(actor: Actor.Implementation): Promise<Item.Implementation | null> {
  await loadContentTexts();
  return createItem(actor, { name: contentText("TYPES.Item.fatigue"), type: "fatigue" });
}

export function showItem(item: Item.Implementation): Promise<ChatMessage.Implementation> {
  const { actor, uuid, name, img } = item;
  if (actor) requireOwner(actor);
  const system = { item: uuid, name, img: img ?? "", description: itemModel(item)?.description ?? "" };
  return postCard({ type: "item", system }, { speaker: actor, secret: actor !== null && isHidden(actor) });
}
