import { describe, expect, it } from "vitest";
import { DAY, HOUR } from "../../src/rules/time/clock.ts";
import { conditionAt } from "../../src/rules/time/durations.ts";

describe("a condition on the clock", () => {
  const bearer = { alive: true, fighting: false, tires: true };
  it.each([
    ["critical", HOUR - 1, 0, {}, null],
    ["critical", HOUR, 0, {}, "kills"],
    ["critical", HOUR, 0, { alive: false }, null],
    ["stunned", 10, 0, {}, "ends"],
    ["stunned", 10, 0, { fighting: true }, null],
    ["deprived", DAY, 0, {}, null],
    ["deprived", 3 * DAY, 1, {}, { fatigue: 2 }],
    ["deprived", 3 * DAY, 2, {}, null],
    ["deprived", 3 * DAY, 0, { tires: false }, null],
  ])("%s after %i s, with %i counted and %j, gives %j", (condition, now, counted, change, outcome) => {
    expect(conditionAt(condition, { since: 0, counted }, { ...bearer, ...change }, now)).toEqual(outcome);
  });
});
