import * as v from "valibot";
import { MAX_CREDITS } from "../../data/fields.ts";
import { MAX_FUEL } from "../../data/ship-fields.ts";
import type { Line } from "../../data/messages/report.ts";
import { t } from "../../platform/language.ts";
import { nameOf, requireActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import {
  type Audience,
  between,
  DocumentIdSchema,
  type Operation,
  requireReferee,
  requireRefereeOnline,
  submit,
} from "../../platform/relay.ts";
import { starIn } from "../../rules/galaxy/model.ts";
import { type World, worldsOf } from "../../rules/galaxy/survey.ts";
import { GOOD_KEYS, type GoodKey, GOODS } from "../../rules/trade/goods.ts";
import {
  afterDeal,
  type Deal,
  dealFor,
  faultIn,
  type Market,
  reversed,
  type TradeFault,
} from "../../rules/trade/market.ts";
import { postReport } from "../cards.ts";
import { allowingOverload } from "../carrying.ts";
import { readSubsector } from "../galaxy/store.ts";
import { runPlan } from "../plans.ts";
import { requireHandler, requireVehicle } from "../ships/access.ts";
import { requireLocation } from "../travel/location.ts";
import { iconOf, loading, traderOf } from "./hold.ts";
import { ledgerRow, type LedgerRow, nextNumber, recording } from "./ledger.ts";
import { marketOf, MAX_STOCK, storedMarket, storingMarkets } from "./markets.ts";

/** The markets of the system that a ship is in, as far as a user knows of them. */
export function worldsAround(ship: Actor.Implementation, user: User.Implementation = game.user): World[] {
  const { subsector, star } = requireLocation(ship);
  const system = starIn(readSubsector(subsector, user), star);
  return system ? worldsOf(system) : [];
}

function requireWorld(
  ship: Actor.Implementation,
  at: { subsector: string; world: string },
  user: User.Implementation,
): World {
  const world = worldsAround(ship, user).find(({ id }) => id === at.world);
  if (!world || requireLocation(ship).subsector !== at.subsector)
    throw new Refusal("Market.Elsewhere", { name: ship.name });
  return world;
}

export function refusalOf(
  fault: TradeFault,
  ship: Actor.Implementation,
  good: GoodKey,
  market: Market | null,
): Refusal {
  const { credits, held } = traderOf(ship, good);
  const stock = market?.stock[good] ?? 0;
  return new Refusal(`Market.${fault}`, {
    name: ship.name,
    good: t(`Market.Good.${good}`),
    credits,
    stock,
    held: held.quantity,
  });
}

export function dealLine({ good, quantity }: Pick<LedgerRow, "good" | "quantity">): Line {
  const labels = { good: `Market.Good.${good}`, unit: `Ship.Unit.${GOODS[good].unit}` };
  return { key: quantity > 0 ? "Market.Bought" : "Market.Sold", words: { amount: Math.abs(quantity) }, labels };
}

interface Settlement {
  id: string;
  deal: Deal;
  /** Null if the stock that the deal changed is gone. */
  market: Market | null;
  overload: boolean;
  audience: Audience;
}

/** Moves the goods, then the credits, the stock and the ledger's row, as one plan. */
async function settle(
  ship: Actor.Implementation,
  row: LedgerRow,
  { id, deal, market, overload, audience }: Settlement,
): Promise<void> {
  const { good, subsector, world, worldName, undone } = row;
  if (requireVehicle(ship).credits + deal.credits > MAX_CREDITS) throw new Refusal("PurseFull", { name: ship.name });
  await allowingOverload(ship, overload, async () => {
    const goods = await loading(ship, good, deal, id);
    const stock = market ? [await storingMarkets(subsector, [[world, afterDeal(market, good, deal)]])] : [];
    const paying = [{ do: "actor", actor: ship.uuid, credits: deal.credits } as const, ...stock, await recording(row)];
    await runPlan(id, goods.slice(0, 1), [...goods.slice(1), ...paying]);
  });
  const words = { world: worldName, credits: Math.abs(row.credits), profit: row.credits + row.cost };
  const lines: Line[] = undone
    ? [{ key: "Market.WasUndone" }]
    : [{ key: "Market.For", words }, ...(row.cost < 0 ? [{ key: "Market.Profit", words }] : [])];
  await postReport({ img: await iconOf(good), title: dealLine(row), lines }, { speaker: ship, audience });
}

const Place = { ship: v.string(), subsector: v.string(), world: v.string(), good: v.picklist(GOOD_KEYS) };

/** A positive quantity buys, and a negative one sells. */
const Trade = v.object({
  ...Place,
  id: DocumentIdSchema,
  quantity: v.pipe(between(-MAX_FUEL, MAX_FUEL), v.notValue(0)),
  overload: v.boolean(),
});

export const tradeOperation: Operation<v.InferOutput<typeof Trade>> = {
  name: "trade",
  schema: Trade,
  async run(request, user, audience) {
    const { id, subsector, good, quantity, overload } = request;
    const ship = requireActor(request.ship);
    requireHandler(ship, user);
    requireRefereeOnline();
    if (ledgerRow(id)) return;
    const world = requireWorld(ship, request, user);
    const market = marketOf(subsector, world);
    const deal = dealFor(world, market, traderOf(ship, good), good, quantity);
    if (typeof deal === "string") throw refusalOf(deal, ship, good, market);
    const who = { by: user.name, ship: ship.uuid, shipName: nameOf(ship) };
    const where = { subsector, star: world.star, world: world.id, worldName: world.name, rolled: market.rolled };
    const row = { id, number: nextNumber(), at: game.time.worldTime, ...who, ...where, good, ...deal, undone: false };
    await settle(ship, row, { id, deal, market, overload, audience });
  },
};

export function requestTrade(trade: v.InferOutput<typeof Trade>): Promise<void> {
  return submit(tradeOperation, trade);
}

/** Players can take a trade back until the ship leaves the system, and the referee at any time. */
export function mayUndo(ship: Actor.Implementation, row: LedgerRow, user: User.Implementation = game.user): boolean {
  const { subsector, star } = requireVehicle(ship).location;
  return user.isGM || (subsector === row.subsector && star === row.star);
}

const Undo = v.object({ id: DocumentIdSchema, row: DocumentIdSchema, overload: v.boolean() });

export const undoTradeOperation: Operation<v.InferOutput<typeof Undo>> = {
  name: "undoTrade",
  schema: Undo,
  async run({ id, row: key, overload }, user, audience) {
    const row = ledgerRow(key);
    if (!row) throw new Refusal("Gone");
    const ship = requireActor(row.ship);
    requireHandler(ship, user);
    requireRefereeOnline();
    if (row.undone) return;
    if (!mayUndo(ship, row, user)) throw new Refusal("Market.Elsewhere", { name: ship.name });
    const stored = storedMarket(row.subsector, row.world);
    const [deal, market] = [reversed(row), stored?.rolled === row.rolled ? stored : null];
    const fault = faultIn(deal, traderOf(ship, row.good), market && (market.stock[row.good] ?? 0));
    if (fault) throw refusalOf(fault, ship, row.good, market);
    await settle(ship, { ...row, undone: true }, { id, deal, market, overload, audience });
  },
};

export function requestUndo(undo: v.InferOutput<typeof Undo>): Promise<void> {
  return submit(undoTradeOperation, undo);
}

const Stock = v.object({ ...Place, stock: between(0, MAX_STOCK) });

export const stockOperation: Operation<v.InferOutput<typeof Stock>> = {
  name: "stock",
  schema: Stock,
  async run(request, user) {
    requireReferee(user);
    const { subsector, good, stock } = request;
    const world = requireWorld(requireActor(request.ship), request, user);
    const market = marketOf(subsector, world);
    const step = await storingMarkets(subsector, [
      [world.id, { ...market, stock: { ...market.stock, [good]: stock } }],
    ]);
    await runPlan(foundry.utils.randomID(), [step]);
  },
};

export function requestStock(stock: v.InferOutput<typeof Stock>): Promise<void> {
  return submit(stockOperation, stock);
}
