import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { cruiser, Fight, harmed, member, STANDARD, trader, TURN } from "./ship-support.ts";
import { between, defence, flat, hitBy, holds, loaded } from "./support.ts";

/** A Trader: 4 hull, 2 armor, 12 INT. */
const target = (fields: Partial<rules.Defence> = {}) =>
  defence({ vehicle: true, machine: true, hp: 4, armor: 2, str: 12, immune: ["mental", "poison"], ...fields });
const effectOn = (ship: rules.Ship, ...results: number[]) =>
  rules.rollEffect(ship, { id: "e", now: 0 }, loaded(...results));

describe("a hit on a vehicle", () => {
  it.each([
    [2, 4, 12, false, []],
    [5, 1, 12, false, []],
    [6, 0, 12, true, []],
    [7, 0, 11, false, [{ reason: "critical", ability: "str", score: 11 }]],
    [17, 0, 1, false, [{ score: 1 }]],
  ])("of %i leaves %i hull and %i INT", (roll, hpAfter, strAfter, rollsEffect, saves) => {
    expect(hitBy(flat(roll), [], target())).toMatchObject({ hpAfter, strAfter, rollsEffect, saves, conditions: [] });
  });

  it("wrecks it at 0 INT, with no save and no Effect", () => {
    expect(hitBy(flat(18), [], target())).toMatchObject({ conditions: ["dead"], saves: [], rollsEffect: false });
  });

  it("rolls no Effect for a hull that was already at 0", () => {
    expect(hitBy(flat(2), [], target({ hp: 0 }))).toMatchObject({ rollsEffect: false, saves: [] });
  });

  it("counts 3 armor at most, and none against a called shot", () => {
    expect(hitBy(flat(4), [], target({ armor: 5 })).damage).toBe(1);
    const called: Partial<rules.Strike> = {
      damage: { dice: [10], bonus: 0 },
      impairedBy: ["called"],
      ignoresArmor: true,
    };
    expect(hitBy(called, [2], target()).hpAfter).toBe(2);
  });

  it("neither stuns, poisons nor heals it, though EMP harms it", () => {
    const hit = hitBy({ ...flat(3), tags: ["stun", "poison"], save: "dex", inflicts: "cowed" }, [], target());
    expect(hit).toMatchObject({ hpAfter: 3, saves: [], conditions: [] });
    expect(hitBy({ kind: "heal" }, [4], target({ missing: { hp: 4, str: 0 } })).hpAfter).toBe(4);
    expect(hitBy({ tags: ["electronics-only"] }, [5], target()).hpAfter).toBe(1);
  });

  it("takes hull and INT as it would HP and STR, but never scars it or leaves it dying", () => {
    holds(
      fc.property(between(0, 40), between(0, 3), between(0, 10), between(1, 20), (roll, armor, hp, str) => {
        const hit = hitBy(flat(roll), [], target({ armor, hp, str, scars: true }));
        const damage = Math.max(0, roll - armor);
        const strAfter = Math.max(0, str - Math.max(0, damage - hp));
        const rollsEffect = hp > 0 && damage === hp;
        expect(hit).toMatchObject({ hpAfter: Math.max(0, hp - damage), strAfter, rollsEffect, scar: null });
        expect(hit.saves).toMatchObject(damage > hp && strAfter > 0 ? [{ score: strAfter, conditions: [] }] : []);
      }),
    );
  });
});

describe("an Effect", () => {
  it("of 1 puts a secondary module out of use", () => {
    expect(effectOn(trader(["ecm"]), 1, 2)).toMatchObject({ kind: "module", victim: "ecm", name: "ecm" });
    expect(effectOn(harmed(trader(["ecm"]), "module", "ecm"), 1).victim).toBe("hold");
  });

  it("of 2 silences one gun", () => {
    expect(effectOn(cruiser(), 2, 2)).toMatchObject({ kind: "weapon", victim: "gun-2" });
    const fight = new Fight(harmed(cruiser(), "weapon", "gun-2"), trader()).wait(500);
    expect(["gun-2", "gun-1"].map((subject) => fight.try("cruiser", "fire", { subject }))).toEqual(["badChoice", null]);
  });

  it("of 3 is a fire beside one of the crew, which burns for d6 each round until it is put out", () => {
    expect(effectOn(cruiser(), 3, 2)).toMatchObject({ kind: "fire", victim: "gunner" });
    expect(rules.EFFECT_DAMAGE).toEqual({ dice: [6], bonus: 0 });
    const fight = new Fight(harmed(cruiser(), "fire", "gunner"));
    const burned = (seconds: number) => rules.sum(fight.pass(seconds).map(({ rounds }) => rounds));
    expect([TURN - 1, 1, 0, 3 * TURN].map(burned)).toEqual([0, 1, 0, 3]);
    fight.do("cruiser", "extinguish", { subject: "harm-gunner" }, 13);
    expect(burned(TURN)).toBe(1);
    fight.do("cruiser", "extinguish", { subject: "harm-gunner" }, 12);
    expect([burned(TURN), fight.try("cruiser", "extinguish")]).toEqual([0, "noFire"]);
  });

  it("of 4 stops the ship manoeuvring, and not firing", () => {
    expect(effectOn(cruiser(), 4)).toMatchObject({ kind: "engines", victim: null });
    const fight = new Fight(harmed(cruiser(), "engines"), trader());
    for (const action of ["dodge", "ram", "boostEngines"] as const)
      expect(fight.try("cruiser", action)).toBe("enginesHit");
    expect(fight.try("cruiser", "fire", { subject: "gun-1" })).toBeNull();
  });

  it("of 5 breaches the hull beside one of the crew, if there is any", () => {
    expect(effectOn(cruiser(), 5, 1)).toMatchObject({ kind: "breach", victim: "pilot" });
    expect(effectOn(cruiser({ crew: [] }), 5)).toMatchObject({ kind: "breach", victim: null });
  });

  it("of 6 names everyone at the controls, once", () => {
    const crew = [member("pilot"), member("navigator", { actor: "pilot", name: "pilot" }), member("gunner")];
    expect(effectOn(cruiser({ crew }), 6)).toMatchObject({ kind: "controls", name: "pilot, gunner" });
  });

  it("with no victim of its kind takes a standard module, or else breaches the hull", () => {
    expect(effectOn(cruiser({ parts: STANDARD }), 1, 3).victim).toBe("life-support");
    for (const roll of [1, 2]) expect(effectOn(cruiser({ parts: [], crew: [] }), roll).kind).toBe("breach");
  });

  it("never strikes a part twice", () => {
    holds(
      fc.property(fc.integer(), (seed) => {
        const [ship, dice] = [trader(["ecm"]), rules.seededDice(seed)];
        for (let hit = 0; hit < 20; hit++)
          ship.state.effects.push(rules.rollEffect(ship, { id: `${hit}`, now: 0 }, dice));
        const struck = ship.state.effects.filter(({ kind }) => kind === "module" || kind === "weapon");
        expect(new Set(struck.map(({ victim }) => victim)).size).toBe(struck.length);
      }),
    );
  });
});

it("lists every Effect but a fire as mendable by an action that has no rule for it", () => {
  const holed = harmed(cruiser(), "breach");
  const burning = harmed(holed, "fire");
  for (const action of ["dodge", "fire"])
    expect(rules.mendable(burning, action, 0)).toEqual([holed.state.effects[0].id]);
});
