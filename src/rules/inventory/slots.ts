import { fittingsOf } from "./fittings.ts";
import type { InventoryItem } from "./item.ts";

export const BASE_SLOTS = 10;

export interface Load {
  used: number;
  max: number;
}

/** A stack takes its slots once per bundle, rounded up. House: the one that is fitted to something takes none. */
export function slotsTaken(item: Pick<InventoryItem, "slots" | "quantity" | "bundle">, fitted = false): number {
  return item.slots * Math.ceil(Math.max(0, item.quantity - (fitted ? 1 : 0)) / item.bundle);
}

/** House: a backpack or a pouch adds slots, one of each kind. */
export function containersOf(items: readonly InventoryItem[]): InventoryItem[] {
  const containers = items.filter((item) => item.extraSlots > 0 && item.quantity > 0);
  const best = containers.sort((a, b) => a.extraSlots - b.extraSlots);
  return [...new Map(best.map((item) => [item.key || item.name, item])).values()];
}

export function loadOf(items: readonly InventoryItem[], slots: number = BASE_SLOTS): Load {
  const fitted = fittingsOf(items);
  return {
    used: items.reduce((sum, item) => sum + slotsTaken(item, fitted.has(item.id)), 0),
    max: containersOf(items).reduce((sum, item) => sum + item.extraSlots, slots),
  };
}

export function isFull({ used, max }: Load): boolean {
  return used >= max;
}

export function excessOf({ used, max }: Load): number {
  return Math.max(0, used - max);
}

/** A full inventory means 0 HP for as long as it is full. The stored HP is untouched. */
export function effectiveHp(hp: number, load: Load): number {
  return isFull(load) ? 0 : hp;
}

/** A change is refused if it goes past the limit, or further past it. More fatigue is never refused. */
export function overloads(
  before: { items: readonly InventoryItem[]; slots: number },
  after: { items: readonly InventoryItem[]; slots: number },
): boolean {
  const isFatigue = (item: InventoryItem): boolean => item.type === "fatigue";
  const sameFatigue = [...before.items.filter((item) => !isFatigue(item)), ...after.items.filter(isFatigue)];
  return excessOf(loadOf(after.items, after.slots)) > excessOf(loadOf(sameFatigue, before.slots));
}
