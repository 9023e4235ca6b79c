import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { between, defence, holds, pools as poolsWith, strike } from "./support.ts";

const aim = (nature = defence(), volley = 0) => ({ nature, volley });
const facesAgainst = (fields, target = {}) =>
  rules.missingDice([strike(fields)], [aim(defence(target))], {}).map((die) => die.faces);

/** Rolls whatever is missing, taking the results in order. */
function roll(strikes, aims, results, pool = {}) {
  const wanted = rules.missingDice(strikes, aims, pool);
  expect(wanted).toHaveLength(results.length);
  return rules.addDice(pool, wanted, Object.fromEntries(wanted.map((die, index) => [die.key, results[index]])));
}

function hit(strikes, results, target = {}) {
  const victim = defence(target);
  return rules.resolveHit(rules.resolveVolley(strikes, aim(victim), roll(strikes, [aim(victim)], results)), victim);
}

describe("the dice of a strike", () => {
  it.each([
    ["plain", {}, {}, [6]],
    ["marked impaired", { impaired: true }, {}, [4]],
    ["marked enhanced", { enhanced: true }, {}, [12]],
    ["marked both", { impaired: true, enhanced: true }, {}, [6]],
    ["in an exoskeleton", { tags: ["enhanced"] }, {}, [12]],
    ["clumsy, saved", { clumsySave: { roll: 10, score: 10 } }, {}, [6]],
    ["clumsy, failed", { clumsySave: { roll: 11, score: 10 } }, {}, [4]],
    ["against the vulnerable", {}, { vulnerable: ["kinetic"] }, [12]],
    ["against the resistant", {}, { resistant: ["kinetic"] }, [4]],
    ["against another resistance", {}, { resistant: ["energy"] }, [6]],
    ["enhanced against the resistant", { enhanced: true }, { resistant: ["kinetic"] }, [6]],
    ["against a detachment", {}, { detachment: true }, [4]],
    ["a blast against a detachment", { tags: ["blast"] }, { detachment: true }, [6]],
    ["by a detachment", { byDetachment: true }, {}, [12]],
    ["between detachments", { byDetachment: true }, { detachment: true }, [6]],
    ["against one it has cowed", { cows: true }, { cowed: true }, [12]],
    ["against one another has cowed", {}, { cowed: true }, [6]],
  ])("%s", (_, fields, target, faces) => expect(facesAgainst(fields, target)).toEqual(faces));
});

describe("a volley", () => {
  const rifle = strike({ damage: { dice: [10, 10, 10], bonus: 1 } });

  it("marks the kept die and adds the bonuses afterwards", () => {
    const shot = { ...rifle, followUp: true, modifier: -3 };
    const { strikes, roll: total } = rules.resolveVolley([shot], aim(), roll([shot], [], [3, 9, 9]));
    expect(strikes[0].dice.map((die) => die.kept)).toEqual([false, true, false]);
    expect(total).toBe(8);
  });

  it("keeps the highest of several attackers, among those that can do harm", () => {
    const strikes = [strike(), strike({ id: "b", damageType: "crushing" })];
    const pool = roll(strikes, [], [2, 5]);
    expect(rules.resolveVolley(strikes, aim(), pool).roll).toBe(5);
    expect(rules.resolveVolley(strikes, aim(defence({ immune: ["crushing"] })), pool).roll).toBe(2);
  });

  it("rolls only the new die when the stance changes, and none when it changes back", () => {
    const pool = roll([rifle], [], [3, 9, 4]);
    const enhanced = [{ ...rifle, enhanced: true }];
    const more = roll(enhanced, [], [11], pool);
    expect(rules.resolveVolley(enhanced, aim(), more).roll).toBe(12);
    expect(rules.missingDice([rifle], [], more)).toEqual([]);
    expect(rules.resolveVolley([rifle], aim(), more).roll).toBe(10);
  });

  it.each([{ tags: ["blast"] }, { byDetachment: true }])("%j rolls for each target", (fields) => {
    const aims = [0, 1, 2].map((volley) => aim(defence(), volley));
    const pool = roll([strike(fields)], aims, [1, 5, 3]);
    expect(aims.map((each) => rules.resolveVolley([strike(fields)], each, pool).roll)).toEqual([1, 5, 3]);
  });

  it("lets a single shot that joins a blast reach the main target alone", () => {
    const strikes = [strike({ tags: ["blast"] }), strike({ id: "b" })];
    const aims = [aim(), aim(defence(), 1)];
    const pool = roll(strikes, aims, [1, 6, 2]);
    expect(aims.map((each) => rules.resolveVolley(strikes, each, pool).roll)).toEqual([6, 2]);
  });

  it("takes no result that its die cannot show, and no die that was not asked for", () => {
    const [die] = rules.missingDice([strike()], [], {});
    for (const result of [0, 7, 2.5]) expect(rules.addDice({}, [die], { [die.key]: result, other: 3 })).toEqual({});
  });

  it("gives a new target the first free volley, and counts a blast with its die", () => {
    expect([[], [0, 1], [1, 2]].map(rules.freeVolley)).toEqual([0, 2, 0]);
    expect(rules.blastCountDie([strike({ tags: ["blast"], damage: { dice: [8, 8], bonus: 0 } })])).toBe(8);
    expect(rules.blastCountDie([strike()])).toBeNull();
  });
});

describe("a hit", () => {
  const d10 = (fields = {}) => [strike({ damage: { dice: [10], bonus: 0 }, ...fields })];
  const asked = ({ saves }) =>
    saves.map(({ reason, ability, score, conditions }) => [reason, ability, score, conditions]);

  it("asks for the critical save against the new STR", () => {
    expect(asked(hit(d10(), [9]))).toEqual([["critical", "str", 10, ["critical"]]]);
  });

  it("routs a detachment instead", () => {
    expect(asked(hit(d10({ tags: ["blast"] }), [9], { detachment: true }))).toEqual([
      ["critical", "str", 10, ["routed"]],
    ]);
  });

  it("kills at STR 0 and asks for nothing", () => {
    expect(hit(d10({ tags: ["stun"] }), [10], { str: 3 })).toMatchObject({ conditions: ["dead"], saves: [] });
  });

  it("scars characters only", () => {
    expect([true, false].map((scars) => hit(d10(), [7], { scars }).scar)).toEqual([6, null]);
  });

  it("can ignore armor", () => expect(hit(d10({ ignoresArmor: true }), [3]).hpAfter).toBe(3));

  it("stuns on a save of its own, even when armor stops the damage", () => {
    expect(asked(hit(d10({ tags: ["stun"] }), [1]))).toEqual([["stun", "str", 12, ["stunned"]]]);
  });

  it("poisons only through a failed critical save, and never the immune", () => {
    const fangs = d10({ tags: ["poison"] });
    expect(asked(hit(fangs, [3]))).toEqual([]);
    expect(asked(hit(fangs, [9]))).toEqual([["critical", "str", 10, ["critical", "poisoned"]]]);
    expect(asked(hit(fangs, [9], { immune: ["poison"] }))).toEqual([["critical", "str", 10, ["critical"]]]);
  });

  it("asks for the save of an attack that is only a save", () => {
    const clash = [strike({ damage: null, damageType: "mental", save: "wil", inflicts: "cowed" })];
    expect(asked(hit(clash, []))).toEqual([["attack", "wil", 10, ["cowed"]]]);
    expect(asked(hit(clash, [], { immune: ["mental"] }))).toEqual([]);
    expect(asked(hit([strike({ damage: null, tags: ["poison"] })], []))).toEqual([["attack", "str", 12, ["poisoned"]]]);
  });

  it("inflicts at once what has neither damage nor save", () => {
    expect(hit([strike({ damage: null, inflicts: "critical" })], [])).toMatchObject({
      conditions: ["critical"],
      hpAfter: 6,
    });
  });

  it("by EMP harms machines alone, and overloads implants", () => {
    const emp = d10({ tags: ["electronics-only"] });
    expect(hit(emp, [5])).toMatchObject({ roll: null, hpAfter: 6, saves: [] });
    expect(hit(emp, [5], { machine: true }).hpAfter).toBe(2);
    expect(asked(hit(emp, [5], { implants: true }))).toEqual([["overload", "str", 12, ["critical"]]]);
  });
});

describe("undo", () => {
  const flat = (bonus) => [strike({ damage: { dice: [], bonus } })];
  const landed = (id, damage, target, present = new Set<string>()) =>
    rules.receiptFor(hit(flat(damage), [], { armor: 0, ...target }), { id, card: "c", revision: 1 }, present);
  const pools = (hp, str) => poolsWith({ hp, str });

  it("gives back what that hit took, and no more than the maximum", () => {
    const [a, b] = [landed("a", 2, {}), landed("b", 3, { hp: 4 })];
    expect(rules.undoHit([a, b], a, pools(1, 12))).toMatchObject({
      change: { hp: 2, str: 0 },
      receipt: { undone: true, revision: 2 },
    });
    expect(rules.undoHit([a, b], b, pools(5, 12)).change.hp).toBe(1);
  });

  it("lifts a condition that the hit brought, and not one that was there before", () => {
    const lifted = (present) => {
      const failed = rules.recordSaves(landed("a", 8, {}), [20], present);
      return rules.undoHit([failed], failed, pools(0, 10)).receipt.added;
    };
    expect(lifted(new Set())).toEqual(["critical"]);
    expect(lifted(new Set(["critical"]))).toEqual([]);
  });

  it("leaves a condition that a later hit also caused, until that one is undone too", () => {
    const a = rules.recordSaves(landed("a", 8, {}), [20], new Set());
    const b = rules.recordSaves(landed("b", 1, { hp: 0, str: 10 }), [20], new Set(["critical"]));
    const first = rules.undoHit([a, b], a, pools(0, 9));
    expect(first.receipt.added).toEqual([]);
    expect(rules.undoHit(first.receipts, first.receipts[1], pools(6, 11)).receipt.added).toEqual(["critical"]);
  });

  it("revives whoever gets STR back, whichever hit killed", () => {
    const [a, b] = [landed("a", 8, {}), landed("b", 10, { hp: 0, str: 10 })];
    expect(rules.undoHit([a, b], a, pools(0, 0)).receipt.added).toEqual(["dead"]);
  });

  it("in any order restores the victim whole", () => {
    const damages = fc.array(fc.tuple(between(0, 9), fc.nat()), { minLength: 1, maxLength: 6 });
    holds(
      fc.property(damages, (hits) => {
        let [hp, str, receipts] = [6, 12, [] as rules.Receipt[]];
        hits.forEach(([damage], index) => {
          const receipt = landed(`h${index}`, damage, { hp, str });
          [hp, str, receipts] = [receipt.hpAfter, receipt.strAfter, rules.fileReceipt(receipts, receipt)];
        });
        for (const index of [...hits.keys()].sort((a, b) => hits[a][1] - hits[b][1])) {
          const undoing = rules.undoHit(receipts, receipts[index], pools(hp, str));
          [hp, str, receipts] = [hp + undoing.change.hp, str + undoing.change.str, undoing.receipts];
        }
        expect([hp, str]).toEqual([6, 12]);
      }),
    );
  });

  it("keeps a bounded list of receipts, and prefers the higher revision", () => {
    const all = Array.from({ length: 50 }, (_, index) => landed(`h${index}`, 0, {}));
    expect(all.reduce(rules.fileReceipt, []).map(({ id }) => id)).toEqual(all.slice(30).map(({ id }) => id));
    expect(rules.newerReceipt(all[0], { ...all[0], revision: 2 })?.revision).toBe(2);
    expect(rules.newerReceipt(undefined, null)).toBeNull();
  });
});
