import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { anyPools, between, holds, pools } from "./support.ts";

const after = (before, change) => rules.changed(before, rules.bounded(change, before));

describe("a change to the pools", () => {
  it.each([
    [2, 3, 5],
    [2, 9, 6],
    [8, 1, 8],
  ])("restores %i of 6 by %i to %i", (value, points, result) => {
    expect(rules.restore({ value, max: 6 }, points)).toBe(result);
  });

  it("takes HP no lower than 0 and an ability no lower than 1, and raises neither from 0", () => {
    expect(after(pools({ dex: 0 }), { hp: -9, str: -20, dex: -1 })).toEqual(pools({ hp: 0, str: 1, dex: 0 }));
  });

  it("brings a value down with its maximum, which stays at 1 or more", () => {
    expect(after(pools(), { hpMax: -2 }).hp).toEqual({ value: 4, max: 4 });
    expect(after(pools({ hp: 1 }), { hpMax: -2 }).hp).toEqual({ value: 1, max: 4 });
    expect(after(pools(), { hpMax: -9 }).hp).toEqual({ value: 1, max: 1 });
  });

  it("fills up to a maximum that it raises", () => {
    expect(after(pools(), { hp: 9, hpMax: 2 }).hp).toEqual({ value: 8, max: 8 });
  });

  it("keeps every pool within its bounds", () => {
    const keys = [...rules.SCORES.flatMap((score) => [score, `${score}Max`]), "spentWil"];
    const changes = fc.dictionary(fc.constantFrom(...keys), between(-20, 20));
    holds(
      fc.property(anyPools, changes, (before, change) => {
        const { spentWil, ...scores } = after(before, change);
        expect(spentWil).toBeGreaterThanOrEqual(0);
        for (const { value, max } of Object.values(scores)) {
          expect(value).toBeGreaterThanOrEqual(0);
          expect(max).toBeGreaterThanOrEqual(Math.max(value, 1));
        }
      }),
    );
  });
});

describe("spent WIL", () => {
  it("comes off WIL alone, down to 0", () => {
    expect(rules.SCORES.map((score) => rules.valueOf(pools({ spentWil: 4 }), score))).toEqual([6, 12, 14, 6]);
    expect(rules.valueOf(pools({ wil: 3, spentWil: 4 }), "wil")).toBe(0);
  });

  // Of 14 WIL, 5 are spent and 2 lost.
  it.each([
    [7, 14, 5],
    [9, 14, 3],
    [14, 14, 0],
    [4, 14, 5],
    [7, 9, 2],
    [7, 18, 5],
  ])("once 7 of 14 is edited to %i of %i, is %i", (value, max, spent) => {
    expect(rules.spentAfterEdit(5, 7, { value, max })).toBe(spent);
  });
});
