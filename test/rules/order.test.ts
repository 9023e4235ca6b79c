import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { between, holds } from "./support.ts";

describe("combat order", () => {
  it("is those who pass, then foes, then those who fail", () => {
    holds(
      fc.property(between(2, 18), (score) => {
        const order = [{ roll: score, score }, null, { roll: score + 1, score }].map(rules.initiativeFor);
        expect(order[0] > order[1] && order[1] > order[2]).toBe(true);
        expect(order.map(rules.phaseOf)).toEqual(["before", "foes", "after"]);
      }),
    );
  });

  it("lets a 1 pass and a 20 fail whatever the DEX", () => {
    const saves = [
      { roll: 1, score: 0 },
      { roll: 20, score: 22 },
    ];
    expect(saves.map(rules.initiativeFor).map(rules.phaseOf)).toEqual(["before", "after"]);
  });

  it("places a number that the referee has typed", () =>
    expect([17, -3].map(rules.phaseOf)).toEqual(["before", "after"]));
});

describe("morale", () => {
  it.each([
    [0, 0, 3, []],
    [4, 0, 0, []],
    [4, 1, 3, ["first"]],
    [4, 2, 3, ["first", "half"]],
    [5, 2, 3, ["first"]],
    [5, 3, 3, ["first", "half"]],
    [2, 1, 0, ["first", "half"]],
    [4, 4, 0, []],
    [1, 0, 1, []],
    [1, 0, 0, ["lone"]],
    [1, 1, 0, []],
  ])("of %i foes, %i down, at %i HP, is tested for %j", (length, down, hp, moments) => {
    expect(rules.moraleMoments(Array.from({ length }, (_, index) => ({ down: index < down, hp })))).toEqual(moments);
  });
});
