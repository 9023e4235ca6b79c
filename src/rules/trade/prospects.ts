import { sum } from "../dice/formula.ts";
import type { Star, Subsector } from "../galaxy/model.ts";
import { pathsFrom } from "../galaxy/paths.ts";
import { type World, worldsOf } from "../galaxy/survey.ts";
import { type Voyage, voyageAlong } from "../galaxy/travel.ts";
import { BARREL_PRICE, type FuelRule } from "../ships/load.ts";
import type { Size } from "../ships/terms.ts";
import { type GoodKey, type Goods, pricesOn } from "./goods.ts";
import type { Lot } from "./market.ts";

export interface Prospect {
  world: World;
  voyage: Voyage;
  takings: number;
  /** The takings, less what the cargo cost, the tolls, and the fuel at its average price. */
  profit: number;
}

interface Seller {
  star: string;
  size: Size;
  rule: FuelRule;
  /** The price of a barrel where the voyage starts. */
  barrel?: number;
  goods?: Goods;
  hold: readonly (Lot & { good: GoodKey })[];
}

/** The best world of each system that can be reached for selling the whole hold, most profitable first. */
export function prospectsFor(
  subsector: Subsector,
  { star: from, size, rule, hold, goods, barrel = BARREL_PRICE }: Seller,
  marketsOf: (star: Star) => readonly World[] = worldsOf,
): Prospect[] {
  if (!hold.some(({ quantity }) => quantity > 0)) return [];
  const paid = sum(hold.map((lot) => lot.paid));
  const ways = [pathsFrom(subsector, from, "all"), pathsFrom(subsector, from, "none")];
  const byProfit = (a: Prospect, b: Prospect): number => b.profit - a.profit;
  const best = subsector.stars.flatMap((star) => {
    const voyages = ways.flatMap((paths) => paths.get(star.id) ?? []).map((path) => voyageAlong(path, size, rule));
    const all = marketsOf(star).flatMap((world) => {
      const takings = sum(hold.map(({ good, quantity }) => quantity * pricesOn(world, good, goods).sell));
      return voyages.map((voyage) => {
        return { world, voyage, takings, profit: takings - paid - voyage.toll - voyage.barrels * barrel };
      });
    });
    return all.sort(byProfit).slice(0, 1);
  });
  return best.sort(byProfit);
}
