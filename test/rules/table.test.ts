import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { faceFor, facesOf } from "../../src/rules/characters/faces.ts";
import { inventoryItem } from "../../src/rules/inventory/item.ts";
import { isLoot } from "../../src/rules/inventory/loot.ts";
import { seatsFor } from "../../src/rules/ships/seats.ts";
import { SEATS } from "../../src/rules/ships/terms.ts";
import { ageNeeded, bestAge, isStocked, resalePrice } from "../../src/rules/trade/shops.ts";
import { between, holds } from "./support.ts";

const item = (fields) => inventoryItem({ id: "a", ...fields });

describe("a shop", () => {
  it.each([
    [{ type: "weapon", form: "melee", damageType: "kinetic" }, "melee-weapons", "stone-age"],
    [{ type: "weapon", form: "rifle", damageType: "kinetic" }, "ranged-weapons", "machine-age"],
    [{ type: "weapon", form: "rifle", damageType: "energy" }, "ranged-weapons", "stellar-age"],
    [{ type: "armor", tags: ["sealed"] }, "armor", "space-age"],
    [{ type: "gear" }, "electronics", "information-age"],
    [{ type: "implant" }, "", "stellar-age"],
  ])("stocks %j of %s from the %s", (fields, category, age) => {
    expect(ageNeeded(item(fields), category)).toBe(age);
  });

  it("goes by a system's most advanced world, has no limit on one of the referee's own, and is not there with none", () => {
    const ages = [["steam-age", "atomic-age"], ["stone-age", ""], []].map(bestAge);
    expect(ages).toEqual(["atomic-age", "interstellar-age", null]);
    expect(ages.map((age) => isStocked("space-age", age))).toEqual([false, true, false]);
  });

  it("pays half, and never more for a stack in parts than whole", () => {
    expect(resalePrice({ cost: 10, bundle: 20 }, 20)).toBe(5);
    holds(
      fc.property(between(0, 9999), between(1, 20), between(1, 50), between(1, 50), (cost, bundle, a, b) => {
        const paid = (count) => resalePrice({ cost, bundle }, count);
        expect(paid(a) + paid(b)).toBeLessThanOrEqual(paid(a + b));
        expect(2 * bundle * paid(a + b)).toBeLessThanOrEqual(cost * (a + b));
      }),
    );
  });
});

describe("loot", () => {
  it.each([
    ["claws", { type: "weapon", slots: 0 }, null, false],
    ["a feat", { slots: 0 }, null, false],
    ["a backpack", { slots: 0, extraSlots: 2 }, null, true],
    ["a pistol", { type: "weapon", slots: 1 }, null, true],
    ["an empty stack", { quantity: 0 }, 5, false],
    ["a turret", { type: "weapon", form: "turret" }, 100, false],
  ])("%s: %j at %s is %s", (_name, fields, cost, loot) => {
    expect(isLoot(item(fields), cost)).toBe(loot);
  });
});

describe("seating the crew", () => {
  it("gives everyone one seat, moves nobody, and doubles up only at the guns", () => {
    holds(
      fc.property(fc.array(between(3, 18), { maxLength: 8 }), fc.subarray([...SEATS]), (wils, held) => {
        const people = wils.map((wil, index) => ({ actor: `p${index}`, wil }));
        const crew = held.map((seat) => ({ seat, actor: "p0" }));
        const added = seatsFor(crew, people, SEATS);
        const standing = people.filter(({ actor }) => actor !== "p0" || crew.length === 0);
        expect(added.map(({ actor }) => actor).sort()).toEqual(standing.map(({ actor }) => actor));
        const single = [...crew, ...added].map(({ seat }) => seat).filter((seat) => seat !== "gunner");
        expect(new Set(single).size).toBe(single.length);
      }),
    );
  });
});

describe("faces", () => {
  it("differ for a crew of any size up to twenty, and are of the species while it has one free", () => {
    const taken = [];
    for (let made = 0; made < 20; made++) taken.push(faceFor("feline", "Ada", taken));
    expect([new Set(taken).size, taken.slice(0, 4).sort()]).toEqual([20, facesOf("feline")]);
  });
});
