import { requireLocation } from "../../actions/galaxy/location.ts";
import { marketOf } from "../../actions/galaxy/markets.ts";
import { readChart, readSubsector, requirePage, worldsRead } from "../../actions/galaxy/store.ts";
import { ownCargoOf, ownPrice, traderOf } from "../../actions/trade/hold.ts";
import { barrelPrice } from "../../actions/trade/refuel.ts";
import type { Wares } from "../../actions/trade/wares.ts";
import { formatNumber, formatSigned, formatSpan, t } from "../../common/language.ts";
import { requireVehicle } from "../../data/actors/ships.ts";
import { dayTime } from "../../platform/clock.ts";
import { fuelRule } from "../../platform/settings.ts";
import { starIn } from "../../rules/galaxy/model.ts";
import type { World } from "../../rules/galaxy/survey.ts";
import { pricesOn } from "../../rules/trade/goods.ts";
import { costOf, RESTOCK } from "../../rules/trade/market.ts";
import { prospectsFor } from "../../rules/trade/prospects.ts";

const PROSPECTS_SHOWN = 6;

/** Each world by its name, its economy and its GDP. */
export function worldChoices(ship: Actor.Implementation, worlds: readonly World[], shown: World | undefined) {
  const { subsector, star: id } = requireLocation(ship);
  const bodies = starIn(readSubsector(subsector), id)?.bodies ?? [];
  return worlds.map((world) => {
    const { economy, gdp } = bodies.find((body) => body.id === world.id)?.traits ?? {};
    const label = [world.name, economy?.text, gdp && `${t("Galaxy.Trait.gdp")} ${gdp.text}`]
      .filter(Boolean)
      .join(" · ");
    return { id: world.id, label, on: world === shown };
  });
}

export function stallView(ship: Actor.Implementation, world: World, wares: Wares) {
  const market = marketOf(requireLocation(ship).subsector, world, dayTime(), wares);
  const goods = Object.values(wares).flatMap((ware) => {
    if (!ware) return [];
    const { key: good, name, img, unit, price } = ware;
    const [{ buy, sell }, { held }, stock] = [
      pricesOn(world, good, wares),
      traderOf(ship, good),
      market.stock[good] ?? 0,
    ];
    return {
      good,
      name,
      img,
      unit: t(`Ship.Unit.${unit}`),
      average: formatNumber(price),
      supplied: buy !== null,
      stock: formatNumber(stock),
      canBuy: stock > 0,
      buy: formatNumber(buy ?? 0),
      sell: formatNumber(sell),
      held: held.quantity > 0 && formatNumber(held.quantity),
      paid: held.paid > 0 && t("Market.PaidEach", { price: formatNumber(costOf(held, 1)) }),
    };
  });
  const own = ownCargoOf(ship, wares).map((item) => {
    const [{ id, name, img, system }, price] = [item, ownPrice(item, world)];
    return {
      good: id,
      name,
      img,
      unit: t(`Ship.Unit.${system.unit}`),
      average: system.cost === null ? "—" : formatNumber(Math.round(system.cost / system.bundle)),
      sell: price === null ? "—" : formatNumber(price),
      held: formatNumber(system.quantity),
      paid: system.paid > 0 && t("Market.PaidEach", { price: formatNumber(costOf(system, 1)) }),
    };
  });
  const restock = t("Market.Restock", { span: formatSpan(market.rolled + RESTOCK - dayTime()) });
  return { goods: [...own, ...goods], restock };
}

/** Prospects go by the players' chart, for the referee too. */
export function prospectViews(ship: Actor.Implementation, goods: Wares) {
  const { subsector, star } = requireLocation(ship);
  const { size, fuel } = requireVehicle(ship);
  const hold = Object.keys(goods)
    .filter((good) => good !== "fuel")
    .map((good) => ({ good, ...traderOf(ship, good).held }));
  return prospectsFor(
    readChart(requirePage(subsector)),
    {
      star,
      size,
      rule: fuelRule(),
      hold,
      goods,
      barrel: barrelPrice(ship),
    },
    worldsRead,
  )
    .slice(0, PROSPECTS_SHOWN)
    .map(({ world, voyage, takings, profit }) => {
      const words = { takings: formatNumber(takings), barrels: voyage.barrels, toll: formatNumber(voyage.toll) };
      return {
        ...world,
        wormholes: voyage.legs.some(({ wormhole }) => wormhole),
        profit: formatSigned(profit),
        loss: profit < 0,
        facts: t(
          world.star === star
            ? "Market.Prospect.here"
            : voyage.toll > 0
              ? "Market.Prospect.toll"
              : "Market.Prospect.away",
          words,
        ),
        short: voyage.barrels > fuel,
      };
    });
}
