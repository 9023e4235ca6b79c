import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { healsLeft, shifted } from "../../src/extras/manoeuvres/rules/feats.ts";
import * as rules from "../../src/extras/manoeuvres/rules/manoeuvres.ts";
import { inForce, mark, rested, spend, undone, withMark } from "../../src/extras/manoeuvres/rules/marks.ts";
import { between, holds } from "./support.ts";

const marked = (kind, details = {}) => [mark(kind, kind, details)];
const ON_FOE = { others: ["foe"] };

function adjustments({ target = {}, ...fields }) {
  const blow = {
    reach: "melee",
    dice: [6, 10],
    blast: false,
    psionic: false,
    declared: {},
    flanked: false,
    attacker: [],
  };
  const foe = { uuid: "foe", marks: [], shields: 0, unbreakable: false, ...target };
  const found = rules.adjustmentsFor({ ...blow, ...fields, target: foe });
  return found.map(({ stance, damage, armor, softens }) => ({ stance, damage, armor, softens }));
}

describe("an approach", () => {
  it.each([
    ["charge", [4, 4.5, 8.9, 9, 13.5, 99], [0, 1, 1, 2, 3, 3], true],
    ["dive", [4, 4.5, 18, 27, 99], [0, 1, 4, 6, 6], true],
    ["fall", [3, 3.5, 6, 15, 99], [0, 1, 2, 5, 5], false],
  ])("by %s", (kind, distances, bonuses, exposes) => {
    const approaches = distances.map((metres) => ({ kind, metres, landed: true }));
    expect(approaches.map(rules.approachBonus)).toEqual(bonuses);
    expect(approaches.map((approach) => rules.exposureAfter({ approach }))).toEqual(
      bonuses.map((each) => (exposes ? each : 0)),
    );
  });

  it("by a fall hurts on a failure, by half above 9 m, and wholly above 15 m", () => {
    const heights = [6, 9, 12, 15, 18];
    expect(heights.map((metres) => rules.fallDamage(metres, false))).toEqual([2, 3, 4, 5, 6]);
    expect(heights.map((metres) => rules.fallDamage(metres, true))).toEqual([0, 0, 2, 2, 6]);
    expect(rules.approachBonus({ kind: "fall", metres: 9, landed: false })).toBe(0);
  });

  it("is typed with a point or a comma", () => {
    expect(["4.5", "4,5", " 9 m"].map(rules.parseMetres)).toEqual([4.5, 4.5, 9]);
    for (const text of ["", "-3", "1.000", "1e2", "abc", "1001", "15 ft"]) expect(rules.parseMetres(text)).toBeNull();
  });
});

const CHARGE = { approach: { kind: "charge", metres: 9, landed: true } };

it.each([
  ["nothing", {}, []],
  ["a charge", { declared: CHARGE }, [{ damage: 2 }]],
  ["a charge with a gun", { declared: CHARGE, reach: "ranged" }, []],
  ["a shot at the legs", { declared: { called: "legs" } }, [{ damage: -1 }]],
  ["a shot at the weapon arm", { declared: { called: "weaponArm" } }, [{ damage: -1 }]],
  ["a shot at the shield arm", { declared: { called: "shieldArm" } }, [{ damage: -2 }]],
  ["a shot at the vitals", { declared: { called: "vitals" } }, [{ damage: -3 }]],
  ["a called blast", { declared: { called: "vitals" }, blast: true }, []],
  ["a triple flank", { flanked: true }, [{ stance: "enhanced", armor: -1 }]],
  [
    "a charged attack",
    { declared: { windup: "full" }, attacker: marked("windup", ON_FOE) },
    [{ stance: "enhanced", damage: 5 }],
  ],
  ["one struck early", { declared: { windup: "early" }, attacker: marked("windup", ON_FOE) }, [{ damage: 2 }]],
  ["one charged for another", { declared: { windup: "full" }, attacker: marked("windup", { others: ["x"] }) }, []],
  ["a won feint", { attacker: marked("feintWon", ON_FOE) }, [{ stance: "enhanced" }]],
  ["a lost feint", { attacker: marked("feintLost", ON_FOE) }, [{ stance: "impaired" }]],
  ["a feint that is used up", { attacker: marked("feintWon", { ...ON_FOE, spentBy: "h" }) }, []],
  ["a hurt weapon arm", { attacker: marked("weaponArm") }, [{ stance: "impaired" }]],
  ["one whose save is due", { attacker: marked("weaponArm", { due: true }) }, []],
  ["an exposed target", { target: { marks: marked("exposed", { amount: 3 }) } }, [{ damage: 3 }]],
  ["one that nobody attacks", { attacker: null, target: { marks: marked("exposed", { amount: 3 }) } }, []],
  ["a wall of two", { reach: "ranged", target: { shields: 2 } }, [{ armor: 2 }]],
  ["a wall of one", { reach: "ranged", target: { shields: 1 } }, []],
  ["a wall, in melee", { target: { shields: 2 } }, []],
  ["a hurt shield arm", { target: { marks: marked("shieldArm") } }, [{ armor: -1 }]],
  ["a quick start", { target: { marks: marked("quick") } }, [{ armor: 1 }]],
  ["a slow start", { target: { marks: marked("slow") } }, [{ armor: -1 }]],
  ["psionics on an unbreakable mind", { psionic: true, target: { unbreakable: true } }, [{ softens: 6 }]],
  ["a blade on one", { target: { unbreakable: true } }, []],
])("an attack is adjusted for %s", (_, blow, expected) => expect(adjustments(blow)).toEqual(expected));

it.each([
  ["wil", "attack", [], true, "enhanced"],
  ["wil", "morale", [], true, "enhanced"],
  ["wil", null, [], true, "normal"],
  ["wil", "attack", [], false, "normal"],
  ["str", "critical", marked("vitals"), false, "impaired"],
  ["dex", null, marked("vitals"), false, "normal"],
  ["dex", "retreat", marked("slow"), false, "impaired"],
  ["dex", "order", marked("slow"), false, "normal"],
])("a %s save for %s (case %#)", (ability, reason, marks, unbreakable, stance) => {
  expect(rules.saveStanceFor({ ability, reason }, marks, unbreakable)).toBe(stance);
});

describe("overpenetration", () => {
  it("is the source's example: 12 on the last 3 points of 7 leaves 6", () => {
    expect(rules.overpenetration({ damage: 12, hpBefore: 1, strBefore: 2 }, 7)).toBe(6);
  });

  it("needs a kill, and never makes damage", () => {
    holds(
      fc.property(
        between(0, 40),
        between(0, 10),
        between(0, 18),
        between(0, 10),
        (damage, hpBefore, strBefore, max) => {
          const spare = rules.overpenetration({ damage, hpBefore, strBefore }, max);
          expect(spare).toBeGreaterThanOrEqual(0);
          expect(spare).toBeLessThanOrEqual(strBefore === 0 ? 0 : Math.max(0, damage - hpBefore - strBefore));
        },
      ),
    );
  });
});

describe("marks", () => {
  const some = fc.uniqueArray(fc.constantFrom("exposed", "windup", "feintWon", "inspired", "healed", "link"));

  it("are as they were once a hit is undone, however often it was recorded", () => {
    holds(
      fc.property(some, between(0, 6), (kinds, count) => {
        const before = kinds.flatMap((kind) => marked(kind));
        const made = mark("new", "inspired", { hit: "h" });
        const after = withMark(withMark(spend(before, before.slice(0, count), "h"), made), made);
        expect(undone(undone(after, "h"), "h")).toEqual(before);
      }),
    );
  });

  it("hold one inspiration at most, even when a spent one comes back", () => {
    expect(withMark(marked("inspired"), mark("b", "inspired"))).toHaveLength(1);
    expect(
      inForce(undone(withMark(marked("inspired", { spentBy: "h" }), mark("b", "inspired")), "h"), "inspired"),
    ).toHaveLength(1);
  });

  it("keep inspiration and the count of fast healing through a short rest, but not a night", () => {
    const marks = ["inspired", "healed", "linked", "exposed"].flatMap((kind) => marked(kind));
    expect(rested(marks, "short").map(({ kind }) => kind)).toEqual(["inspired", "healed"]);
    expect([rested(marks, "short"), rested(marks, "night")].map(healsLeft)).toEqual([1, 2]);
    expect(rested(marks, "night")).toEqual([]);
  });
});

it("a feat's point comes and goes, but neither kills nor revives", () => {
  expect(shifted({ value: 7, max: 12 }, 1)).toEqual({ value: 8, max: 13 });
  expect(shifted({ value: 8, max: 13 }, -1)).toEqual({ value: 7, max: 12 });
  expect(shifted({ value: 1, max: 13 }, -1).value).toBe(1);
  expect(shifted({ value: 0, max: 12 }, 1).value).toBe(0);
});
