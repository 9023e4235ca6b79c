/** The effects that a referee gives an item. The target is an Arachnid Drone: armor 1, 6 HP, 12 STR, 14 DEX, 10 WIL. */
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { changed } from "../../src/rules/characters/change.ts";
import { creationTotal, parseCreationDice } from "../../src/rules/characters/creation.ts";
import { playOut } from "../../src/rules/combat/consequences.ts";
import { effectsOfUse, itemEffect, RESULTS } from "../../src/rules/combat/item-effects.ts";
import { afterHit } from "../../src/rules/combat/outcome.ts";
import * as rules from "../../src/rules/index.ts";
import { GOODS, pricesOn } from "../../src/rules/trade/goods.ts";
import { marketAt } from "../../src/rules/trade/market.ts";
import { between, defence, flat, hitBy, holds, loaded, pools, strike } from "./support.ts";

const only = (...effects) => ({ kind: "effect", damage: null, damageType: null, effects: effects.map(itemEffect) });
const drain = itemEffect({ trigger: "critical", result: "loss", score: "wil", dice: "d6" });

/** The scores and conditions once every save has been rolled, and only with the dice that are given. */
function outcome(fields, dice, saves, target = defence()) {
  const left = [...saves];
  const hit = playOut(hitBy(fields, dice, target), target, () => loaded(...left.splice(0, 1))(20));
  expect(left).toEqual([]);
  const { hp, str, dex, wil } = afterHit(target, hit);
  return { scores: [hp, str, dex, wil], conditions: rules.conditionsOf(hit), scar: hit.scar };
}

describe("an effect", () => {
  it.each([
    ["no STR is lost", 7, [], [0, 12, 14, 10], []],
    ["the critical save is passed", 9, [10], [0, 10, 14, 10], []],
    ["it is failed", 9, [11], [0, 10, 14, 6], ["critical"]],
  ])("that drains d6 WIL on critical damage, when %s", (_, damage, saves, scores, conditions) => {
    expect(outcome({ ...flat(damage), effects: [drain] }, [4], saves)).toMatchObject({ scores, conditions });
  });

  it("that takes WIL to 0 leaves its victim delirious, and one that takes STR there kills with no save", () => {
    expect(outcome(only({ result: "loss", score: "wil", dice: "2d6" }), [5, 6], []).conditions).toEqual(["delirious"]);
    expect(
      outcome({ ...flat(9), effects: [itemEffect({ result: "loss", score: "str", dice: "10" })] }, [], []).conditions,
    ).toEqual(["dead"]);
  });

  it("does not poison the immune, and gives critical damage no length", () => {
    expect(outcome(only({ condition: "poisoned" }), [], [], defence({ immune: ["poison"] })).conditions).toEqual([]);
    expect(outcome(only({ condition: "poisoned" }), [], []).conditions).toEqual(["poisoned"]);
    expect(itemEffect({ condition: "critical", lasts: 1 }).lasts).toBe(0);
  });

  it("of a tag's hit goes with a talent's use, but not onto its user", () => {
    const cryo = itemEffect({ trigger: "hit" });
    expect([effectsOfUse([cryo], "use"), effectsOfUse([cryo], "self")]).toEqual([[cryo], []]);
  });

  it("is avoided by its save, which the effects of one strike share", () => {
    const fields = only(
      { save: "dex", condition: "stunned" },
      { save: "dex", result: "loss", score: "wil", dice: "2" },
    );
    expect(outcome(fields, [], [14])).toMatchObject({ scores: [6, 12, 14, 10], conditions: [] });
    expect(outcome(fields, [], [15])).toMatchObject({ scores: [6, 12, 14, 8], conditions: ["stunned"] });
  });

  it("that deals damage keeps its highest die, meets armor, and then asks for the critical save against the new STR", () => {
    const fields = only({ save: "dex", result: "damage", dice: "2d10" });
    expect(outcome(fields, [3, 10], [15, 9])).toMatchObject({ scores: [0, 9, 14, 10], conditions: [] });
    expect(outcome(fields, [3, 10], [15, 10]).conditions).toEqual(["critical"]);
    expect(outcome(fields, [3, 7], [15], defence({ scars: true })).scar).toBe(6);
  });

  it("asks for its own save only after the critical save has failed", () => {
    const fields = { ...flat(9), effects: [{ ...drain, save: "wil" }] };
    expect(outcome(fields, [4], [10]).scores[3]).toBe(10);
    expect(outcome(fields, [4], [11, 10]).scores[3]).toBe(10);
    expect(outcome(fields, [4], [11, 11]).scores[3]).toBe(6);
  });

  it("heals no further than the maximum, and not the deprived", () => {
    const [fields, hurt] = [only({ result: "healing", dice: "2d6" }), { hp: 2, missing: { hp: 4, str: 0 } }];
    expect(outcome(fields, [1, 2], [], defence(hurt)).scores[0]).toBe(5);
    expect(outcome(fields, [6, 6], [], defence(hurt)).scores[0]).toBe(6);
    expect(outcome(fields, [6, 6], [], defence({ ...hurt, deprived: true })).scores[0]).toBe(2);
  });

  it("does no damage of a type that its target is immune to, and puts no condition on a vehicle", () => {
    expect(
      outcome(only({ result: "damage", dice: "5", damageType: "acid" }), [], [], defence({ immune: ["acid"] }))
        .scores[0],
    ).toBe(6);
    expect(outcome(only({ condition: "stunned" }), [], [], defence({ vehicle: true })).conditions).toEqual([]);
  });

  it("is undone to the scores from before it, whatever it was and however its saves went", () => {
    const effect = fc.record({
      trigger: fc.constantFrom("hit", "critical"),
      save: fc.constantFrom(null, ...rules.ABILITIES),
      result: fc.constantFrom(...RESULTS),
      score: fc.constantFrom("hp", ...rules.ABILITIES),
      dice: between(1, 15).map(String),
    });
    holds(
      fc.property(fc.array(effect, { maxLength: 4 }), between(0, 15), between(0, 999), (effects, damage, seed) => {
        const [target, dice] = [defence(), rules.seededDice(seed)];
        const hit = playOut(hitBy({ ...flat(damage), effects: effects.map(itemEffect) }, [], target), target, () =>
          dice(20),
        );
        const receipt = rules.receiptFor(hit, { id: "r", card: "c", revision: 1 }, new Set());
        const after = changed(pools(), rules.differencesOf(hit));
        expect(changed(after, rules.undoHit([receipt], receipt, after).change)).toEqual(pools());
        expect(Math.min(after.hp.value, after.str.value, after.dex.value, after.wil.value)).toBeGreaterThanOrEqual(0);
      }),
    );
  });
});

describe("the odds", () => {
  it("count a save that stuns", () => {
    expect(rules.hitChances(strike(only({ save: "dex", condition: "stunned" })), defence()).unharmed).toBeCloseTo(
      14 / 20,
    );
  });

  it("count the deaths that a loss of STR adds to a failed critical save", () => {
    // 15 damage leaves 4 STR. The save fails 16 times in 20, and then 4 to 6 on the d6 kills.
    const chances = rules.hitChances(strike({ ...flat(15), effects: [{ ...drain, score: "str" }] }), defence());
    expect([chances.dead, chances.critical]).toEqual([expect.closeTo(0.4), expect.closeTo(0.4)]);
  });
});

describe("a house rule", () => {
  it("moves the cap on armor", () => {
    const pieces = [
      { armor: 3, bonusArmor: false },
      { armor: 2, bonusArmor: true },
    ];
    expect([undefined, 4].map((cap) => rules.totalArmor(pieces, cap).value)).toEqual([3, 4]);
    expect([undefined, 5].map((armorCap) => hitBy(flat(6), [], defence({ armor: 5, armorCap })).damage)).toEqual([
      3, 1,
    ]);
  });

  it("makes an enhanced attack one d12, as printed", () => {
    expect([false, true].map((printed) => rules.attackDice([10, 10, 10], "enhanced", printed))).toEqual([
      [10, 10, 10, 12],
      [12],
    ]);
  });

  it.each([
    ["4d6kh3", [1, 4, 6, 2], 12],
    ["4D6dl1", [3, 3, 3, 3], 9],
    ["2d6+6", [1, 2], 9],
    ["3d6*100", [1, 2, 3], 600],
    ["500", [], 500],
  ])("rolls %s at creation", (text, results, total) =>
    expect(creationTotal(parseCreationDice(text), results)).toBe(total),
  );

  it.each(["", "lots", "4d6kh5", "4d6kh0", "d6 8"])("refuses %j as dice", (text) =>
    expect(parseCreationDice(text)).toBeNull(),
  );
});

describe("an added good", () => {
  const goods = { ...GOODS, ice: { price: 1000, unit: "t", supplier: "mining", stock: "d4*10" } };
  const [mine, farm] = ["mining", "agricultural"].map((supplier) => ({ supplier, gdp: "rich" }));

  it("is priced as the book's are", () => {
    expect([pricesOn(mine, "ice", goods), pricesOn(farm, "ice", goods)]).toEqual([
      { buy: 700, sell: 700 },
      { buy: null, sell: 1300 },
    ]);
  });

  it("joins a market that was stocked before it, and changes no other stock", () => {
    const before = marketAt(null, mine, "a", 0);
    const { ice, ...others } = marketAt(before, mine, "a", 5, goods).stock;
    expect([10, 20, 30, 40]).toContain(ice);
    expect(others).toEqual(before.stock);
    expect(marketAt(null, mine, "a", 0, goods).stock).toEqual({ ...others, ice });
  });
});
