import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { between, holds } from "./support.ts";

describe("saves", () => {
  it.each([
    [10, 13, true],
    [13, 13, true],
    [14, 13, false],
    [1, 0, true],
    [2, 0, false],
    [20, 20, false],
    [20, 25, false],
    [19, 25, true],
  ])("a %i against %i passes: %s", (roll, score, passes) => {
    expect(rules.passesSave(roll, score)).toBe(passes);
  });

  it("pass on as many faces as the score, but on at least 1 and at most 19", () => {
    for (let score = -2; score <= 25; score++) {
      const faces = Array.from({ length: 20 }, (_, index) => index + 1);
      expect(faces.filter((roll) => rules.passesSave(roll, score))).toHaveLength(Math.min(19, Math.max(1, score)));
    }
  });

  it("keep the worse of two dice when impaired and the better when enhanced", () => {
    expect(rules.saveDice("normal")).toEqual([20]);
    expect(rules.saveDice("impaired")).toEqual([20, 20]);
    expect(rules.keptSaveRoll([4, 17], "impaired")).toBe(17);
    expect(rules.keptSaveRoll([4, 17], "enhanced")).toBe(4);
  });

  it("fail critically on a 20 alone", () => {
    expect([1, 19, 20].map(rules.isCriticalFailure)).toEqual([false, false, true]);
  });

  it.each([
    [9, 7, true],
    [7, 9, false],
    [8, 8, false],
    [2, 15, true],
    [15, 16, false],
  ])("opposed, both at 10: a defender's %i against %i wins: %s", (defender, attacker, wins) => {
    expect(rules.defenderWins({ roll: defender, score: 10 }, { roll: attacker, score: 10 })).toBe(wins);
  });
});

describe("damage dice", () => {
  it.each([
    ["d8", [8], 0],
    ["D8 + 1", [8], 1],
    ["1d10", [10], 0],
    ["3d10", [10, 10, 10], 0],
    ["3 x d10", [10, 10, 10], 0],
    ["3×d10", [10, 10, 10], 0],
    ["d6+d8", [6, 8], 0],
    ["2d6kh", [6, 6], 0],
    [" d4 − 1 ", [4], -1],
    ["1", [], 1],
  ])("reads %j", (text, dice, bonus) => {
    expect(rules.parseDamage(text)).toEqual({ dice, bonus });
  });

  it.each(["", "d", "abc", "d6+", "d6 8", "d6d8", "d6-d4", "0d6", "d1", "101d6", "d1001", "-3", "2,5", "1e9", "99999"])(
    "refuses %j",
    (text) => expect(rules.parseDamage(text)).toBeNull(),
  );

  it("are written as the book writes them", () => {
    expect(rules.formatDamage({ dice: [10, 10, 10], bonus: 0 })).toBe("3d10");
    expect(rules.formatDamage({ dice: [6, 8], bonus: 1 })).toBe("d6+d8+1");
    expect(rules.formatDamage({ dice: [4], bonus: -1 })).toBe("d4-1");
  });

  it("read back what was written", () => {
    const dice = fc.array(between(2, 1000), { minLength: 1, maxLength: 8 }).map((all) => all.sort((a, b) => a - b));
    holds(
      fc.property(dice, between(-20, 20), (dice, bonus) => {
        expect(rules.parseDamage(rules.formatDamage({ dice, bonus }))).toEqual({ dice, bonus });
      }),
    );
  });

  it("stay within the limits whatever is typed", () => {
    holds(
      fc.property(fc.string({ unit: fc.constantFrom(..."d0123456789+-x k".split("")) }), (text) => {
        const dice = rules.parseDamage(text)?.dice ?? [];
        expect(dice.length <= 100 && dice.every((faces) => faces >= 2 && faces <= 1000)).toBe(true);
      }),
    );
  });

  it("keep the highest, then add the bonus", () => {
    expect(rules.keepHighest([3, 9, 4])).toBe(9);
    expect(rules.keepHighest([3, 9, 4], 1)).toBe(10);
    expect(rules.keepHighest([], 1)).toBe(1);
    expect(rules.keepHighest([1], -3)).toBe(0);
  });

  it.each([
    [[8], "impaired", [4]],
    [[10, 10, 10], "impaired", [4]],
    [[8], "enhanced", [12]],
    [[10, 10, 10], "enhanced", [10, 10, 10, 12]],
    [[], "enhanced", []],
    [[], "impaired", []],
    [[6, 8], "normal", [6, 8]],
  ] as const)("%j, %s, rolls %j", (dice, stance, rolled) => {
    expect(rules.attackDice(dice, stance)).toEqual(rolled);
  });
});

describe("typed whole numbers", () => {
  it.each([
    ["7", 7],
    [" 12 ", 12],
    ["1.000", 1000],
    ["1,000", 1000],
    ["1 000", 1000],
    ["1.234.567", 1234567],
    ["-3", -3],
  ])("%j is %i", (text, value) => expect(rules.parseWholeNumber(text)?.value).toBe(value));

  it.each(["", "2,5", "2.50", "0.500", "1e9", "abc", "1,000.000", "12,34", "9".repeat(30)])("%j is refused", (text) => {
    expect(rules.parseWholeNumber(text)).toBeNull();
  });
});
