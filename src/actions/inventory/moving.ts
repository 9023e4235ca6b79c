/** Which items can leave their owner. */
import { Refusal } from "../../common/refusal.ts";
import { vehicleOf } from "../../data/actors/models.ts";
import { ImplantData } from "../../data/items/implant.ts";
import { toInventoryItem } from "../../data/items/inventory.ts";
import { isPossession } from "./items.ts";

function objectionToMoving(item: Item.Implementation): Refusal | null {
  const { name, system } = item;
  if (system instanceof ImplantData && system.installed) return new Refusal("StillInstalled", { name });
  if (vehicleOf(item.actor)?.state.effects.some(({ victim }) => victim === item.id))
    return new Refusal("Ship.partDamaged", { name });
  if (!isPossession(item)) return new Refusal("NotAPossession", { name });
  return toInventoryItem(item).quantity === 0 ? new Refusal("NoneLeft", { name }) : null;
}

export const isMovable = (item: Item.Implementation): boolean => objectionToMoving(item) === null;

export function requireMovable(item: Item.Implementation): void {
  const objection = objectionToMoving(item);
  if (objection) throw objection;
}
