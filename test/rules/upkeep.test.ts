import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { between, holds } from "./support.ts";

const MONTHLY = { poor: 400, low: 1000, average: 1200, good: 1500, high: 2000, rich: 5000, royal: 20_000 };
const lifestyles = fc.constantFrom(...rules.LIFESTYLES);
const total = (numbers) => numbers.reduce((a, b) => a + b, 0);

describe("living", () => {
  it("costs the book's price for any 30 days", () => {
    holds(
      fc.property(lifestyles, between(-99, 9999), (lifestyle, day) => {
        expect(rules.livingCost(lifestyle, day, day + 30)).toBe(MONTHLY[lifestyle]);
      }),
    );
  });

  it("costs whole credits a day, and nothing with no lifestyle", () => {
    expect([0, 1, 2].map((day) => rules.livingCost("poor", day, day + 1))).toEqual([13, 13, 14]);
    expect(rules.livingCost(null, 0, 30)).toBe(0);
  });

  it("costs the same in one jump as in steps, and nothing for a day already paid", () => {
    holds(
      fc.property(lifestyles, between(-99, 999), fc.array(between(0, 9)), (lifestyle, start, steps) => {
        let day = start;
        const paid = total(steps.map((step) => rules.livingCost(lifestyle, day, (day += step))));
        expect(paid).toBe(rules.livingCost(lifestyle, start, day));
        expect(rules.livingCost(lifestyle, day, day)).toBe(0);
      }),
    );
  });
});

describe("meals", () => {
  it.each([
    [3, null, 3, null],
    [9, null, 3, null],
    [2, null, 2, 12],
    [0, null, 0, 10],
    [2, 10, 2, null],
    [1, 10, 1, 12],
    [3, 9, 3, null],
    [3, 13, 3, null],
  ])("for days 10 to 12, with %i rations and a meal on day %s, eat %i", (rations, fedOn, eaten, hungryFrom) => {
    expect(rules.mealsFor(rations, 10, 13, fedOn)).toEqual({ eaten, hungryFrom });
  });

  it("go the same in one jump as a day at a time", () => {
    holds(
      fc.property(between(0, 9), between(0, 12), fc.option(between(-1, 13)), (rations, days, fedOn) => {
        const meals: rules.Meals = { eaten: 0, hungryFrom: null };
        for (let day = 0; day < days; day++) {
          if (day === fedOn) continue;
          if (meals.eaten < rations) meals.eaten += 1;
          else meals.hungryFrom ??= day;
        }
        expect(rules.mealsFor(rations, 0, days, fedOn)).toEqual(meals);
      }),
    );
  });

  it("come from each stack in turn, as far as they go", () => {
    expect(rules.takeFrom([2, 0, 3, 3], 4)).toEqual([2, 0, 2, 0]);
    expect(rules.takeFrom([2, 1], 9)).toEqual([2, 1]);
  });
});

describe("shares", () => {
  it("give what is left over to the first", () => expect(rules.splitEvenly(11, 3)).toEqual([4, 4, 3]));

  it("add up, and are whole credits at most one apart", () => {
    holds(
      fc.property(between(0, 1e9), between(1, 12), (credits, count) => {
        const shares = rules.splitEvenly(credits, count);
        expect([shares.filter(Number.isInteger).length, total(shares)]).toEqual([count, credits]);
        expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(1);
      }),
    );
  });
});
