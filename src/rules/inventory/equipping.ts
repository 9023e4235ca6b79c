import type { Location } from "../terms.ts";
import { type Fittings, fittingsOf, hostsFor } from "./fittings.ts";
import { inOrder, isWeapon, type InventoryItem } from "./item.ts";

export const HANDS = 2;

/** The hands that holding it takes. */
export function handsToHold(item: InventoryItem): number {
  return item.quantity > 0 ? Math.min(item.slots, HANDS) : 0;
}

/** The hands that attacking with it takes. House: a mounted or AI-controlled weapon takes none. */
export function handsToUse(item: InventoryItem, fitted: Fittings): number {
  return fitted.has(item.id) || item.tags.includes("ai-controlled") ? 0 : Math.min(item.slots, HANDS);
}

/** Where an item must be to count as equipped; null for one that is only carried. */
export function placeOfUse(item: InventoryItem): Location | null {
  if (isWeapon(item) || item.held) return "hands";
  return item.armor > 0 || (item.type === "armor" && item.attachesTo === null) ? "body" : null;
}

/** What is really in hand. There are only two, whatever the items claim. */
export function heldItems(items: readonly InventoryItem[], fitted: Fittings): InventoryItem[] {
  let free = HANDS;
  return inOrder(items).filter((item) => {
    if (item.location !== "hands" || fitted.has(item.id) || handsToHold(item) > free) return false;
    free -= handsToHold(item);
    return true;
  });
}

/** The weapons and shields in hand, and the armor that is worn. */
export function equippedItems(items: readonly InventoryItem[], fitted: Fittings = fittingsOf(items)): InventoryItem[] {
  const held = heldItems(items, fitted);
  return items.filter((item) => {
    const there = item.location === "body" || held.includes(item);
    return item.quantity > 0 && there && placeOfUse(item) === item.location;
  });
}

/** A new weapon is taken up if the hands are free, and new armor is put on unless its like is worn. */
export function placeOnArrival(item: InventoryItem, items: readonly InventoryItem[]): Location {
  const place = placeOfUse(item);
  if (place === "hands") {
    const busy = heldItems(items, fittingsOf(items)).reduce((sum, held) => sum + handsToHold(held), 0);
    return item.form !== "thrown" && busy + handsToHold(item) <= HANDS ? "hands" : "pack";
  }
  if (place === null) return item.location === "hands" ? "pack" : item.location;
  const worn = equippedItems(items).filter((other) => other.location === "body");
  const like = (other: InventoryItem): boolean => (item.bonusArmor ? other.name === item.name : !other.bonusArmor);
  return worn.some(like) ? "pack" : "body";
}

export type Placement = Pick<InventoryItem, "id" | "location" | "sort">;

const SORT_STEP = 1000;

export function nextSort(items: readonly InventoryItem[]): number {
  return Math.max(0, ...items.map((item) => item.sort)) + SORT_STEP;
}

/**
 * Moves an item to the end of a location, or swaps it with the item `onto`. Whatever the hands can no longer hold goes
 * to the pack. Gives the placements that changed.
 */
export function rearrange(items: readonly InventoryItem[], id: string, location: Location, onto?: string): Placement[] {
  let order = inOrder(items).map((item) => ({ ...item }));
  const moved = order.find((item) => item.id === id);
  const other = order.find((item) => item.id === onto);
  if (!moved) return [];
  if (other && other !== moved) {
    other.location = moved.location;
    order = order.map((item) => (item === moved ? other : item === other ? moved : item));
  } else if (!other) order = [...order.filter((item) => item !== moved), moved];
  moved.location = location;

  const fitted = fittingsOf(items);
  let free = HANDS;
  for (const item of new Set([moved, ...(other ? [other] : []), ...order])) {
    if (item.location !== "hands" || fitted.has(item.id)) continue;
    if (handsToHold(item) > free) item.location = "pack";
    else free -= handsToHold(item);
  }
  return order
    .map((item, index) => ({ id: item.id, location: item.location, sort: (index + 1) * SORT_STEP }))
    .filter((to) => !items.some((from) => from.id === to.id && from.location === to.location && from.sort === to.sort));
}

/** Readies a new kit: in order, with weapons in hand, armor on, and attachments fitted to whatever takes them. */
export function packKit(items: readonly InventoryItem[]): InventoryItem[] {
  const packed: InventoryItem[] = [];
  for (const item of items) packed.push({ ...item, location: placeOnArrival(item, packed), sort: nextSort(packed) });
  for (const item of packed.filter(({ attachesTo }) => attachesTo))
    item.fittedTo = hostsFor(item, packed)[0]?.id ?? null;
  return packed;
}

export function isSealed(items: readonly InventoryItem[]): boolean {
  return equippedItems(items).some(({ tags }) => tags.includes("sealed"));
}
