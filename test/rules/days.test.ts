import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { USUAL_DAYS } from "../../src/rules/days/day.ts";
import { passDays } from "../../src/rules/days/passing.ts";
import { afterWaking } from "../../src/rules/days/stasis.ts";
import { homeShip } from "../../src/rules/ships/ship.ts";
import { moveClock, settledAfter, startTimeline } from "../../src/rules/time/timeline.ts";
import { anyTerms, anyWorld, dice, implant, pass, spacer, worldOf } from "./days-support.ts";
import { cruiser, DAY, harmed, HOUR, module, STANDARD } from "./ship-support.ts";
import { between, holds, pools } from "./support.ts";

const hurt = pools({ hp: 1, str: 7 });

describe("a day's meal and costs", () => {
  // An average life is 1,200 a month, and so 40 a day.
  it.each([
    ["port", 1000, { credits: 720, rations: 3, fatigue: 0 }],
    ["aboard", 1000, { credits: 720, rations: 3, fatigue: 0 }],
    ["field", 1000, { credits: 1000, rations: 0, fatigue: 3 }],
    ["port", 100, { credits: 20, rations: 0, fatigue: 1 }],
  ])("of a week, %s and with %i credits, leave %j", (place, credits, left) => {
    const { person, purses } = pass(worldOf([spacer()], { credits }), 7, { place });
    expect({ credits: purses.ada, rations: person.rations, fatigue: person.fatigue }).toEqual(left);
  });

  it("feed an assistant for as long as their wage is paid", () => {
    const crew = [spacer(), spacer({ id: "aide", assistant: true, wage: 3, employer: "ada" })];
    const { people, purses } = pass(worldOf(crew, { credits: 2 * 43 + 41 }), 3);
    expect([purses, people[1].rations]).toEqual([{ ada: 0, aide: 7 }, 2]);
  });

  it("count every day on which someone ate by hand", () => {
    const { person } = pass(
      worldOf([spacer({ rations: 0, fedDays: [0, 1, 2] })]),
      0,
      { place: "field" },
      moveClock(startTimeline(0), 3 * DAY),
    );
    expect(person.conditions).toEqual({});
  });

  it("leave alone the days before someone joined", () => {
    const line = moveClock(startTimeline(0), 7 * DAY);
    const { person, purses } = pass(worldOf([spacer({ joinedOn: 7, rations: 0 })]), 1, {}, line);
    expect([purses.ada, person.fatigue]).toEqual([960, 0]);
  });

  it("stop for those in working Stasis Chambers", () => {
    const ship = cruiser({ parts: [...STANDARD, module("stasis")] });
    ship.state.sleepers = [{ actor: "ada", name: "Ada" }];
    const paid = (each) => 1000 - pass(worldOf([spacer()], { ships: [each] }), 10, { place: "aboard" }).purses.ada;
    expect([paid(ship), paid(harmed(ship, "module", "stasis"))]).toEqual([0, 400]);
  });

  it("stop for the days that were slept, whoever is asleep when those are settled", () => {
    const line = moveClock(startTimeline(0), 10 * DAY);
    const paid = (state) => {
      const ship = cruiser({ parts: [...STANDARD, module("stasis")] });
      Object.assign(ship.state, state);
      return 1000 - pass(worldOf([spacer()], { ships: [ship] }), 0, {}, line).purses.ada;
    };
    const since = (from) => ({ sleepers: [{ actor: "ada", name: "Ada", from }] });
    expect([since(10), since(4), afterWaking(since(1), "ada", 8, 8)].map(paid)).toEqual([400, 160, 120]);
  });

  it("leave nobody hungry who has eaten today", () => {
    const line = moveClock(startTimeline(0), 3 * DAY);
    const { person } = pass(worldOf([spacer({ rations: 2, fedDays: [3] })]), 0, { place: "field" }, line);
    expect([person.rations, person.conditions]).toEqual([0, {}]);
  });

  it("rest those whom a tracker that was left open still lists", () => {
    const line = moveClock(startTimeline(0), 7 * DAY);
    const { person } = pass(worldOf([spacer({ fighting: true, pools: hurt })]), 0, { care: true }, line);
    expect(person.pools).toEqual(pools());
  });
});

describe("deprivation", () => {
  const hungry = { deprived: { since: -DAY, hunger: true, counted: 0 } };

  it("that the referee set is not ended by a meal, even after a hungry day", () => {
    const starved = pass(worldOf([spacer({ rations: 0, conditions: { deprived: { since: 0 } } })]), 1, {
      place: "field",
    });
    expect(pass(starved.world, 1, {}, startTimeline(DAY)).person.conditions).toHaveProperty("deprived");
  });

  it("ends with the first meal, before that day's fatigue and healing", () => {
    const { person } = pass(worldOf([spacer({ rations: 9, conditions: hungry, pools: hurt })]), 7, {
      place: "field",
      care: true,
    });
    expect(person).toMatchObject({ rations: 2, fatigue: 0, pools: pools() });
    expect(person.conditions).toEqual({});
  });

  it("that begins on the third day of a week leaves abilities unhealed", () => {
    const { person } = pass(worldOf([spacer({ rations: 2, pools: hurt })]), 7, { place: "field", care: true });
    expect(person).toMatchObject({ fatigue: 4, pools: pools({ str: 7 }) });
  });

  it("comes of a day with no Life Support, unless a suit is sealed, and ends with air", () => {
    const crew = [spacer({ rations: 9 }), spacer({ id: "bo", rations: 9, sealed: true })];
    const ships = [harmed(cruiser(), "module", "life-support")];
    const { world } = pass(worldOf(crew, { ships }), 2, { place: "aboard" });
    expect(world.people.map(({ fatigue, rations }) => [fatigue, rations])).toEqual([
      [1, 7],
      [0, 7],
    ]);
    expect(pass(world, 1, {}, startTimeline(2 * DAY)).person).toMatchObject({ fatigue: 0 });
  });

  it("that the referee set is not lifted by a meal", () => {
    expect(pass(worldOf([spacer({ conditions: { deprived: { since: 0 } } })]), 3).person.fatigue).toBe(2);
  });
});

describe("what runs out within a day", () => {
  const dying = (conditions) => worldOf([spacer({ conditions })]);

  it.each([
    ["critical damage", { critical: { since: 0 } }, "bledOut"],
    ["a lethal poison", { poisoned: { since: 0, lasts: 600, fatal: true } }, "poisonKilled"],
  ])("%s kills before the first day is charged, unless there is care", (_, conditions, kind) => {
    const { events, purses } = pass(dying(conditions), 7);
    expect([events, purses.ada]).toEqual([[{ kind, person: "ada" }], 1000]);
    expect(pass(dying(conditions), 7, { care: true }).person.conditions).toEqual({});
  });

  it.each([
    ["critical", { since: 0 }, HOUR - 1, ["critical"]],
    ["critical", { since: 0 }, HOUR, ["critical", "dead"]],
    ["stunned", { since: 0 }, 10, []],
    ["paralysed", { since: 0 }, 9 * HOUR, ["paralysed"]],
    ["paralysed", { since: 0, lasts: 3 * HOUR }, 3 * HOUR - 1, ["paralysed"]],
    ["paralysed", { since: 0, lasts: 3 * HOUR }, 3 * HOUR, []],
  ])("%s from %j, after %i s, leaves %j", (condition, onset, seconds, left) => {
    const { world } = passDays(
      dying({ [condition]: onset }),
      startTimeline(0),
      seconds,
      { ...USUAL_DAYS, sleep: false },
      dice,
    );
    expect(Object.keys(world.people[0].conditions)).toEqual(left);
  });

  it("is settled aboard by a day: fires, breaches, locks and drones", () => {
    const ship = harmed(harmed(cruiser(), "fire", "ada"), "breach", "bo");
    Object.assign(ship.state, {
      locks: [{ target: "wreck", name: "", since: 0, aimed: true }],
      wings: [{ by: "", count: 2 }],
    });
    const { ships, burning, play } = pass(worldOf([], { ships: [ship] }), 1);
    expect(ships[0].state).toMatchObject({ effects: [{ kind: "breach", sealed: true }], locks: [], wings: [] });
    expect([burning, play.events.map(({ key }) => key)]).toEqual([[], ["fireOut", "breachSealed", "dronesHome"]]);
  });
});

describe("passing days", () => {
  it("breaks an implant down after 180 of them", () => {
    const broken = (days) =>
      pass(worldOf([spacer({ implants: [implant(0)] })]), days).person.implants[0].maintenance.malfunctioning;
    expect([180, 181].map(broken)).toEqual([false, true]);
  });

  it("n at once is the same as n single days", () => {
    holds(
      fc.property(anyWorld, anyTerms, between(1, 24), between(0, DAY - 1), (world, terms, days, hour) => {
        let [stepped, line] = [world, startTimeline(hour)];
        const whole = pass(world, days, terms, line);
        const events = [];
        for (let day = 0; day < days; day++) {
          const passing = pass(stepped, 1, terms, line);
          events.push(...passing.events);
          [stepped, line] = [passing.world, settledAfter(line, DAY)];
        }
        expect(stepped).toEqual(whole.world);
        expect(events.map((each) => JSON.stringify(each)).sort()).toEqual(
          whole.events.map((each) => JSON.stringify(each)).sort(),
        );
      }),
    );
  });

  it("changes nothing that it is given, and loses no credit but the living expenses", () => {
    holds(
      fc.property(anyWorld, anyTerms, between(1, 40), (world, terms, days) => {
        const given = structuredClone(world);
        const { purses, accounts } = pass(world, days, terms);
        const total = (numbers) => numbers.reduce((sum, each) => sum + each, 0);
        const spent = total(Array.from(accounts.values(), ({ living }) => living));
        expect(world).toEqual(given);
        expect(total(Object.values(purses)) + spent).toBe(total(Object.values(world.purses)));
        expect(Math.min(...Object.values(purses))).toBeGreaterThanOrEqual(0);
      }),
    );
  });
});

describe("the crew's home", () => {
  const ship = (id, fields) => cruiser({ id, ...fields });

  it("is their largest starship that is no wreck", () => {
    const fleet = [ship("hulk", { wreck: true }), ship("raider", { foe: true }), ship("fighter", { size: "small" })];
    expect([homeShip([...fleet, ship("trader", { size: "medium", crew: [] })]).id, homeShip(fleet).id]).toEqual([
      "trader",
      "fighter",
    ]);
  });
});
