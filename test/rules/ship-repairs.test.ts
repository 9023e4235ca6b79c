import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { cruiser, Fight, harmed, trader } from "./ship-support.ts";
import { between, holds } from "./support.ts";

const holed = (fields: Partial<rules.Ship> = {}) =>
  cruiser({ scores: { ...cruiser().scores, hp: { value: 6, max: 10 } }, ...fields });

describe("a finished job", () => {
  const job = (what: string, amount = 1) => ({ id: "job", what, amount, hours: 8, cost: 1 });

  it("mends one point, and nothing if its save failed or the ship is overloaded", () => {
    expect(rules.finishJob(holed(), job("hp"))).toMatchObject({ mended: true, scores: { hp: { value: 7 } } });
    for (const done of [
      rules.finishJob(holed(), job("hp", 0)),
      rules.finishJob(holed({ overloaded: true }), job("hp")),
      rules.finishJob(holed(), job("int")),
    ])
      expect(done).toMatchObject({ mended: false, scores: holed().scores });
  });

  it("ends an Effect, and the jury-rig on it", () => {
    const fight = new Fight(harmed(cruiser(), "module", "ecm")).do("cruiser", "juryRig", { subject: "harm-ecm" }, 1, 6);
    expect(rules.finishJob(fight.cruiser, job("harm-ecm")).state).toMatchObject({ effects: [], timers: [] });
  });

  it("makes a jury-rigged last point of hull a lasting one", () => {
    const ship = cruiser({ scores: { ...cruiser().scores, hp: { value: 9, max: 10 } } });
    const { cruiser: rigged } = new Fight(ship).do("cruiser", "juryRig", { subject: "hp" }, 1, 6);
    const done = rules.finishJob(rigged, job("hp"));
    expect(done).toMatchObject({ mended: true, scores: { hp: { value: 10 } }, state: { timers: [] } });
  });
});

describe("a repair", () => {
  it("takes 2d6+6 hours and 1d6% of the price, for one point if the save passes", () => {
    const d6 = between(1, 6);
    holds(
      fc.property(between(1, 20), d6, d6, d6, (save, first, second, percent) => {
        const { cruiser: ship } = new Fight(holed()).do(
          "cruiser",
          "repair",
          { subject: "hp" },
          save,
          first,
          second,
          percent,
        );
        const job = { what: "hp", amount: save <= 12 ? 1 : 0, hours: first + second + 6, cost: 940_000 * percent };
        expect(ship).toMatchObject({ scores: { hp: { value: 6 } }, state: { jobs: [job] } });
      }),
    );
  });

  it("is for hull, armor, a score or a module that needs it", () => {
    const worn = { value: 1, max: 3 };
    const ship = harmed(
      cruiser({ scores: { hp: worn, armor: worn, int: worn, eng: worn, sys: worn } }),
      "module",
      "ecm",
    );
    expect(rules.mendable(ship, "repair", 0)).toEqual(["hp", "armor", "int", "eng", "sys", "harm-ecm"]);
    expect(new Fight().try("cruiser", "repair", { subject: "hp" })).toBe("nothingToMend");
    expect(new Fight(holed()).try("cruiser", "repair", { subject: "int" })).toBe("badChoice");
  });

  it.each(["repair", "juryRig"] as const)("by %s gives an overloaded ship its modules, but no hull", (action) => {
    const ship = holed({ overloaded: true });
    expect(new Fight(ship).try("cruiser", action, { subject: "hp" })).toBe("overloaded");
    expect(rules.mendable(harmed(ship, "overload", "ecm"), action, 0)).toEqual(["harm-ecm"]);
  });
});

describe("a jury-rig", () => {
  it("lends one hull point for 1d6 rounds, which still needs its repair", () => {
    const fight = new Fight(holed()).do("cruiser", "juryRig", { subject: "hp" }, 12, 6);
    expect(rules.lostPoints(fight.cruiser, "hp")).toBe(4);
    expect([5, 1, 1].map((rounds) => fight.wait(rounds).cruiser.scores.hp.value)).toEqual([7, 6, 6]);
  });

  it("makes one module work for 1d6 rounds", () => {
    const fight = new Fight(harmed(harmed(cruiser(), "module", "ecm"), "module", "sickbay"), trader());
    fight.do("cruiser", "juryRig", { subject: "harm-ecm" }, 12, 2).wait();
    expect(["ecm", "sickbay"].map((part) => fight.stateOf("cruiser", part))).toEqual(["rigged", "damaged"]);
    expect(fight.try("cruiser", "jam", {}, 1)).toBeNull();
    expect(fight.wait().stateOf("cruiser", "ecm")).toBe("damaged");
  });

  it("does nothing on a failure, and nothing for armor or a score", () => {
    expect(new Fight(holed()).do("cruiser", "juryRig", { subject: "hp" }, 13).cruiser).toEqual(holed());
    const low = { value: 1, max: 3 };
    const ship = cruiser({ scores: { ...cruiser().scores, armor: low, int: low } });
    expect(new Fight(ship).try("cruiser", "juryRig", { subject: "int" })).toBe("nothingToMend");
  });
});
