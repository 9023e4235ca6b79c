import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { roomFor } from "../../src/rules/ships/load.ts";
import { toCsv } from "../../src/formats/csv.ts";
import { GOOD_KEYS, type GoodKey, GOODS, pricesOn } from "../../src/rules/trade/goods.ts";
import * as trade from "../../src/rules/trade/market.ts";
import { between, holds } from "./support.ts";

const DAY = 86_400;
const SUPPLIERS = ["agricultural", "industrial", "mining", "central"];
const GDPS = ["poor", "low", "average", "good", "high", "rich"];

/** The book's table: price, unit, supplier, and the least and the most in stock. */
const BOOK = {
  food: [50, "t", "agricultural", 50, 1000],
  textiles: [70, "t", "agricultural", 50, 1000],
  spirits: [300, "t", "agricultural", 20, 400],
  luxuries: [900, "t", "central", 10, 200],
  drugs: [50, "kg", "industrial", 20, 400],
  electronics: [800, "kg", "industrial", 50, 1000],
  machinery: [600, "t", "industrial", 50, 1000],
  alloys: [400, "t", "mining", 40, 800],
  weapons: [700, "kg", "industrial", 20, 400],
  raws: [120, "t", "mining", 100, 2000],
  ores: [250, "t", "mining", 100, 2000],
  artifacts: [50_000, "each", "central", 1, 6],
  fuel: [200, "barrel", null, 10, 200],
} as const;

describe("a market", () => {
  it.each(GOOD_KEYS)("prices and stocks %s as the book does", (good) => {
    const [price, unit, from, least, most] = BOOK[good];
    expect(GOODS[good].unit).toBe(unit);
    for (const supplier of SUPPLIERS) {
      const world = { supplier, gdp: "average" };
      const supplied = from === null || from === supplier;
      const stocks = Array.from({ length: 200 }, (_, seed) => trade.marketAt(null, world, seed, 0).stock[good] ?? NaN);
      expect(pricesOn(world, good)).toEqual({ buy: supplied ? price : null, sell: price });
      expect([Math.min(...stocks), Math.max(...stocks)]).toEqual(supplied ? [least, most] : [0, 0]);
    }
  });

  it.each([
    ["poor", 300, 200, 200],
    ["low", 275, 225, 225],
    ["average", 250, 250, 250],
    ["good", 225, 225, 275],
    ["high", 200, 200, 300],
    ["rich", 175, 175, 325],
  ])("of %s GDP asks %i for its own ore and pays %i, or %i if it mines none", (gdp, buy, sell, imported) => {
    expect(pricesOn({ supplier: "mining", gdp }, "ores")).toEqual({ buy, sell });
    expect(pricesOn({ supplier: "central", gdp }, "ores")).toEqual({ buy: null, sell: imported });
  });

  it("keeps its stock for 30 days, or until its economy is changed", () => {
    const world = { supplier: "mining", gdp: "poor" };
    const bare = { supplier: "mining", rolled: 29 * DAY, stock: { ores: 1 } };
    expect(trade.marketAt(bare, world, "a", 59 * DAY - 1)).toBe(bare);
    expect(trade.marketAt(bare, world, "a", 59 * DAY).stock.ores).toBeGreaterThanOrEqual(100);
    expect(trade.marketAt(bare, { ...world, supplier: "central" }, "a", 30 * DAY).stock.ores).toBe(0);
  });

  it("refuses what it does not supply or lacks, and what the ship lacks or cannot pay for", () => {
    const [world, market] = [
      { supplier: "mining", gdp: "average" },
      { supplier: "mining", rolled: 0, stock: { ores: 10, food: 5 } },
    ];
    const trader = { credits: 2000, held: { quantity: 3, paid: 600 } };
    const deal = (good: GoodKey, quantity: number) => trade.dealFor(world, market, trader, good, quantity);
    expect([deal("food", 1), deal("ores", 11), deal("ores", 9), deal("ores", -4)]).toEqual([
      "NotSupplied",
      "OutOfStock",
      "NoCredits",
      "NotHeld",
    ]);
    expect(deal("ores", 8)).toEqual({ quantity: 8, credits: -2000, cost: 2000 });
    expect(deal("ores", -2)).toEqual({ quantity: -2, credits: 500, cost: -400 });
    expect([100, 5].map((room) => trade.mostToBuy(world, market, "ores", 2000, room))).toEqual([8, 5]);
  });
});

describe("any trades on one world", () => {
  const START = 500_000;
  const session = fc.record({
    supplier: fc.constantFrom(...SUPPLIERS),
    gdp: fc.constantFrom(...GDPS),
    seed: fc.nat(),
    carried: fc.constantFrom(0, 300),
    orders: fc.array(
      fc.tuple(fc.constantFrom(...GOOD_KEYS), fc.oneof(between(-300, -1), between(1, 300), between(1, 3))),
      {
        minLength: 20,
        maxLength: 60,
      },
    ),
  });

  function play({ seed, carried, orders, ...world }) {
    const first = trade.marketAt(null, world, seed, 0);
    const state = {
      market: first,
      credits: START,
      hold: new Map(GOOD_KEYS.map((good) => [good, { quantity: carried, paid: 0 }])),
    };
    const ledger: [GoodKey, trade.Deal][] = [];
    const settle = (good: GoodKey, deal: trade.Deal) => {
      const held = state.hold.get(good)!;
      const [left] = deal.quantity < 0 ? trade.takeFrom([held], -deal.quantity, -deal.cost) : [];
      state.hold.set(good, left ?? trade.totalOfLots([held, { quantity: deal.quantity, paid: deal.cost }]));
      state.market = trade.afterDeal(state.market, good, deal);
      state.credits += deal.credits;
    };
    const order = (good: GoodKey, quantity: number) => {
      const deal = trade.dealFor(
        world,
        state.market,
        { credits: state.credits, held: state.hold.get(good)! },
        good,
        quantity,
      );
      if (typeof deal === "string" || quantity === 0) return;
      settle(good, deal);
      ledger.push([good, deal]);
    };
    for (const [good, quantity] of orders) order(good, quantity);
    return { first, state, ledger, order, settle };
  }

  it("make no money, once the hold is as it was", () => {
    holds(
      fc.property(session, (plan) => {
        const { state, order } = play(plan);
        for (const good of GOOD_KEYS) order(good, Math.min(0, plan.carried - state.hold.get(good)!.quantity));
        for (const good of GOOD_KEYS) order(good, plan.carried - state.hold.get(good)!.quantity);
        // Goods that could not be bought back are still worth what they were sold for.
        const gone = GOOD_KEYS.map(
          (good) => (plan.carried - state.hold.get(good)!.quantity) * pricesOn(plan, good).sell,
        );
        expect(state.credits - gone.reduce((a, b) => a + b)).toBeLessThanOrEqual(START);
      }),
    );
  });

  it("conserve goods, account for every credit, and leave nothing below 0", () => {
    holds(
      fc.property(session, (plan) => {
        const { first, state, ledger } = play(plan);
        const priced = ledger.map(
          ([good, { quantity }]) => -quantity * (pricesOn(plan, good)[quantity > 0 ? "buy" : "sell"] ?? NaN),
        );
        expect(state.credits).toBe(priced.reduce((a, b) => a + b, START));
        for (const good of GOOD_KEYS) {
          const [stock = NaN, { quantity, paid }] = [state.market.stock[good], state.hold.get(good)!];
          expect(stock + quantity).toBe((first.stock[good] ?? NaN) + plan.carried);
          expect(Math.min(stock, quantity, paid, state.credits)).toBeGreaterThanOrEqual(0);
        }
      }),
    );
  });

  it("are undone exactly, the last first", () => {
    holds(
      fc.property(session, (plan) => {
        const { first, state, ledger, settle } = play(plan);
        for (const [good, deal] of ledger.toReversed()) settle(good, trade.reversed(deal));
        expect([state.market, state.credits]).toEqual([first, START]);
        expect([...state.hold.values()]).toEqual(GOOD_KEYS.map(() => ({ quantity: plan.carried, paid: 0 })));
      }),
    );
  });
});

describe("a hold", () => {
  it("sells from several lots as from one", () => {
    const lots = [
      { quantity: 10, paid: 1000 },
      { quantity: 30, paid: 7000 },
    ];
    expect(trade.takeFrom(lots, 20, trade.costOf(trade.totalOfLots(lots), 20))).toEqual([
      { quantity: 0, paid: 0 },
      { quantity: 20, paid: 4000 },
    ]);
  });

  it("has room for what leaves one slot free", () => {
    // 9 + 2 + 1 of 20 slots: seven more, and the rest of those that are begun.
    const burden = {
      size: "medium",
      parts: 9,
      cargo: [{ quantity: 150, unit: "t" }],
      barrels: 4,
      passengers: 0,
      disabled: 0,
    } as const;
    expect((["t", "kg", "barrel", "each"] as const).map((unit) => roomFor(unit, burden))).toEqual([
      750,
      750_000,
      76,
      Infinity,
    ]);
  });
});

it("a CSV keeps text as text, and numbers as numbers", () => {
  expect(toCsv([["=1+1", " @x", '"); alert(1) //', "a,\nb", -5]])).toBe(
    `\uFEFF"'=1+1","' @x","""); alert(1) //","a,\nb",-5\r\n`,
  );
});
