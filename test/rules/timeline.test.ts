import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { followTime } from "../../src/rules/days/passing.ts";
import {
  dayTimeOf,
  moveClock,
  onlySetDate,
  openDaysOf,
  settledAfter,
  startTimeline,
} from "../../src/rules/time/timeline.ts";
import { anyWorld, dice, implant, pass, spacer, worldOf } from "./days-support.ts";
import { DAY, HOUR } from "./ship-support.ts";
import { between, holds } from "./support.ts";

const YEAR = 365 * DAY;

/** The world and its timeline after something else has set the clock to each of these times. */
function follow(world, times, line = startTimeline(0)) {
  for (const time of times) {
    const after = moveClock(line, time);
    [world, line] = [followTime(world, line, after, dice).world, after];
  }
  return { world, line };
}

const dying = () => worldOf([spacer({ conditions: { critical: { since: 0 } } })]);
const isDead = ({ world }) => "dead" in world.people[0].conditions;

describe("a clock that something else moves", () => {
  it("away and back, in either direction, changes nothing", () => {
    const away = fc.oneof(
      between(1, 100 * 365).map((days) => days * DAY),
      between(-100 * YEAR, -1),
    );
    holds(
      fc.property(anyWorld, away, (given, to) => {
        const { world } = follow(given, [0]);
        const back = follow(world, [to, 0]);
        expect(back.world).toEqual(world);
        expect([openDaysOf(back.line), dayTimeOf(back.line)]).toEqual([0, 0]);
      }),
    );
  });

  it("runs short timers at once, up to a move of 30 days", () => {
    expect([HOUR, 30 * DAY, 30 * DAY + 1].map((to) => isDead(follow(dying(), [to])))).toEqual([true, true, false]);
  });

  it("leaves a timer the time that it had, after a long move that is taken back or passed over", () => {
    const passedOver = onlySetDate(follow(dying(), [5 * YEAR]).line);
    const after = (seconds) => isDead(follow(dying(), [5 * YEAR + seconds], passedOver));
    expect([HOUR - 1, HOUR].map(after)).toEqual([false, true]);
    expect([HOUR - 1, HOUR].map((seconds) => isDead(follow(dying(), [5 * YEAR, 0, seconds])))).toEqual([false, true]);
  });

  it("runs short timers on while a long move waits for its answer, and makes up the rest when it is settled", () => {
    expect(isDead(follow(dying(), [YEAR, YEAR + HOUR]))).toBe(true);
    expect(pass(dying(), 0, {}, follow(dying(), [YEAR]).line).events).toEqual([{ kind: "bledOut", person: "ada" }]);
  });

  it("never freezes a timer by going back", () => {
    holds(
      fc.property(between(1, HOUR - 1), between(2 * HOUR, 9 * YEAR), (ran, back) => {
        const at = (more) => isDead(follow(dying(), [ran, ran - back, ran - back + more]));
        expect([at(HOUR - ran - 1), at(HOUR - ran)]).toEqual([false, true]);
      }),
    );
  });

  it("makes no day free by going back", () => {
    const line = moveClock(onlySetDate(moveClock(startTimeline(0), YEAR)), 0);
    expect(pass(worldOf([spacer()]), 3, {}, line).purses.ada).toBe(880);
    expect(openDaysOf(moveClock(moveClock(settledAfter(line, 9 * DAY), 0), 2 * DAY))).toBe(2);
  });

  it("moves every deadline along when only the date is set, and those begun since no further than today", () => {
    const { world, line } = follow(worldOf([spacer({ implants: [implant(0), implant(YEAR)] })]), [YEAR]);
    const set = follow(world, [YEAR], onlySetDate(line));
    const broken = (days) =>
      pass(set.world, days, {}, set.line).person.implants.map((each) => each.maintenance.malfunctioning);
    expect([broken(180), broken(181)]).toEqual([
      [false, false],
      [true, true],
    ]);
  });

  it("takes a fight's timers back with the tracker", () => {
    expect([true, false].map((byTracker) => moveClock(startTimeline(600), 0, byTracker).timers)).toEqual([0, 600]);
  });
});
