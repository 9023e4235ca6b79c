import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { between, holds, loaded } from "./support.ts";

const DAY = 86_400;
const serviced = (fields = {}): rules.Maintenance => ({
  servicedAt: 0,
  recoveringUntil: null,
  malfunctioning: false,
  nextSaveAt: null,
  ...fields,
});
const aged = (state, day, dice = loaded(), interval = 180) =>
  rules.ageImplant(state, { from: 0, now: day * DAY }, interval, dice);

describe("an implant", () => {
  it("is serviced at 5% of its cost, for each limb, rounded up", () => {
    expect(rules.serviceCost(20_000, 1)).toBe(1000);
    expect(rules.serviceCost(20_000, 2, 10)).toBe(4000);
    expect([rules.serviceCost(10, 1), rules.serviceCost(null, 1)]).toEqual([1, 0]);
  });

  it("is recovered from once, when the days of rest are up", () => {
    const fresh = serviced({ recoveringUntil: 3 * DAY });
    expect(aged(fresh, 2.9)).toMatchObject({ recovered: false, state: fresh });
    expect(aged(fresh, 3)).toMatchObject({ recovered: true, state: serviced() });
  });

  it("works for 180 days, then asks for a save every 1d6 days", () => {
    expect(rules.SERVICE_DAYS).toBe(180);
    expect(aged(serviced(), 180)).toEqual({ state: serviced(), recovered: false, brokeDown: false, saves: 0 });
    expect(aged(serviced(), 181, loaded(2))).toMatchObject({ brokeDown: true, saves: 0 });
    expect(aged(serviced(), 188, loaded(2, 6, 3))).toMatchObject({
      saves: 2,
      state: { malfunctioning: true, nextSaveAt: 191 * DAY },
    });
  });

  it("never falls due when servicing is off, though a hacked one still asks for saves", () => {
    expect(aged(serviced(), 9999, loaded(), 0).state).toEqual(serviced());
    expect(aged(serviced({ malfunctioning: true }), 5, loaded(4, 4), 0)).toMatchObject({ brokeDown: false, saves: 1 });
  });

  it("asks for no more saves once repaired", () => {
    expect(aged(serviced({ nextSaveAt: DAY }), 5)).toMatchObject({ saves: 0, state: serviced() });
  });

  it("with no service date counts from where the clock stood", () => {
    const { state } = rules.ageImplant(
      serviced({ servicedAt: null }),
      { from: 500 * DAY, now: 501 * DAY },
      180,
      loaded(),
    );
    expect(rules.serviceDue(state, 180)).toBe(680 * DAY);
  });

  it("asks for a bounded number of saves after a century, and leaves none owing", () => {
    expect(aged(serviced(), 36_500, () => 1)).toMatchObject({
      saves: rules.MAX_MALFUNCTION_SAVES,
      state: { nextSaveAt: 36_501 * DAY },
    });
  });

  const states = fc.record({
    servicedAt: fc.option(between(-DAY, 0)),
    recoveringUntil: fc.option(between(1, 6 * DAY)),
    malfunctioning: fc.boolean(),
    nextSaveAt: fc.constant(null),
  });

  // At most 18 days, which keeps below the bound on saves.
  it("ages by one jump as by small steps, and a repeated step changes nothing", () => {
    const steps = fc.array(between(0, 3 * DAY), { minLength: 1, maxLength: 6 });
    holds(
      fc.property(states, steps, between(0, 8), fc.nat(), (start, lengths, interval, seed) => {
        const dice = rules.seededDice(seed);
        const total = { state: start as rules.Maintenance, recovered: 0, brokeDown: 0, saves: 0 };
        let now = 0;
        for (const length of lengths) {
          const span = { from: now, now: (now += length) };
          const { state, ...events } = rules.ageImplant(total.state, span, interval, dice);
          total.state = state;
          for (const [name, count] of Object.entries(events)) total[name] += Number(count);
          expect(rules.ageImplant(state, span, interval, loaded())).toEqual({
            state,
            recovered: false,
            brokeDown: false,
            saves: 0,
          });
        }
        const jump = rules.ageImplant(start, { from: 0, now }, interval, rules.seededDice(seed));
        expect(total).toEqual({ ...jump, recovered: Number(jump.recovered), brokeDown: Number(jump.brokeDown) });
      }),
    );
  });
});

describe("stimulants", () => {
  it.each([
    ["the first ever", null, 0, 0, 1],
    ["in the next round", 100, 1, 110, 2],
    ["in a third round", 110, 2, 120, 3],
    ["after a round without", 100, 2, 120, 1],
    ["after the clock is set back", 100, 2, 90, 1],
  ])("count a dose %s", (_, at, running, now, dose) => expect(rules.dosesRunning({ at, running }, now)).toBe(dose));

  it("come back at midnight", () => {
    const renewed = (at, now) => rules.usesRenewed({ at, running: 1 }, now);
    expect([renewed(0, DAY - 1), renewed(DAY - 1, DAY), renewed(DAY, 0), renewed(null, DAY)]).toEqual([
      false,
      true,
      false,
      false,
    ]);
  });
});
