/** A ship's goods: cargo in its hold, and fuel in its tanks. */
import { t } from "../../common/language.ts";
import { Refusal } from "../../common/refusal.ts";
import { requireVehicle } from "../../data/actors/ships.ts";
import { toInventoryItem } from "../../data/items/inventory.ts";
import { MAX_FUEL } from "../../data/ship-fields.ts";
import type { PlanStep } from "../../operations/steps.ts";
import { type Economy, type GoodKey, salePrice } from "../../rules/trade/goods.ts";
import { type Deal, type Lot, takeFrom, totalOfLots, type Trader } from "../../rules/trade/market.ts";
import { requireRoom } from "../inventory/slot-limit.ts";
import { receiveStep } from "./receive.ts";
import { cargoOf, goodKeyOf, type Ware, type Wares } from "./wares.ts";

function lotsOf(ship: Actor.Implementation, good: GoodKey): (Lot & { id: string })[] {
  return ship.itemTypes.cargo
    .filter((item) => goodKeyOf(item) === good)
    .map(({ id, system: { quantity, paid } }) => ({ id: id ?? "", quantity, paid }));
}

/** What fuel cost is not kept, since it is there to be burnt. */
export function traderOf(ship: Actor.Implementation, good: GoodKey): Trader {
  const { credits, fuel } = requireVehicle(ship);
  return { credits, held: good === "fuel" ? { quantity: fuel, paid: 0 } : totalOfLots(lotsOf(ship, good)) };
}

/** The steps that move a deal's goods on or off a ship. Refuses if they do not fit. `id` is for a new item. */
export function holdSteps(
  ship: Actor.Implementation,
  ware: Ware,
  deal: Deal,
  id: string,
  overload: boolean,
): PlanStep[] {
  const { key: good } = ware;
  const { quantity, cost } = deal;
  const actor = ship.uuid;
  if (good === "fuel") {
    const fuel = requireVehicle(ship).fuel + quantity;
    if (fuel > MAX_FUEL) throw new Refusal("TooMany", { name: t("Market.Good.fuel"), max: MAX_FUEL });
    requireRoom(ship, { ship: { fuel } }, overload);
    return [{ do: "actor", actor, set: { fuel } }];
  }
  const lots = lotsOf(ship, good);
  if (quantity > 0) {
    const item =
      ship.items.find((each) => toInventoryItem(each).key === good && each.type === "cargo") ?? cargoOf(ware);
    return [receiveStep(ship, item, { id, quantity, paid: cost, overload })];
  }
  return takeFrom(lots, -quantity, -cost).map(({ id: item, quantity: left, paid }, index): PlanStep => {
    const change = left - (lots[index]?.quantity ?? 0);
    return left > 0
      ? { do: "item", actor, id: item, quantity: change, set: { paid } }
      : { do: "delete", actor, ids: [item] };
  });
}

/** Cargo that no market trades. */
export function ownCargoOf(ship: Actor.Implementation, wares: Wares): Item.OfType<"cargo">[] {
  return ship.itemTypes.cargo.filter((item) => !wares[goodKeyOf(item)] && item.system.quantity > 0);
}

/** The price of one unit on a world. Null if the cargo lists none. */
export function ownPrice({ system: { cost, bundle } }: Item.OfType<"cargo">, world: Economy): number | null {
  return cost === null ? null : salePrice(world, cost / bundle);
}
