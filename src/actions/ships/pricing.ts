import { kitOf, systemOf } from "../../data/items/kits.ts";
import { isShipPart } from "../../rules/inventory/item.ts";
import { type Design, priceOf } from "../../rules/ships/building.ts";
import { requireVehicle } from "./access.ts";

export function partsOf(ship: Actor.Implementation): Item.Implementation[] {
  return ship.items.filter((item) => isShipPart(kitOf(item)));
}

export function pricedPart(item: Item.Implementation, count: number): Design["parts"][number] {
  return { name: item.name, cost: systemOf(item)?.cost ?? 0, count };
}

/** What a ship would cost to build as it stands, which for the book's ships is not quite their printed price. */
export function buildPrice(ship: Actor.Implementation): number {
  const { size, effectiveMax: scores } = requireVehicle(ship);
  return priceOf({ size, scores, parts: partsOf(ship).map((item) => pricedPart(item, kitOf(item).quantity)) });
}
