import * as v from "valibot";
import { MAX_CREDITS } from "../../common/fields.ts";
import { t } from "../../common/language.ts";
import { nameOf, requireActor } from "../../common/lookup.ts";
import { present, Refusal, requireReferee } from "../../common/refusal.ts";
import { between, DocumentIdSchema } from "../../common/schemas.ts";
import { requireVehicle } from "../../data/actors/ships.ts";
import type { Line } from "../../data/messages/report.ts";
import { MAX_FUEL } from "../../data/ship-fields.ts";
import { type Audience, reportStep } from "../../operations/cards.ts";
import { controlledActor, requireRefereeOnline } from "../../operations/permissions.ts";
import { defineOperation } from "../../operations/requests.ts";
import type { Plan } from "../../operations/steps.ts";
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
import { requireLocation } from "../galaxy/location.ts";
import { marketOf, marketsStep, MAX_STOCK, storedMarket } from "../galaxy/markets.ts";
import { readSubsector } from "../galaxy/store.ts";
import { holdSteps, iconOf, traderOf } from "./hold.ts";
import { ledgerRow, type LedgerRow, ledgerStep, nextNumber } from "./ledger.ts";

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

/** Moves the goods, then the credits, the stock and the ledger's row. */
async function dealPlan(
  ship: Actor.Implementation,
  row: LedgerRow,
  { id, deal, market, overload, audience }: Settlement,
): Promise<Plan> {
  const { good, subsector, world, worldName, undone } = row;
  if (requireVehicle(ship).credits + deal.credits > MAX_CREDITS) throw new Refusal("PurseFull", { name: ship.name });
  const goods = await holdSteps(ship, good, deal, id, overload);
  const stock = market ? [await marketsStep(subsector, [[world, afterDeal(market, good, deal)]])] : [];
  const paying = [{ do: "actor", actor: ship.uuid, credits: deal.credits } as const, ...stock, await ledgerStep(row)];
  const words = { world: worldName, credits: Math.abs(row.credits), profit: row.credits + row.cost };
  const lines: Line[] = undone
    ? [{ key: "Market.WasUndone" }]
    : [{ key: "Market.For", words }, ...(row.cost < 0 ? [{ key: "Market.Profit", words }] : [])];
  return [
    goods,
    paying,
    [reportStep({ img: await iconOf(good), title: dealLine(row), lines }, { speaker: ship, audience })],
  ];
}

const Place = { ship: v.string(), subsector: v.string(), world: v.string(), good: v.picklist(GOOD_KEYS) };

/** A positive quantity buys, and a negative one sells. */
const Trade = v.object({
  ...Place,
  id: DocumentIdSchema,
  quantity: v.pipe(between(-MAX_FUEL, MAX_FUEL), v.notValue(0)),
  overload: v.boolean(),
});

export const requestTrade = defineOperation({
  name: "trade",
  schema: Trade,
  once: "id",
  incidental: ["overload"],
  rights: ({ ship }, user) => controlledActor(ship, user),
  async run(request, ship, { user, audience }) {
    const { id, subsector, good, quantity, overload } = request;
    requireRefereeOnline();
    const world = requireWorld(ship, request, user);
    const market = marketOf(subsector, world);
    const deal = dealFor(world, market, traderOf(ship, good), good, quantity);
    if (typeof deal === "string") throw refusalOf(deal, ship, good, market);
    const who = { by: user.name, ship: ship.uuid, shipName: nameOf(ship) };
    const where = { subsector, star: world.star, world: world.id, worldName: world.name, rolled: market.rolled };
    const row = { id, number: nextNumber(), at: game.time.worldTime, ...who, ...where, good, ...deal, undone: false };
    return dealPlan(ship, row, { id, deal, market, overload, audience });
  },
});

/** Players can take a trade back until the ship leaves the system, and the referee at any time. */
export function mayUndo(ship: Actor.Implementation, row: LedgerRow, user: User.Implementation = game.user): boolean {
  const { subsector, star } = requireVehicle(ship).location;
  return user.isGM || (subsector === row.subsector && star === row.star);
}

const Undo = v.object({ id: DocumentIdSchema, row: DocumentIdSchema, overload: v.boolean() });

export const requestUndo = defineOperation({
  name: "undoTrade",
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
    if (!mayUndo(ship, row, user)) throw new Refusal("Market.Elsewhere", { name: ship.name });
    const stored = storedMarket(row.subsector, row.world);
    const [deal, market] = [reversed(row), stored?.rolled === row.rolled ? stored : null];
    const fault = faultIn(deal, traderOf(ship, row.good), market && (market.stock[row.good] ?? 0));
    if (fault) throw refusalOf(fault, ship, row.good, market);
    return dealPlan(ship, { ...row, undone: true }, { id, deal, market, overload, audience });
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
    const market = marketOf(subsector, world);
    const step = await marketsStep(subsector, [[world.id, { ...market, stock: { ...market.stock, [good]: stock } }]]);
    return [[step]];
  },
});
