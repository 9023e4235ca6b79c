import { type InventoryItem, isShipPart } from "./item.ts";

/** Whether a possession can be taken from the fallen. Claws and feats take no slot and have no price, and stay. */
export function isLoot(item: InventoryItem, cost: number | null): boolean {
  const natural = item.slots === 0 && item.extraSlots === 0 && cost === null && item.type !== "cargo";
  return item.quantity > 0 && !natural && !isShipPart(item);
}
