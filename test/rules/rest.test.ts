import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { anyPools, holds, pools } from "./support.ts";

const HURT = pools({ hp: 1, str: 5, dex: 6, wil: 7, spentWil: 3 });

function rested(rest, before = HURT, ...conditions: string[]) {
  const { change, ...recovery } = rules.takeRest(rest, before, new Set(conditions));
  return { ...recovery, pools: rules.changed(before, change) };
}

describe("rest", () => {
  it.each([
    ["short", pools({ str: 5, dex: 6, wil: 7 }), false],
    ["night", pools({ str: 5, dex: 6, wil: 7 }), true],
    ["week", pools(), true],
  ])("%s restores what the book says", (rest, after, clearsFatigue) => {
    expect(rested(rest)).toEqual({ barredBy: null, pools: after, lifted: [], clearsFatigue });
  });

  it.each([
    ...rules.RESTS.flatMap((rest) => [
      [rest, "deprived"],
      [rest, "dead"],
    ]),
    ["short", "critical"],
    ["night", "critical"],
  ])("%s does nothing for the %s", (rest, barredBy) => {
    expect(rested(rest, HURT, barredBy)).toEqual({ barredBy, pools: HURT, lifted: [], clearsFatigue: false });
  });

  it("lifts critical damage and poison only with a week's care", () => {
    expect(rested("night", HURT, "poisoned").lifted).toEqual([]);
    expect(rested("week", HURT, "critical", "poisoned")).toMatchObject({
      pools: pools(),
      lifted: ["critical", "poisoned"],
    });
    expect(rested("week", HURT, "critical", "deprived")).toMatchObject({ pools: HURT, lifted: ["critical"] });
    expect(rested("week", HURT, "critical", "dead")).toMatchObject({ pools: HURT, lifted: [] });
  });

  it("ends the delirium of spent WIL at once, and that of lost WIL in a week, as it does paralysis", () => {
    expect(rested("short", pools({ spentWil: 10 }), "delirious").lifted).toEqual(["delirious"]);
    const lifted = (rest) => rested(rest, pools({ dex: 0, wil: 0 }), "paralysed", "delirious").lifted;
    expect([lifted("night"), lifted("week")]).toEqual([[], ["paralysed", "delirious"]]);
  });

  it("gives nothing more when taken again, and a week makes anyone whole", () => {
    holds(
      fc.property(anyPools, fc.constantFrom(...rules.RESTS), (before, rest) => {
        const once = rested(rest, before).pools;
        expect(rested(rest, once).pools).toEqual(once);
        expect(rested("week", before).pools).toEqual(pools());
      }),
    );
  });
});
