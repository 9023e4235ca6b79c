import { parseFormula, sum, totalOf, facesOf } from "../dice/formula.ts";
import { type Seed, seededDice } from "../dice/seeded.ts";
import { DAY } from "../time/clock.ts";
import { type Economy, type GoodKey, type Goods, GOODS, pricesOn, supplies } from "./goods.ts";

/** House: a market's stock is rolled again after this long. */
export const RESTOCK = 30 * DAY;

export interface Market {
  /** The economy that it was rolled for, since a world can be edited. */
  supplier: string;
  rolled: number;
  /** What the crew has sold counts too, but only what the world supplies is for sale. */
  stock: Partial<Record<GoodKey, number>>;
}

/** A market as it stands: the stored one while that lasts, else a new one that every client rolls alike. */
export function marketAt(
  stored: Market | null,
  { supplier }: Economy,
  seed: Seed,
  now: number,
  goods: Goods = GOODS,
): Market {
  // A stock from a date that the clock was turned back from would otherwise last until then.
  const standing = stored?.supplier === supplier && Math.abs(now - stored.rolled) < RESTOCK ? stored : null;
  const rolled = standing?.rolled ?? now;
  // A good that has been added since is rolled as if it had been there.
  const fresh = Object.entries(goods).flatMap(([key, good]) => {
    if (!good || (standing && (key in GOODS || key in standing.stock))) return [];
    const [formula, dice] = [
      supplies({ supplier }, good) && parseFormula(good.stock),
      seededDice(seed, key, Math.floor(rolled / RESTOCK)),
    ];
    // A world that does not supply an added good keeps no count of it, in case the referee gives it that supplier.
    if (!formula) return key in GOODS ? [[key, 0] as const] : [];
    return [
      [
        key,
        Math.max(
          0,
          totalOf(
            formula,
            facesOf(formula).map((faces) => dice(faces)),
          ),
        ),
      ] as const,
    ];
  });
  return standing && fresh.length === 0
    ? standing
    : { supplier, rolled, stock: { ...standing?.stock, ...Object.fromEntries(fresh) } };
}

/** So much of one good in a hold, and what all of it cost. */
export interface Lot {
  quantity: number;
  paid: number;
}

export function totalOfLots(lots: readonly Lot[]): Lot {
  return { quantity: sum(lots.map(({ quantity }) => quantity)), paid: sum(lots.map(({ paid }) => paid)) };
}

/** What part of a lot cost. */
export function costOf({ quantity, paid }: Lot, part: number): number {
  return part >= quantity ? paid : Math.round((paid * part) / quantity);
}

/** The lots that are left when so much has gone from the first of them, and so much of what they cost from all. */
export function takeFrom<T extends Lot>(lots: readonly T[], quantity: number, cost: number): T[] {
  let [wanted, owed] = [quantity, Math.max(0, totalOfLots(lots).paid - cost)];
  let left = totalOfLots(lots).quantity - quantity;
  return lots.map((lot) => {
    const kept = lot.quantity - Math.min(wanted, lot.quantity);
    const paid = kept > 0 ? costOf({ quantity: left, paid: owed }, kept) : 0;
    [wanted, owed, left] = [wanted - (lot.quantity - kept), owed - paid, left - kept];
    return { ...lot, quantity: kept, paid };
  });
}

/** What a trade changes for the ship. The market gains the goods that the ship loses. */
export interface Deal {
  quantity: number;
  credits: number;
  /** The change in what its cargo cost. */
  cost: number;
}

export interface Trader {
  credits: number;
  held: Lot;
}

export type TradeFault = "NotSupplied" | "OutOfStock" | "NotHeld" | "NoCredits";

/** `stock` is null if the market no longer matters. */
export function faultIn({ quantity, credits }: Deal, trader: Trader, stock: number | null): TradeFault | null {
  if (stock !== null && quantity > stock) return "OutOfStock";
  if (trader.held.quantity + quantity < 0) return "NotHeld";
  return trader.credits + credits < 0 ? "NoCredits" : null;
}

/** A positive quantity buys, and a negative one sells. */
export function dealFor(
  world: Economy,
  market: Market,
  trader: Trader,
  good: GoodKey,
  quantity: number,
  goods: Goods = GOODS,
): Deal | TradeFault {
  const { buy, sell } = pricesOn(world, good, goods);
  const price = quantity > 0 ? buy : sell;
  if (price === null) return "NotSupplied";
  const cost = quantity > 0 ? quantity * price : 0 - costOf(trader.held, -quantity);
  const deal = { quantity, credits: -quantity * price, cost };
  return faultIn(deal, trader, market.stock[good] ?? 0) ?? deal;
}

export function reversed({ quantity, credits, cost }: Deal): Deal {
  return { quantity: -quantity, credits: -credits, cost: 0 - cost };
}

export function afterDeal(market: Market, good: GoodKey, { quantity }: Deal): Market {
  return { ...market, stock: { ...market.stock, [good]: (market.stock[good] ?? 0) - quantity } };
}

/** The most that is in stock, can be paid for, and has room. */
export function mostToBuy(
  world: Economy,
  market: Market,
  good: GoodKey,
  credits: number,
  room: number,
  goods: Goods = GOODS,
): number {
  const { buy } = pricesOn(world, good, goods);
  return buy === null
    ? 0
    : Math.max(0, Math.min(market.stock[good] ?? 0, buy > 0 ? Math.floor(credits / buy) : Infinity, room));
}

/** A deal, with what the hold had of its good beforehand. */
export interface Recorded extends Deal {
  held?: Lot | undefined;
}

/**
 * The later deals in a good as they would have been without one that is being undone, and what that one then takes off
 * the cost of the hold. A sale's cost is the average of what was held, so it changes with every purchase before it.
 */
export function withoutDeal<T extends Recorded>(undone: Deal, later: readonly T[]): { later: T[]; cost: number } {
  let { cost } = undone;
  const deals = later.map((deal): T => {
    if (!deal.held) return deal;
    const held = {
      quantity: Math.max(0, deal.held.quantity - undone.quantity),
      paid: Math.max(0, deal.held.paid - cost),
    };
    const own = deal.quantity < 0 ? 0 - costOf(held, -deal.quantity) : deal.cost;
    cost += deal.cost - own;
    return { ...deal, held, cost: own };
  });
  return { later: deals, cost };
}
