import { homeShipActor } from "../../data/actors/fleet.ts";
import { toInventoryItem } from "../../data/items/inventory.ts";
import { starIn } from "../../rules/galaxy/model.ts";
import { type Age, ageNeeded, bestAge, isStocked } from "../../rules/trade/shops.ts";
import { locationOf } from "../galaxy/location.ts";
import { readChart, requirePage } from "../galaxy/store.ts";

/** The technology where the crew's ship is. Undefined outside a subsector, and null where the crew knows of nobody. */
export function localAge(): Age | null | undefined {
  const home = homeShipActor();
  const here = home && locationOf(home);
  if (!here) return undefined;
  const star = starIn(readChart(requirePage(here.subsector)), here.star);
  const worlds = star?.bodies.filter(({ inhabited }) => inhabited) ?? [];
  return bestAge(worlds.map(({ traits }) => traits.technology?.key ?? ""));
}

export function isInStock(item: Item.Implementation, age: Age | null | undefined): boolean {
  const category = item.folder?.getFlag("plerion", "key") ?? "";
  return age === undefined || isStocked(ageNeeded(toInventoryItem(item), category), age);
}
