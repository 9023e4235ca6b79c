import { describe, expect, it } from "vitest";
import type { Subsector } from "../../src/rules/galaxy/model.ts";
import { leaveSystem, rollEvent, voyageAlong, whyGrounded } from "../../src/rules/galaxy/travel.ts";
import * as rules from "../../src/rules/index.ts";
import { prospectsFor } from "../../src/rules/trade/prospects.ts";
import { english, italian } from "./galaxy-support.ts";
import { cruiser, Fight, harmed, trader } from "./ship-support.ts";
import { loaded } from "./support.ts";

const voyage = (lightYears: number, toll = 0, size: rules.Size = "medium", rule: rules.FuelRule = "size") =>
  voyageAlong({ legs: [], lightYears, toll }, size, rule);

describe("a voyage", () => {
  it("of 7 light years is 2.15 parsecs: 2 h 9 min, and 3, 11 or 22 barrels, or 1 by the other figure", () => {
    expect(voyage(7).seconds).toBe(2 * 3600 + 9 * 60);
    expect(rules.SIZES.map((size) => voyage(7, 0, size).barrels)).toEqual([3, 11, 22]);
    expect(voyage(7, 0, "large", "flat").barrels).toBe(1);
    expect(voyage(0, 500)).toMatchObject({ barrels: 0, seconds: 0, toll: 500 });
  });

  const means = { fuel: 11, credits: 500, fighting: false };
  it.each([
    [null, cruiser(), voyage(7, 500), means],
    ["noFuel", cruiser(), voyage(7), { ...means, fuel: 10 }],
    ["noToll", cruiser(), voyage(0, 501), means],
    ["noDrive", trader(), voyage(7), means],
    [null, trader(), voyage(0, 500), means],
    ["driveDown", harmed(cruiser(), "module", "odd-drive"), voyage(7), means],
    ["noPower", harmed(cruiser(), "module", "reactor"), voyage(0), means],
    ["wreck", cruiser({ wreck: true }), voyage(7), means],
    ["noCourse", cruiser(), voyage(7), { ...means, fighting: true }],
  ])("is held back by %s", (why, ship, way, has) => {
    expect(whyGrounded(ship, way, has, 0)).toBe(why);
  });

  it("out of a fight waits for its course, uses it up, and leaves locks and torpedoes behind", () => {
    const fight = new Fight(cruiser(), trader(["odd-drive"]))
      .do("cruiser", "lock", {}, 1)
      .do("trader", "plot", {}, 1, 1);
    const why = () => whyGrounded(fight.trader, voyage(7), { ...means, fighting: true }, fight.now);
    expect(why()).toBe("noCourse");
    fight.wait().do("cruiser", "torpedo").do("cruiser", "jam", {}, 1);
    expect(why()).toBeNull();
    const play = new rules.Encounter(fight.fleet, fight.now, loaded());
    leaveSystem(play, "trader");
    for (const { state } of play.fleet) expect(state).toMatchObject({ locks: [], incoming: [], timers: [], jam: null });
  });
});

describe("an event", () => {
  const aboard = { ship: trader(["odd-drive"]), id: "jump", now: 5 };

  it.each([english, italian])("in space disables a module on 2-3, and on nothing else", (tables) => {
    expect(rollEvent("space-events", tables, loaded(1, 2, 2), aboard).failure).toMatchObject({
      kind: "module",
      victim: "odd-drive",
    });
    expect(rollEvent("space-events", tables, loaded(2, 2), aboard).failure).toBeNull();
  });

  it.each(["space-events", "exploration-events", "salvage-events"])("of %s rolls a reaction on 7", (key) => {
    const { draws } = rollEvent(key, english, loaded(3, 4, 1, 1));
    expect(draws.map(({ table, total }) => [table, total])).toEqual([
      [key, 7],
      ["reactions", 2],
    ]);
    expect(rollEvent(key, english, loaded(4, 4)).draws).toHaveLength(1);
  });

  it("ends, even if a referee's tables lead in a circle", () => {
    const table = {
      key: "a",
      name: "",
      formula: "1",
      rows: [{ range: [1, 1] as const, key: "", text: "", links: [], next: "a" }],
    };
    expect(rollEvent("a", () => table, loaded()).draws.length).toBeLessThan(10);
  });
});

describe("the best markets", () => {
  const star = (id: string, ...gdps: string[]) => ({
    id,
    name: id,
    bodies: gdps.map((gdp, index) => ({
      id: `${id}h${index}`,
      name: `${id} ${gdp}`,
      inhabited: true,
      traits: { gdp: { gdp } },
    })),
  });
  const chart = {
    stars: [star("s1", "average"), star("s2", "poor", "good"), star("s3", "rich"), star("s4", "rich")],
    routes: [
      { from: "s1", to: "s2", lightYears: 3 },
      { from: "s2", to: "s3", lightYears: 10 },
    ],
    wormholes: [{ from: "s1", to: "s3", toll: 5000, oneWay: false }],
  } as unknown as Subsector;
  const best = (quantity: number) =>
    prospectsFor(chart, {
      star: "s1",
      size: "medium",
      rule: "size",
      hold: [{ good: "ores", quantity, paid: quantity * 200 }],
    });

  it("count the cargo's cost and the cheaper of fuel and toll, and leave out what cannot be reached", () => {
    // 13 light years burn 20 barrels, worth 4,000, and 3 burn 5.
    expect(best(100).map(({ world, profit }) => [world.name, profit])).toEqual([
      ["s3 rich", 32_500 - 20_000 - 4000],
      ["s2 good", 27_500 - 20_000 - 1000],
      ["s1 average", 25_000 - 20_000],
    ]);
    expect(best(1)[0]?.world.name).toBe("s1 average");
    expect(best(0)).toEqual([]);
  });
});
