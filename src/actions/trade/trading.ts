import * as v from "valibot";
import { MAX_CREDITS } from "../../common/fields.ts";
import { nameOf, requireActor } from "../../common/lookup.ts";
import { present, Refusal, requireReferee } from "../../common/refusal.ts";
import { between, DocumentIdSchema } from "../../common/schemas.ts";
import { iconPath } from "../../common/templates.ts";
import { shipOf } from "../../data/actors/fleet.ts";
import { requireVehicle } from "../../data/actors/ships.ts";
import { MAX_QUANTITY } from "../../data/items/base.ts";
import type { Line } from "../../data/messages/report.ts";
import { MAX_FUEL } from "../../data/ship-fields.ts";
import { type Audience, reportStep } from "../../operations/cards.ts";
import { controlledActor, requireCredits, requireRefereeOnline } from "../../operations/permissions.ts";
import { defineOperation } from "../../operations/requests.ts";
import { requireAsSeen, SeenSchema } from "../../operations/seen.ts";
import { type Plan, type PlanStep, trusted } from "../../operations/steps.ts";
import { ANYONE, mayKnow } from "../../operations/visibility.ts";
import { dayTime } from "../../platform/clock.ts";
import type { World } from "../../rules/galaxy/survey.ts";
import { GOODS, pricesOn } from "../../rules/trade/goods.ts";
import {
  afterDeal,
  costOf,
  dealFor,
  faultIn,
  type Market,
  reversed,
  type TradeFault,
  withoutDeal,
} from "../../rules/trade/market.ts";
import { requireLocation, worldsAround } from "../galaxy/location.ts";
import { marketOf, marketsStep, MAX_STOCK, storedMarket } from "../galaxy/markets.ts";
import { holdSteps, ownCargoOf, ownPrice, traderOf } from "./hold.ts";
import { goodOf, ledgerRow, type LedgerRow, ledgerRows, ledgerStep, nextNumber } from "./ledger.ts";
import { receiveStep } from "./receive.ts";
import { loadWares, type Ware } from "./wares.ts";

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
  { key: good, name }: Ware,
  market: Market | null,
): Refusal {
  const { credits, held } = traderOf(ship, good);
  const stock = market?.stock[good] ?? 0;
  return new Refusal(`Market.${fault}`, {
    name: ship.name,
    good: name,
    credits,
    stock,
    held: held.quantity,
  });
}

export function dealLine(row: Pick<LedgerRow, "good" | "cargo" | "ware" | "quantity">): Line {
  const [{ key, name, unit }, amount] = [goodOf(row), Math.abs(row.quantity)];
  const verb = row.quantity > 0 ? "Market.Bought" : "Market.Sold";
  return key
    ? { key: verb, words: { amount }, labels: { good: key, unit } }
    : { key: verb, words: { amount, good: name }, labels: { unit } };
}

interface Settlement {
  /** The steps that move the goods, and store the market's stock. */
  goods: PlanStep[];
  stock: PlanStep[];
  credits: number;
  img?: string;
  /** Other rows that change with it. */
  recosted?: readonly LedgerRow[];
  audience: Audience;
}

/** Moves the goods, then the credits, the stock and the ledger's rows. */
async function dealPlan(
  ship: Actor.Implementation,
  row: LedgerRow,
  { goods, stock, credits, img = iconPath("wooden-crate"), recosted = [], audience }: Settlement,
): Promise<Plan> {
  const { subsector, star, world: body, worldName, undone } = row;
  if (requireVehicle(ship).credits + credits > MAX_CREDITS) throw new Refusal("PurseFull", { name: ship.name });
  const paying = [{ do: "actor", actor: ship.uuid, credits } as const, ...stock, await ledgerStep([row, ...recosted])];
  const words = { credits: Math.abs(row.credits), profit: row.credits + row.cost };
  const where = mayKnow({ subsector, star, body }, ANYONE)
    ? { words: { ...words, world: worldName } }
    : { words, labels: { world: "Market.Unnamed" } };
  const outcome = {
    key: words.profit < 0 ? "Market.Loss" : "Market.Profit",
    words: { profit: Math.abs(words.profit) },
  };
  const lines: Line[] = undone
    ? [{ key: "Market.WasUndone" }]
    : [{ key: "Market.For", ...where }, ...(row.cost < 0 ? [outcome] : [])];
  const report = { img, title: dealLine(row), lines };
  return [goods, paying, [reportStep(report, { speaker: ship, audience, secret: shipOf(ship).foe })]];
}

/** The fields of a new row that say who dealt, where and when. */
function rowFor(id: string, ship: Actor.Implementation, subsector: string, world: World, user: User.Implementation) {
  const who = { by: user.name, ship: ship.uuid, shipName: nameOf(ship), visit: requireVehicle(ship).visit };
  const secret = !mayKnow({ subsector, star: world.star, body: world.id }, ANYONE);
  const where = { subsector, star: world.star, world: world.id, worldName: world.name, secret };
  return { id, number: nextNumber(), at: game.time.worldTime, ...who, ...where, undone: false };
}

const Place = { ship: v.string(), subsector: v.string(), world: v.string(), good: v.string() };

/** A positive quantity buys, and a negative one sells. */
const Trade = v.object({
  ...Place,
  id: DocumentIdSchema,
  quantity: v.pipe(between(-MAX_FUEL, MAX_FUEL), v.notValue(0)),
  overload: v.boolean(),
  /** The price of one unit that was shown. */
  seen: SeenSchema,
});

export const requestTrade = defineOperation({
  name: "trade",
  logs: 1,
  schema: Trade,
  once: "id",
  incidental: ["overload"],
  rights: ({ ship }, user) => controlledActor(ship, user),
  async run(request, ship, { user, audience }) {
    const { id, subsector, good, quantity, overload } = request;
    requireRefereeOnline();
    const world = requireWorld(ship, request, user);
    const wares = await loadWares();
    const [ware, market] = [present(wares[good]), marketOf(subsector, world, dayTime(), wares)];
    requireAsSeen(request.seen, pricesOn(world, good, wares)[quantity > 0 ? "buy" : "sell"]);
    const trader = traderOf(ship, good);
    const deal = dealFor(world, market, trader, good, quantity, wares);
    if (typeof deal === "string") throw refusalOf(deal, ship, ware, market);
    const row = {
      ...rowFor(id, ship, subsector, world, user),
      rolled: market.rolled,
      good,
      ...(!(good in GOODS) && { ware: { name: ware.name, img: ware.img, unit: ware.unit, price: ware.price } }),
      held: trader.held,
      ...deal,
    };
    const goods = holdSteps(ship, ware, deal, id, overload);
    const stock = [await marketsStep(subsector, [[world.id, afterDeal(market, good, deal)]])];
    return dealPlan(ship, row, { goods, stock, credits: deal.credits, img: ware.img, audience });
  },
});

const Sale = v.object({
  ship: v.string(),
  subsector: v.string(),
  world: v.string(),
  id: DocumentIdSchema,
  item: v.string(),
  quantity: between(1, MAX_QUANTITY),
  seen: SeenSchema,
});

/** Sells cargo that no market trades, and none stocks afterwards. */
export const requestSale = defineOperation({
  name: "sellCargo",
  logs: 1,
  schema: Sale,
  once: "id",
  rights: ({ ship }, user) => controlledActor(ship, user),
  async run(request, ship, { user, audience }) {
    const { id, subsector, quantity, seen } = request;
    requireRefereeOnline();
    const world = requireWorld(ship, request, user);
    const item = present(ownCargoOf(ship, await loadWares()).find((each) => each.id === request.item));
    const [price, { name, system: lot }] = [ownPrice(item, world), item];
    if (price === null) throw new Refusal("NoPrice", { name });
    requireAsSeen(seen, price);
    if (quantity > lot.quantity) throw new Refusal("NotThatMany", { name, quantity: lot.quantity });
    const deal = { quantity: -quantity, credits: quantity * price, cost: 0 - costOf(lot, quantity) };
    const cargo = { ...item.toObject(), _id: request.item };
    const row = { ...rowFor(id, ship, subsector, world, user), rolled: 0, good: "own" as const, cargo, ...deal };
    const sold: PlanStep =
      quantity < lot.quantity
        ? { do: "item", actor: ship.uuid, id: request.item, quantity: -quantity, set: { paid: lot.paid + deal.cost } }
        : { do: "delete", actor: ship.uuid, ids: [request.item] };
    return dealPlan(ship, row, { goods: [sold], stock: [], credits: deal.credits, audience });
  },
});

/** Players can take a trade back until the ship leaves the system, and the referee at any time. */
export function mayUndo(ship: Actor.Implementation, row: LedgerRow, user: User.Implementation = game.user): boolean {
  const { location, visit } = requireVehicle(ship);
  return (
    user.isGM || (location.subsector === row.subsector && location.star === row.star && visit === (row.visit ?? ""))
  );
}

const Undo = v.object({ id: DocumentIdSchema, row: DocumentIdSchema, overload: v.boolean() });

export const requestUndo = defineOperation({
  name: "undoTrade",
  logs: 1,
  schema: Undo,
  once: "id",
  incidental: ["overload"],
  rights(request, user) {
    const row = present(ledgerRow(request.row));
    return { row, ship: controlledActor(row.ship, user) };
  },
  async run({ id, overload }, { row, ship }, { user, audience }) {
    requireRefereeOnline();
    if (row.undone) return;
    if (!mayUndo(ship, row, user)) throw new Refusal("Market.Left", { name: ship.name });
    const [{ good, subsector, world }, undone] = [row, { ...row, undone: true }];
    if (good === "own") {
      requireCredits(ship, row.credits);
      const item = new Item.implementation(v.parse(trusted<Item.CreateData>(), row.cargo));
      const goods = [receiveStep(ship, item, { id, quantity: -row.quantity, paid: -row.cost, overload })];
      return dealPlan(ship, undone, { goods, stock: [], credits: -row.credits, audience });
    }
    const ware = present(
      (await loadWares())[good] ?? (row.ware && { ...row.ware, key: good, supplier: null, stock: "0" }),
    );
    const since = ledgerRows().filter(
      (each) => each.number > row.number && each.ship === row.ship && each.good === good && !each.undone,
    );
    const { later: recosted, cost } = withoutDeal(row, since);
    const stored = storedMarket(subsector, world);
    const [deal, market] = [reversed({ ...row, cost }), stored?.rolled === row.rolled ? stored : null];
    const fault = faultIn(deal, traderOf(ship, good), market && (market.stock[good] ?? 0));
    if (fault) throw refusalOf(fault, ship, ware, market);
    const goods = holdSteps(ship, ware, deal, id, overload);
    const stock = market ? [await marketsStep(subsector, [[world, afterDeal(market, good, deal)]])] : [];
    return dealPlan(ship, undone, { goods, stock, credits: deal.credits, img: ware.img, recosted, audience });
  },
});

const Stock = v.object({ ...Place, stock: between(0, MAX_STOCK) });

export const requestStock = defineOperation({
  name: "stock",
  schema: Stock,
  once: "state",
  rights: (_request, user) => requireReferee(user),
  async run(request, _subject, { user }) {
    const { subsector, good, stock } = request;
    const world = requireWorld(requireActor(request.ship), request, user);
    const wares = await loadWares();
    present(wares[good]);
    const market = marketOf(subsector, world, dayTime(), wares);
    const step = await marketsStep(subsector, [[world.id, { ...market, stock: { ...market.stock, [good]: stock } }]]);
    return [[step]];
  },
});
