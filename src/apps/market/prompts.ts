import { requireLocation } from "../../actions/galaxy/location.ts";
import { marketOf } from "../../actions/galaxy/markets.ts";
import { ownPrice, traderOf } from "../../actions/trade/hold.ts";
import { refusalOf, requestSale, requestTrade } from "../../actions/trade/trading.ts";
import type { Ware } from "../../actions/trade/wares.ts";
import { readWhole } from "../../common/input-parsing.ts";
import { formatNumber, t } from "../../common/language.ts";
import { Refusal } from "../../common/refusal.ts";
import { requireVehicle } from "../../data/actors/ships.ts";
import { MAX_FUEL } from "../../data/ship-fields.ts";
import { fingerprint } from "../../operations/seen.ts";
import { dayTime } from "../../platform/clock.ts";
import type { World } from "../../rules/galaxy/survey.ts";
import { roomFor } from "../../rules/ships/load.ts";
import { pricesOn } from "../../rules/trade/goods.ts";
import { type Deal, dealFor, mostToBuy } from "../../rules/trade/market.ts";
import { askForm, askNumber } from "../prompts/form.ts";
import { sendWithOverloadPrompt } from "../prompts/trade.ts";

/** It offers all that is held or, to buy, as much as leaves the ship its hull. */
export async function promptTrade(
  ship: Actor.Implementation,
  world: World,
  ware: Ware,
  buying: boolean,
): Promise<void> {
  const [good, wares] = [ware.key, { [ware.key]: ware }];
  const { subsector } = requireLocation(ship);
  const { credits, held } = traderOf(ship, good);
  const { buy, sell } = pricesOn(world, good, wares);
  const room = roomFor(ware.unit, requireVehicle(ship).burdenWith(ship.items.contents));
  const most = buying
    ? mostToBuy(world, marketOf(subsector, world, dayTime(), wares), good, credits, room, wares)
    : held.quantity;
  const [name, unit] = [ware.name, t(`Ship.Unit.${ware.unit}`)];
  const words = { price: formatNumber(buying ? (buy ?? 0) : sell), most: formatNumber(most), unit };
  const dealOf = (text: (name: string) => string): Deal => {
    const wanted = readWhole(text("amount"), 1, MAX_FUEL) * (buying ? 1 : -1);
    const market = marketOf(subsector, world, dayTime(), wares);
    const deal = dealFor(world, market, traderOf(ship, good), good, wanted, wares);
    if (typeof deal === "string") throw refusalOf(deal, ship, ware, market);
    return deal;
  };
  const quantity = await askForm({
    title: t(buying ? "Market.BuyGood" : "Market.SellGood", { name }),
    hint: t(`Market.Ask.${!buying ? "sell" : credits < (buy ?? 0) ? "poor" : most === room ? "buy" : "afford"}`, words),
    button: t(buying ? "Market.Buy" : "Market.Sell"),
    fields: [{ name: "amount", label: t("Market.Amount", { unit }), value: Math.max(1, most) }],
    read: (text) => dealOf(text).quantity,
    preview(text) {
      const { credits: change } = dealOf(text);
      return [t("Market.Ask.total", { total: formatNumber(Math.abs(change)), purse: formatNumber(credits + change) })];
    },
  });
  if (quantity === null) return;
  const trade = {
    id: foundry.utils.randomID(),
    ship: ship.uuid,
    subsector,
    world: world.id,
    good,
    quantity,
    seen: fingerprint(buying ? buy : sell),
  };
  await sendWithOverloadPrompt((overload) => requestTrade({ ...trade, overload }));
}

export async function promptSale(ship: Actor.Implementation, world: World, item: Item.OfType<"cargo">): Promise<void> {
  const [price, { name, system }] = [ownPrice(item, world), item];
  if (price === null) throw new Refusal("NoPrice", { name });
  const unit = t(`Ship.Unit.${system.unit}`);
  const hint = t("Market.Ask.sell", { price: formatNumber(price), most: formatNumber(system.quantity), unit });
  const texts = { title: t("Market.SellGood", { name }), hint, button: t("Market.Sell") };
  const quantity = await askNumber(texts, t("Market.Amount", { unit }), system.quantity, system.quantity);
  const place = { ship: ship.uuid, subsector: requireLocation(ship).subsector, world: world.id };
  if (quantity !== null)
    await requestSale({
      ...place,
      id: foundry.utils.randomID(),
      item: item.id ?? "",
      quantity,
      seen: fingerprint(price),
    });
}
