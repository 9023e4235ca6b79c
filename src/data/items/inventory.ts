import { actorByUuid, itemByUuid } from "../../common/lookup.ts";
import { hash } from "../../rules/hash.ts";
import { inventoryItem, type InventoryItem } from "../../rules/inventory/item.ts";
import { ITEM_MODELS } from "./models.ts";

export type ItemSystem = InstanceType<(typeof ITEM_MODELS)[keyof typeof ITEM_MODELS]>;

/** An item's data if it is of one of our types; other modules may add their own. */
export function itemModel(item: Item.Implementation): ItemSystem | null {
  const system: unknown = item.system;
  for (const Model of Object.values(ITEM_MODELS)) if (system instanceof Model) return system;
  return null;
}

export function toInventoryItem(item: Item.Implementation): InventoryItem {
  const identity = { id: item.id ?? "", type: item.type, name: item.name, sort: item.sort };
  const system = itemModel(item);
  if (!system) return inventoryItem({ ...identity, slots: 0 });
  const { key, slots, quantity, bundle, location, tags, fittedTo, uses } = system;
  const spent = uses.max > 0 && uses.value === 0;
  return inventoryItem({
    ...identity,
    key,
    slots,
    quantity,
    bundle,
    location,
    tags,
    fittedTo,
    spent,
    ...("inventoryFields" in system && system.inventoryFields),
  });
}

export function toInventoryItems(items: Iterable<Item.Implementation>): InventoryItem[] {
  return Array.from(items, toInventoryItem);
}

/** The same number for items that can stand in for each other: the same pack entry or, with none, the same name. */
export function likenessOf(item: Item.Implementation): number {
  return hash(`${item.type} ${toInventoryItem(item).key || item.name}`);
}

/** The item with this UUID or, once that is used up or gone, another of its owner's that is like it. */
export function itemOrLike(uuid: string, like: number | undefined): Item.Implementation | null {
  const item = itemByUuid(uuid);
  const isLeft = (each: Item.Implementation): boolean => toInventoryItem(each).quantity > 0;
  if (item && isLeft(item)) return item;
  const [owner, wanted] = [actorByUuid(uuid.replace(/\.Item\.\w+$/, "")), item ? likenessOf(item) : like];
  return owner?.items.find((each) => likenessOf(each) === wanted && isLeft(each)) ?? item;
}

/** Whether using it is an attack or a talent, which a condition can stop. */
export function takesAnAction({ type }: Item.Implementation): boolean {
  return type === "talent" || type === "weapon";
}
