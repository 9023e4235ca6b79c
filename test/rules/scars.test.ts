import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { between, defence, flat, hitBy, holds, pools, upTo } from "./support.ts";

const SCORES = { hp: 4, str: 9, dex: 10, wil: 11, wilSave: 11 };

describe("a scar that changes a maximum at once", () => {
  it.each([
    [1, [6, 6], [3, 5], "hp", 4, 5],
    [1, [6, 6], [6, 3], "hp", 4, 4],
    [2, [6], [6], "hp", 4, 6],
    [2, [6], [1], "hp", 4, 4],
    [6, [6, 6, 6, 6], [2, 4, 4, 4], "str", 9, 12],
    [6, [6, 6, 6, 6], [3, 4, 4, 5], "dex", 10, 13],
    [6, [6, 6, 6, 6], [5, 6, 6, 6], "wil", 11, 18],
    [6, [6, 6, 6, 6], [6, 3, 3, 3], "wil", 11, 11],
    [8, [20, 4], [11, 3], "wil", 11, 14],
    [8, [20, 4], [12, 3], "wil", 11, 11],
    [9, [6, 6, 6], [4, 4, 4], "wil", 11, 12],
    [9, [6, 6, 6], [4, 4, 2], "wil", 11, 11],
    [10, [20, 6], [2, 6], "wil", 11, 17],
    [10, [20, 6], [20, 6], "wil", 11, 11],
  ])("row %i rolls %j, and on %j takes %s from %i to %i", (row, dice, results, score, before, after) => {
    expect(rules.scarDice(row)).toEqual(dice);
    expect(rules.takeScar(row, results, SCORES).growth).toMatchObject({ score, before, after });
  });

  it("saves on the WIL in play, adds to the maximum, and shows no die after a failure", () => {
    const drained = { ...SCORES, wilSave: 5 };
    expect(rules.takeScar(8, [5, 2], drained).growth).toMatchObject({ saveRoll: 5, results: [2], after: 13 });
    expect(rules.takeScar(8, [6, 2], drained).growth).toMatchObject({ saveRoll: 6, results: [], after: 11 });
  });
});

describe("a scar that waits", () => {
  it.each([
    [3, "recovery", [6], [2], "hp", 6],
    [4, "recovery", [6, 6], [3, 4], "hp", 7],
    [4, "recovery", [6, 6], [1, 2], "hp", 4],
    [5, "recovery", [6, 6], [6, 5], "hp", 11],
    [5, "recovery", [6, 6], [1, 1], "hp", 4],
    [7, "recovery", [6, 6, 6], [5, 5, 5], "dex", 15],
    [7, "recovery", [6, 6, 6], [3, 3, 3], "dex", 10],
    [11, "recovery", [6, 6], [6, 3], "hp", 9],
    [11, "recovery", [6, 6], [1, 1], "hp", 2],
    [12, "critical-save", [6, 6, 6], [2, 3, 4], "hp", 9],
    [12, "critical-save", [6, 6, 6], [1, 1, 1], "hp", 4],
  ])("row %i, at %s, rolls %j, and on %j leaves %s at %i", (row, when, dice, results, score, after) => {
    const now = row === 4 ? [6] : [];
    expect(rules.scarDice(row)).toEqual(now);
    expect(rules.takeScar(row, now, SCORES).growth).toBeNull();
    expect(rules.scarRule(row)).toMatchObject({ when, dice });
    expect(rules.outliveScar(row, results, SCORES)).toMatchObject({ score, after });
  });
});

describe("scars", () => {
  it.each([
    [1, "neck hands eye chest legs ear"],
    [4, "leg leg arm arm rib skull"],
    [6, "str str dex dex wil wil"],
  ])("row %i marks %s", (row, places) => {
    expect(upTo(6).map((face) => rules.takeScar(row, [face, 1, 1, 1], SCORES).place)).toEqual(places.split(" "));
  });

  it.each([0, 13, 1.5])("have no row %d", (row) => expect(() => rules.scarRule(row)).toThrow(RangeError));

  it("deprive the walloped and the mortally wounded, who is also dying", () => {
    const brought = upTo(12).flatMap((hp) =>
      hitBy(flat(hp), [], defence({ hp, armor: 0, scars: true })).conditions.map((each) => `${hp} ${each}`),
    );
    expect(brought).toEqual(["3 deprived", "11 deprived", "11 critical"]);
  });

  it("never lower a maximum, but for a mortal wound", () => {
    const rows = fc.constantFrom(...upTo(12).filter((row) => row !== 11));
    holds(
      fc.property(rows, between(1, 20), fc.nat(), (row, max, seed) => {
        const [dice, scores] = [rules.seededDice(seed), { hp: max, str: max, dex: max, wil: max, wilSave: max }];
        const growth =
          rules.takeScar(row, rules.scarDice(row).map(dice), scores).growth ??
          rules.outliveScar(row, rules.scarRule(row).dice.map(dice), scores);
        expect(growth.after).toBeGreaterThanOrEqual(max);
      }),
    );
  });

  it("add up by maximum, and restore no points", () => {
    const [walloped, diseased] = [rules.outliveScar(3, [2], SCORES), rules.outliveScar(5, [3, 4], SCORES)];
    const all = [walloped, null, diseased, rules.outliveScar(7, [4, 4, 3], SCORES)];
    expect(rules.growthChange(all)).toEqual({ hpMax: 5, dexMax: 1 });
    expect(rules.growthChange(all, -1)).toEqual({ hpMax: -5, dexMax: -1 });
    const change = rules.bounded(rules.growthChange([walloped]), pools({ hp: 0 }));
    expect(rules.changed(pools({ hp: 0 }), change).hp).toEqual({ value: 0, max: 8 });
  });
});

describe("the Doomed", () => {
  const none = new Set<string>();
  const outcome = (fields, rolls, doomed = true) => {
    const receipt = rules.receiptFor(
      hitBy(fields, [], defence({ implants: true })),
      { id: "a", card: "c", revision: 1 },
      none,
    );
    return rules.recordSaves(receipt, rolls, none, doomed).added;
  };

  it("die of a failed critical save, where others are only critical", () => {
    expect(outcome(flat(9), [11])).toEqual(["dead"]);
    expect(outcome(flat(9), [10])).toEqual([]);
    expect(outcome(flat(9), [11], false)).toEqual(["critical"]);
  });

  it("die of an overload, which is a save against critical damage", () => {
    expect(outcome({ kind: "overload", damage: null }, [13])).toEqual(["dead"]);
  });

  it("survive any other save", () => {
    expect(outcome({ ...flat(2), tags: ["stun"] }, [20])).toEqual(["stunned"]);
    expect(outcome({ ...flat(9), tags: ["stun"] }, [1, 20])).toEqual(["stunned"]);
  });
});
