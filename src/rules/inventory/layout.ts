import type { Location } from "../terms.ts";
import { HANDS, handsToHold, heldItems } from "./equipping.ts";
import { fittingsOf } from "./fittings.ts";
import { inOrder, type InventoryItem } from "./item.ts";
import { slotsTaken } from "./slots.ts";

const BODY_SLOTS = 2;

/** The id of the item in each slot, or null. `excess` holds what does not fit, which only fatigue can cause. */
export type Layout = Record<Location | "excess", (string | null)[]>;

/** Draws the slots. They are abstract, so what does not fit where it was put spills into any free slot. */
export function layOut(items: readonly InventoryItem[], max: number): Layout {
  const hands = Math.min(max, HANDS);
  const body = Math.min(max - hands, BODY_SLOTS);
  const free = { hands, body, pack: max - hands - body, excess: Infinity };
  const layout: Layout = { hands: [], body: [], pack: [], excess: [] };
  const fitted = fittingsOf(items);
  const left = new Map(inOrder(items).map((item) => [item, slotsTaken(item, fitted.has(item.id))]));
  const put = (item: InventoryItem, zone: keyof Layout, most = Infinity): void => {
    const count = Math.min(left.get(item) ?? 0, free[zone], most);
    for (let slot = 0; slot < count; slot++) layout[zone].push(item.id);
    free[zone] -= count;
    left.set(item, (left.get(item) ?? 0) - count);
  };

  for (const item of heldItems(items, fitted)) put(item, "hands", handsToHold(item));
  for (const [item, count] of left) if (item.location === "body" && count <= free.body) put(item, "body");
  const spill = ["pack", "body", "hands"] as const;
  for (const [item, count] of left) {
    const whole = spill.find((zone) => count <= free[zone]);
    for (const zone of whole ? [whole] : [...spill, "excess" as const]) put(item, zone);
  }
  for (const zone of spill) layout[zone].push(...Array.from({ length: free[zone] }, () => null));
  return layout;
}
