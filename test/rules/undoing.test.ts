import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { doseOf, venomOf } from "../../src/rules/combat/poison.ts";
import { isBuiltOn, standingRolls } from "../../src/rules/combat/receipts.ts";
import * as rules from "../../src/rules/index.ts";
import { costOf, withoutDeal } from "../../src/rules/trade/market.ts";
import { between, defence, flat, hitBy, holds, strike } from "./support.ts";

const receipt = (id, damage, target) =>
  rules.receiptFor(hitBy(flat(damage), [], defence({ armor: 0, ...target })), { id, card: "", revision: 1 }, new Set());

describe("a hit that is undone", () => {
  it("keeps its save's die for as long as the score is the same", () => {
    const rolled = rules.recordSaves(receipt("a", 8, {}), [17], new Set());
    expect([{}, { str: 11 }].map((target) => standingRolls(rolled, receipt("a", 8, target)))).toEqual([[17], null]);
  });

  it("knows of a later hit that was worked out from it", () => {
    const [first, second] = [receipt("a", 3, { hp: 4 }), receipt("b", 3, { hp: 1 })];
    expect([first, second].map((each) => isBuiltOn([first, second], each))).toEqual([true, false]);
  });
});

describe("poison", () => {
  it.each([
    ["paralysing", ["critical", "poisoned", "paralysed"], 4 * 3600],
    ["lethal", ["critical", "poisoned"], 600],
  ])("that is %s brings %j on a failed critical save, for %i s", (venom, conditions, lasts) => {
    const bite = { ...flat(9), tags: ["poison"], venom };
    const hit = hitBy(bite, [], defence());
    expect([hit.saves[0].conditions, doseOf(venomOf(hit, [strike(bite)]), 4).lasts]).toEqual([conditions, lasts]);
  });

  it.each(["heal", "mend"])("is treated by %s", (kind) => {
    expect(hitBy({ kind, ...flat(1) }, [], defence({ poisoned: true })).cures).toContain("poisoned");
  });
});

describe("a trade that is undone", () => {
  /** Deals of [quantity, price], each with what was held before it. */
  function ledger(trades) {
    let held = { quantity: 0, paid: 0 };
    return trades.map(([quantity, price]) => {
      const deal = {
        quantity,
        credits: -quantity * price,
        cost: quantity > 0 ? quantity * price : 0 - costOf(held, -quantity),
        held,
      };
      held = { quantity: held.quantity + quantity, paid: held.paid + deal.cost };
      return deal;
    });
  }

  it("leaves a later sale the profit that it would have made", () => {
    const [, second, sale] = ledger([
      [10, 560],
      [10, 770],
      [-10, 700],
    ]);
    const [recosted] = withoutDeal(second, [sale]).later;
    expect([sale, recosted].map(({ credits, cost }) => credits + cost)).toEqual([350, 1400]);
  });

  it("leaves the ledger as if it had never been made", () => {
    const anyTrade = fc.tuple(between(-5, 9).filter(Boolean), between(1, 900));
    holds(
      fc.property(anyTrade, fc.array(anyTrade, { maxLength: 6 }), (undone, later) => {
        const [, own, ...rest] = ledger([[50, 100], undone, ...later]);
        expect(withoutDeal(own, rest).later).toEqual(ledger([[50, 100], ...later]).slice(1));
      }),
    );
  });
});
