import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { anyPools, between, defence, flat, hitBy, holds, pools } from "./support.ts";

const TWO_D6 = { damage: { dice: [6, 6], bonus: 0 }, damageType: null };
const KIT = { ...TWO_D6, kind: "heal" } as const;
const MENDING = { kind: "mend", damage: null, damageType: null } as const;
const OVERLOAD = { kind: "overload", damage: null, damageType: null } as const;

/** The drone, with these pools. */
const targetOf = (state: rules.Pools, fields = {}) =>
  defence({
    ...Object.fromEntries(rules.SCORES.map((score) => [score, rules.valueOf(state, score)])),
    missing: { hp: state.hp.max - state.hp.value, str: state.str.max - state.str.value },
    ...fields,
  });
const hurt = (fields = {}) => targetOf(pools({ hp: 1, str: 7 }), fields);

describe("healing", () => {
  it("by a kit sums its dice into HP alone, past armor and up to the maximum", () => {
    expect(hitBy(KIT, [1, 3], hurt())).toMatchObject({ hpAfter: 5, strAfter: 7, conditions: [], saves: [] });
    expect(hitBy(KIT, [6, 6], hurt())).toMatchObject({ hpAfter: 6, strAfter: 7 });
  });

  it("is never impaired or enhanced", () => {
    expect(hitBy({ ...KIT, impaired: true }, [2, 2], hurt({ detachment: true })).hpAfter).toBe(5);
  });

  it("by a kit stabilises", () => {
    expect(hitBy(KIT, [1, 1], hurt({ critical: true }))).toMatchObject({
      conditions: ["stabilised"],
      cures: ["critical"],
    });
  });

  it("by Mending restores all HP and STR, and ends critical damage", () => {
    expect(hitBy(MENDING, [], hurt({ critical: true }))).toMatchObject({
      hpAfter: 6,
      strAfter: 12,
      conditions: [],
      cures: ["critical", "stabilised"],
    });
  });

  it.each([
    ["a kit", KIT, [3, 3]],
    ["Mending", MENDING, []],
  ])("by %s saves the deprived but gives them no points, and does nothing for the dead", (_, fields, results) => {
    const unchanged = { hpAfter: 1, strAfter: 7 };
    expect(hitBy(fields, results, hurt({ critical: true, deprived: true }))).toMatchObject({
      ...unchanged,
      cures: expect.arrayContaining(["critical"]),
    });
    expect(hitBy(fields, results, hurt({ critical: true, dead: true }))).toMatchObject({
      ...unchanged,
      conditions: [],
      cures: [],
    });
  });
});

describe("ability loss", () => {
  it.each([
    ["str", pools({ str: 5 })],
    ["dex", pools({ dex: 7 })],
    ["wil", pools({ wil: 3 })],
  ] as const)("of %s sums its dice, passes armor and HP, and asks for no save", (loses, after) => {
    const hit = hitBy({ ...TWO_D6, loses }, [3, 4], defence({ armor: 3, scars: true }));
    expect(rules.changed(pools(), rules.differencesOf(hit))).toEqual(after);
    expect(hit).toMatchObject({ saves: [], conditions: [], scar: null });
  });

  it("of WIL also takes what is only spent, which a rest would have given back", () => {
    const hit = hitBy({ ...TWO_D6, loses: "wil" }, [3, 4], defence({ wil: 2, spentWil: 8 }));
    expect(rules.changed(pools({ spentWil: 8 }), rules.differencesOf(hit)).wil.value).toBe(3);
    expect(hit.conditions).toEqual(["delirious"]);
  });

  it.each([
    ["str", "dead"],
    ["dex", "paralysed"],
    ["wil", "delirious"],
  ] as const)("of all %s stops at 0, and leaves the victim %s", (loses, condition) => {
    const hit = hitBy({ ...flat(30), loses }, [], defence());
    expect(rules.changed(pools(), rules.differencesOf(hit))).toEqual(pools({ [loses]: 0 }));
    expect(hit.conditions).toEqual([condition]);
  });
});

describe("nanobots", () => {
  const struck = (damage, hp, fields = {}) => {
    const hit = hitBy(flat(damage), [], targetOf(pools({ hp }), { armor: 0, nanobots: true, ...fields }));
    return { ...hit, pools: rules.changed(pools({ hp }), rules.differencesOf(hit)) };
  };

  it("refill HP, including what was lost before", () => expect(struck(1, 3).pools).toEqual(pools()));

  it("come after the hit is resolved, so STR, saves and scars stand", () => {
    expect(struck(8, 6)).toMatchObject({ pools: pools({ str: 10 }), saves: [{ reason: "critical", score: 10 }] });
    expect(struck(5, 5, { scars: true })).toMatchObject({ pools: pools(), scar: 5 });
  });

  it("do nothing for the dead or the deprived, even one whom this very scar deprives", () => {
    expect(struck(18, 6).pools.hp.value).toBe(0);
    expect(struck(2, 6, { deprived: true }).pools.hp.value).toBe(4);
    expect(struck(3, 3, { scars: true }).pools.hp.value).toBe(0);
  });
});

describe("saves", () => {
  it("for an overload are STR against critical damage, and only for those with implants", () => {
    expect(hitBy(OVERLOAD, [], defence({ implants: true }))).toMatchObject({
      hpAfter: 6,
      saves: [{ reason: "overload", ability: "str", score: 12, conditions: ["critical"] }],
    });
    expect(hitBy(OVERLOAD, [], defence()).saves).toEqual([]);
  });

  it("add the bonus for their own ability", () => {
    const charming = defence({ saveBonus: { str: 1, dex: 0, wil: 2 } });
    expect(hitBy({ damage: null, save: "wil" }, [], charming).saves).toMatchObject([{ score: 12 }]);
    expect(hitBy(flat(9), [], charming).saves).toMatchObject([{ score: 11 }]);
  });

  it("bring their conditions only once failed", () => {
    const hit = hitBy({ ...flat(9), tags: ["stun"] }, [], defence());
    expect([rules.pendingSaves(hit).length, rules.conditionsOf(hit)]).toEqual([2, []]);
    const rolled = { ...hit, saves: hit.saves.map((save, index) => ({ ...save, roll: 10 + index })) };
    expect([rules.pendingSaves(rolled).length, rules.conditionsOf(rolled)]).toEqual([0, ["stunned"]]);
  });
});

describe("undo", () => {
  const ORIGIN = { id: "a", card: "c", revision: 1 };
  const natures = fc.record({
    scars: fc.boolean(),
    nanobots: fc.boolean(),
    deprived: fc.boolean(),
    armor: between(0, 3),
  });
  const by = (fields) => (points, target) => hitBy({ ...flat(points), ...fields }, [], target);

  it.each([
    ["an attack", by({})],
    ["a kit", by({ kind: "heal" })],
    ["Mending", by(MENDING)],
    ...rules.ABILITIES.map((loses) => [`a loss of ${loses}`, by({ loses })] as const),
    ["a talent's cost", rules.resolveCost],
  ] as const)("restores the pools after %s", (_, resolve) => {
    let changes = 0;
    holds(
      fc.property(anyPools, natures, between(0, 15), fc.nat(), (before, nature, points, seed) => {
        const hit = resolve(points, targetOf(before, nature));
        const maxima = { hp: 6, str: 12, dex: 14, wil: 10, wilSave: 10 };
        const scarring = hit.scar
          ? rules.takeScar(hit.scar, rules.scarDice(hit.scar).map(rules.seededDice(seed)), maxima)
          : null;
        const receipt = { ...rules.receiptFor(hit, ORIGIN, new Set()), scarring };
        const after = rules.changed(before, { ...rules.differencesOf(hit), ...rules.growthChange([scarring?.growth]) });
        changes += Number(JSON.stringify(after) !== JSON.stringify(before));
        expect(rules.changed(after, rules.undoHit([receipt], receipt, after).change)).toEqual(before);
      }),
    );
    expect(changes).toBeGreaterThan(50);
  });

  const undone = (receipt, now, growth?) => rules.changed(now, rules.undoHit([receipt], receipt, now, growth).change);
  const landed = (hit, ...present) => rules.receiptFor(hit, ORIGIN, new Set(present));
  const withHp = (value, max, str = 12) => ({ ...pools({ str }), hp: { value, max } });
  const growth = (before, after) => ({ score: "hp", saveRoll: null, results: [], before, after });

  it.each([
    ["the maximum that a scar gave at once", 2, 2, 5, false],
    ["the maximum that a recovery gave", 5, 5, 9, true],
    ["a mortal wound's lower maximum", 11, 11, 3, true],
  ])("takes back %s", (_, row, before, after, later) => {
    const hit = hitBy(flat(row), [], defence({ hp: row, armor: 0, scars: true }));
    const receipt = { ...landed(hit), scarring: { row, place: "", growth: later ? null : growth(before, after) } };
    expect(undone(receipt, withHp(after, after), later ? growth(before, after) : undefined)).toEqual(
      withHp(before, before),
    );
  });

  it("takes back what surviving Doom gave", () => {
    const receipt = { ...landed(hitBy(flat(9), [], defence())), doom: { scar: "s", growth: growth(6, 14) } };
    expect(undone(receipt, withHp(0, 14, 10))).toEqual(pools());
  });

  it("of a healing kills nobody who has been hurt since", () => {
    expect(undone(landed(hitBy(MENDING, [], hurt())), pools({ hp: 0, str: 2 }))).toEqual(pools({ hp: 0, str: 1 }));
  });

  it("of a healing gives back only the conditions that it did cure", () => {
    expect(landed(hitBy(MENDING, [], hurt()), "stabilised").cures).toEqual(["stabilised"]);
  });

  it("of a cost gives nothing that a rest has already given", () => {
    expect(undone(landed(rules.resolveCost(4, defence())), pools())).toEqual(pools());
  });
});
