import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { effectiveScore, resolveDamage, storedAfterBonusChange, storedScore } from "../../src/rules/index.ts";
import { totalArmor, withMaximum } from "../../src/rules/index.ts";
import { between, holds } from "./support.ts";

describe("damage", () => {
  const plain = { scar: null, criticalSave: false, dead: false };

  it.each([
    ["the book's example", [4, 1, 5, 9], { damage: 3, hp: 2, str: 9 }],
    ["armor stops it all", [2, 3, 5, 9], { damage: 0, hp: 5, str: 9 }],
    ["past HP", [9, 1, 6, 12], { damage: 8, hp: 0, str: 10, criticalSave: true }],
    ["exactly 0 HP", [6, 1, 5, 9], { damage: 5, hp: 0, str: 9, scar: 5 }],
    ["the last scar row", [14, 0, 14, 9], { damage: 14, hp: 0, str: 9, scar: 12 }],
    ["already at 0 HP", [3, 0, 0, 10], { damage: 3, hp: 0, str: 7, criticalSave: true }],
    ["no damage at 0 HP", [1, 1, 0, 10], { damage: 0, hp: 0, str: 10 }],
    ["STR 0, with no save", [12, 0, 2, 10], { damage: 12, hp: 0, str: 0, dead: true }],
    ["overkill", [30, 0, 2, 10], { damage: 30, hp: 0, str: 0, dead: true }],
    ["armor above 3", [6, 5, 6, 10], { damage: 3, hp: 3, str: 10 }],
  ])("%s", (_, [roll, armor, hp, str], expected) => {
    expect(resolveDamage({ roll, armor, hp, str })).toEqual({ ...plain, ...expected });
  });

  it("names a number that is not whole", () => {
    expect(() => resolveDamage({ roll: Number.NaN, armor: 0, hp: 1, str: 1 })).toThrow(/roll must be a whole number/);
  });

  it("takes exactly the damage, HP first, and has at most one consequence", () => {
    const input = fc.record({ roll: between(0, 30), armor: between(0, 3), hp: between(0, 15), str: between(1, 20) });
    holds(
      fc.property(input, (before) => {
        const after = resolveDamage(before);
        const lost = before.hp - after.hp + before.str - after.str;
        expect(lost).toBe(Math.min(Math.max(0, before.roll - before.armor), before.hp + before.str));
        expect(after.hp === 0 || after.str === before.str).toBe(true);
        expect(after.criticalSave || after.dead).toBe(after.str < before.str);
        expect([after.scar, after.criticalSave, after.dead].filter(Boolean).length).toBeLessThanOrEqual(1);
      }),
    );
  });
});

describe("armor", () => {
  const suit = (armor) => ({ armor, bonusArmor: false });
  const piece = { armor: 1, bonusArmor: true };

  it.each([
    [[], 0, false],
    [[suit(1), suit(2)], 2, false],
    [[suit(2), piece], 3, false],
    [[piece, piece], 2, false],
    [[suit(3), piece], 3, true],
  ])("%j gives %i", (pieces, value, capped) => expect(totalArmor(pieces)).toMatchObject({ value, capped }));
});

describe("scores", () => {
  it("add bonuses, take off spent WIL, and stop at 0", () => {
    expect([effectiveScore(10, 2), effectiveScore(-1, 2), effectiveScore(13, 0, 4), effectiveScore(3, 0, 5)]).toEqual([
      12, 1, 9, 0,
    ]);
  });

  it("show what was typed", () => {
    holds(
      fc.property(between(0, 20), between(0, 4), between(0, 9), (typed, bonus, spent) => {
        expect(effectiveScore(storedScore(typed, bonus, spent), bonus, spent)).toBe(typed);
      }),
    );
  });

  it("do not fall below 1 by losing a bonus, nor rise from 0", () => {
    expect(storedAfterBonusChange(10, 2, 0)).toBe(10);
    expect(storedAfterBonusChange(-1, 2, 0)).toBe(1);
    expect(storedAfterBonusChange(-1, 3, 1)).toBe(0);
    expect(storedAfterBonusChange(-2, 2, 0)).toBe(0);
  });

  it("follow a new maximum when full, and never stand above it", () => {
    expect(withMaximum({ value: 10, max: 10 }, 14)).toEqual({ value: 14, max: 14 });
    expect(withMaximum({ value: 7, max: 10 }, 14)).toEqual({ value: 7, max: 14 });
    expect(withMaximum({ value: 7, max: 10 }, 5)).toEqual({ value: 5, max: 5 });
  });
});
