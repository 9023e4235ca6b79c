import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { MODULES, STARSHIPS } from "../content/book-ships.ts";
import { between, holds } from "./support.ts";

const MILLION = 1_000_000;
const BASE = { hp: 3, armor: 0, int: 10, eng: 10, sys: 10 };
const anySize = fc.constantFrom(...rules.SIZES);

const loadOf = (fields: Partial<rules.Burden>) =>
  rules.shipLoad({ size: "small", parts: 0, cargo: [], barrels: 0, passengers: 0, disabled: 0, ...fields });
const priceWith = (scores: Partial<typeof BASE>) =>
  rules.priceOf({ size: "small", scores: { ...BASE, ...scores }, parts: [] }) / MILLION;

describe.each(STARSHIPS)("the $en", ({ size: word, scores, guns, modules, workedOut }) => {
  const size = rules.SIZES.find((each) => each === word) ?? "small";
  const fitted = MODULES.filter(([key]) => modules.includes(key));

  it("has the load that the shipbuilding rules give", () => {
    const slots = fitted.map(([, , , , kind]) => (kind === "standard" ? 0 : kind === "broad" ? 2 : 1));
    const max = { small: 10, medium: 20, large: 30 }[size];
    expect(loadOf({ size, parts: rules.sum(slots) + guns.count })).toMatchObject({ used: workedOut.load, max });
  });

  it("has their price, with torpedoes and drones at a million each", () => {
    const parts = [
      ...fitted.map(([name, , , cost]) => ({ name, cost: Number(cost), count: 1 })),
      { name: guns.gun, cost: guns.mount === "turret" ? MILLION : 0, count: guns.count },
    ];
    const ordnance = modules.filter((key) => key === "torpedoes" || key === "combat-drones").length;
    expect(rules.priceOf({ size, scores, parts })).toBe(workedOut.price + ordnance * MILLION);
  });
});

describe("a ship's price", () => {
  it("starts at 5, 20 or 50 million", () => {
    const prices = rules.SIZES.map((size) => rules.priceOf({ size, scores: BASE, parts: [] }) / MILLION);
    expect(prices).toEqual([5, 20, 50]);
  });

  it("adds a million a point, lets two points pay for one, and refunds nothing", () => {
    expect(priceWith({ hp: 4, armor: 1, sys: 11 })).toBe(8);
    expect([9, 8, 7, 6, 2].map((int) => priceWith({ int, eng: 12 }))).toEqual([7, 6, 6, 5, 5]);
  });

  it("is shown line by line", () => {
    const parts = [{ name: "Turret", cost: MILLION, count: 2 }];
    const lines = rules.priceLines({ size: "medium", scores: { ...BASE, int: 8, eng: 13 }, parts });
    expect(lines.map(({ kind, count, credits }) => [kind, count, credits / MILLION])).toEqual([
      ["base", 1, 20],
      ["points", 3, 3],
      ["moved", 1, -1],
      ["part", 2, 2],
    ]);
  });

  it("is never under the base, and rises by at most a million with each point", () => {
    const score = between(1, 20);
    const anyScores = fc.record({ hp: score, armor: between(0, 3), int: score, eng: score, sys: score });
    holds(
      fc.property(anyScores, fc.constantFrom(...rules.REPAIRABLE), (scores, raised) => {
        expect(priceWith(scores)).toBeGreaterThanOrEqual(5);
        expect([0, 1]).toContain(priceWith({ ...scores, [raised]: scores[raised] + 1 }) - priceWith(scores));
      }),
    );
  });
});

describe("load", () => {
  it("takes a slot for each 100 t, 10 barrels or 2 passengers, each rounded up apart", () => {
    const tonnes = (quantity: number) => [{ quantity, unit: "t" as const }];
    expect(loadOf({ cargo: tonnes(100), barrels: 10, passengers: 2 }).used).toBe(3);
    expect(loadOf({ cargo: tonnes(1), barrels: 1, passengers: 1 }).used).toBe(3);
    expect(loadOf({ cargo: tonnes(101), barrels: 21, passengers: 7, parts: 5, disabled: 1 })).toEqual({
      used: 15,
      max: 10,
      slots: { parts: 5, cargo: 2, fuel: 3, passengers: 4, disabled: 1 },
    });
  });

  it("totals goods by mass, and artifacts weigh nothing", () => {
    const hold = (kilograms: number): rules.Burden["cargo"] => [
      { quantity: 60, unit: "t" },
      { quantity: 39, unit: "t" },
      { quantity: kilograms, unit: "kg" },
      { quantity: 500, unit: "each" },
    ];
    expect([1000, 1001].map((kilograms) => loadOf({ cargo: hold(kilograms) }).used)).toEqual([1, 2]);
  });

  it("does not depend on how the goods are stacked", () => {
    holds(
      fc.property(fc.array(between(0, 300)), (stacks) => {
        const cargo = stacks.map((quantity) => ({ quantity, unit: "t" as const }));
        expect(loadOf({ cargo }).used).toBe(Math.ceil(rules.sum(stacks) / 100));
      }),
    );
  });

  it("leaves no hull when it is full", () => {
    expect([9, 10, 11].map((parts) => rules.effectiveHp(3, loadOf({ parts })))).toEqual([3, 0, 0]);
  });
});

describe("fuel", () => {
  it("is 1, 5 or 10 barrels a parsec, rounded up once", () => {
    expect(rules.SIZES.map((size) => rules.barrelsFor(3, size))).toEqual([3, 15, 30]);
    expect(rules.SIZES.map((size) => rules.barrelsFor(1.25, size))).toEqual([2, 7, 13]);
    expect(rules.barrelsFor(0, "large")).toBe(0);
    expect(rules.SIZES.map((size) => rules.startingFuel(10, size))).toEqual([10, 20, 40]);
    expect([rules.startingFuel(0, "small"), rules.startingFuel(10, "large", "flat")]).toEqual([0, 10]);
  });

  it("is a barrel for 10 parsecs at any size, by the book's other figure", () => {
    for (const size of rules.SIZES) {
      expect([1, 10, 11].map((parsecs) => rules.barrelsFor(parsecs, size, "flat"))).toEqual([1, 1, 2]);
    }
  });

  it("charges a whole number of parsecs no extra barrel for being measured in light years", () => {
    holds(
      fc.property(between(1, 500), (parsecs) => {
        const measured = Number((parsecs * 3.26).toFixed(2)) / rules.LIGHT_YEARS_PER_PARSEC;
        expect(rules.barrelsFor(measured, "large")).toBe(parsecs * 10);
      }),
    );
  });

  it("is just enough for the range that it shows", () => {
    holds(
      fc.property(between(0, 300), anySize, fc.constantFrom(...rules.FUEL_RULES), (barrels, size, rule) => {
        const range = rules.parsecsOn(barrels, size, rule);
        const needed = [range, range + 0.01].map((parsecs) => rules.barrelsFor(parsecs, size, rule));
        expect(needed).toEqual([barrels, barrels + 1]);
      }),
    );
  });

  it("is 2, 4 or 6 litres a kilometre on land, and 3, 6 or 10 elsewhere", () => {
    const ranges = rules.TERRAINS.map((terrain) => rules.SIZES.map((size) => rules.kilometresOn(61, size, terrain)));
    expect(ranges).toEqual([
      [30, 15, 10],
      [20, 10, 6],
      [20, 10, 6],
    ]);
  });

  it("costs 200 credits for a barrel of 160 litres", () => {
    expect([rules.fuelPrice(3, true), rules.fuelPrice(160, false), rules.fuelPrice(1, false)]).toEqual([600, 200, 2]);
    expect([rules.barrelsIn(320, false), rules.barrelsIn(320, true)]).toEqual([2, 320]);
  });
});

describe("the size difference", () => {
  it("counts the steps from the second to the first", () => {
    expect(rules.SIZES.map((size) => rules.sizeDifference(size, "medium"))).toEqual([-1, 0, 1]);
  });
});
