import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { between, defence, holds } from "./support.ts";

describe("awakening", () => {
  it.each([
    [12, 1, 0],
    [13, 13, 4],
    [13, 14, 0],
    [14, 1, 4],
    [15, 15, 5],
    [18, 18, 6],
    [21, 20, 0],
  ])("with WIL %i and a save of %i gives %i talents", (wil, roll, talents) => {
    expect(rules.talentsEarned(wil, roll)).toBe(talents);
  });
});

describe("a talent's cost", () => {
  const cost = (fields): rules.WilCost => ({
    kind: "fixed",
    amount: 1,
    formula: "1d4",
    every: 1,
    unit: "use",
    ...fields,
  });

  it.each([
    ["Psychometry", { amount: 2 }, {}, [], 2],
    ["Mending", { kind: "dice", formula: "2d6" }, { results: [3, 5] }, [6, 6], 8],
    ["Petrification", { kind: "half-base" }, { baseWil: 15 }, [], 7],
    ["10 minutes of Clairvoyance", { kind: "per-unit", every: 10 }, { extent: 10 }, [], 1],
    ["11 minutes of Clairvoyance", { kind: "per-unit", every: 10 }, { extent: 11 }, [], 2],
    ["2,001 km of Teleportation", { kind: "per-unit", every: 1000 }, { extent: 2001 }, [], 3],
    ["a referee's 3 WIL for 10 minutes", { kind: "per-unit", amount: 3, every: 10 }, { extent: 11 }, [], 6],
    ["a referee's d6-3", { kind: "dice", formula: "d6-3" }, { results: [1] }, [6], 0],
  ])("for %s", (_, fields, use, dice, wil) => {
    expect(rules.costDice(cost(fields))).toEqual(dice);
    expect(rules.needsExtent(cost(fields))).toBe("extent" in use);
    expect(rules.wilCostOf(cost(fields), { results: [], extent: 0, baseWil: 13, ...use })).toBe(wil);
  });
});

describe("paying, with 10 WIL and 12 STR", () => {
  it.each([
    [9, 9, 12, [], []],
    [10, 10, 12, ["delirious"], []],
    [13, 10, 9, ["delirious"], [{ ability: "str", score: 9, conditions: ["critical"] }]],
    [22, 10, 0, ["dead"], []],
  ])("%i spends %i WIL and leaves %i STR", (cost, spentWil, strAfter, conditions, saves) => {
    const hit = rules.resolveCost(cost, defence());
    expect(hit).toMatchObject({ strAfter, conditions, saves });
    expect(rules.differencesOf(hit)).toEqual({ hp: 0, str: strAfter - 12, spentWil });
  });

  it("takes the whole cost, whatever the armor and HP", () => {
    holds(
      fc.property(between(0, 22), between(0, 3), between(0, 6), (cost, armor, hp) => {
        const hit = rules.resolveCost(cost, defence({ armor, hp, scars: true }));
        const { spentWil = 0, str = 0 } = rules.differencesOf(hit);
        expect([spentWil - str, hit.hpAfter, hit.scar]).toEqual([cost, hp, null]);
      }),
    );
  });
});
