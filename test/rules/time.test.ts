import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { between, holds } from "./support.ts";

const [HOUR, DAY] = [3600, 86_400];

describe("the clock", () => {
  it("changes day at midnight, before time 0 too", () => {
    expect([-1, 0, DAY - 1, DAY].map(rules.dayOf)).toEqual([-1, 0, 0, 1]);
    expect([-1, 0, DAY - 1, DAY].map(rules.nextDay)).toEqual([0, DAY, DAY, 2 * DAY]);
  });

  it.each([
    [-5, 0, "minutes"],
    [1, 1, "minutes"],
    [HOUR, 60, "minutes"],
    [HOUR + 1, 2, "hours"],
    [DAY, 1, "days"],
    [DAY + 1, 2, "days"],
  ])("reads %i seconds left as %i %s", (seconds, amount, unit) =>
    expect(rules.spanOf(seconds)).toEqual({ amount, unit }),
  );

  it("gives the critical an hour, a stun or a stimulant a round, and cloaking ten minutes", () => {
    expect(rules.TIME_TO_LIVE).toBe(HOUR);
    expect(rules.DURATIONS).toEqual({ stunned: 10, stimulated: 10, invisible: 600 });
  });
});

describe("deprivation", () => {
  it.each([
    [-DAY, 0],
    [0, 0],
    [DAY, 0],
    [DAY + 1, 1],
    [2 * DAY, 1],
    [2 * DAY + 1, 2],
    [10 * DAY, 9],
  ])("for %i seconds brings %i fatigue", (seconds, fatigue) =>
    expect(rules.fatigueFrom(500, 500 + seconds)).toBe(fatigue),
  );

  it("brings as much in one jump as a count of the days begun, step by step", () => {
    holds(
      fc.property(
        between(-9 * DAY, 9 * DAY),
        fc.array(between(0, DAY), { maxLength: 30, size: "max" }),
        (since, steps) => {
          let [now, fatigue] = [since, 0];
          for (const step of steps) {
            now += step;
            if (now > since + (fatigue + 1) * DAY) fatigue += 1;
            expect(rules.fatigueFrom(since, now)).toBe(fatigue);
          }
        },
      ),
    );
  });
});

describe("in a fight of three, for the one who acts second", () => {
  const moments = [1, 2, 3].flatMap((round) => [0, 1, 2].map((turn) => ({ round, turn })));
  const end = (condition, round, turn) =>
    moments.find((now) => rules.isOverInFight(condition, { round, turn }, 1, now));

  it.each([
    ["a stun before their turn costs that turn", "stunned", 1, 0, { round: 1, turn: 2 }],
    ["a stun in their turn costs the next", "stunned", 1, 1, { round: 2, turn: 2 }],
    ["a stun after their turn costs the next", "stunned", 1, 2, { round: 2, turn: 2 }],
    ["a stun before the fight costs the first", "stunned", 0, 0, { round: 1, turn: 2 }],
    ["a stimulant lasts one round", "stimulated", 1, 1, { round: 2, turn: 1 }],
    ["a stimulant before the fight lasts the first round", "stimulated", 0, 0, { round: 2, turn: 0 }],
    ["poison does not wear off", "poisoned", 1, 0, undefined],
  ])("%s", (_, condition, round, turn, over) => expect(end(condition, round, turn)).toEqual(over));
});
