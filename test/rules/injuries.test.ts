import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../src/extras/injuries/rules/injury.ts";
import { obTotal, parseOb, replacementsFor } from "../../src/extras/injuries/rules/ob-dice.ts";
import { areaAt, locationAt, resultAt } from "../../src/extras/injuries/rules/tables.ts";
import { hasCome, roundsFrom } from "../../src/extras/shared/rules/deadlines.ts";
import { EXTRAS } from "../../tools/build/project.ts";
import { ROOT } from "../../tools/build/files.ts";
import { readCatalog } from "../../tools/build/packs/catalog.ts";
import { readSources } from "../../tools/build/packs/sources.ts";
import { asRange } from "../../tools/build/packs/totals.ts";
import { between, holds } from "./support.ts";

const D10 = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const order = ["a", "b", "c", "d", "e"].map((id) => ({ id, initiative: 1 }));
const NOW = { time: 100, fight: { id: "f", round: 2, turn: 1, order, own: "d" } };
const injured = (dice, strLost = 1, crushing = false) => rules.rolled({ id: "h", strLost, crushing }, dice, NOW);

const OUTER = "scratch crack dent cosmetic muscle joint node torn impairment loss";
const LIMB = "surface*4 joint*4";

/** The source's tables, and the house's hit locations. `a*3` is three rows of it. */
const TABLES = [
  ["hit-location", locationAt, "head*2 gripping*2 body*3 bearing*3"],
  ["area-head", (roll) => areaAt("head", roll), `${LIMB} innards*2`],
  ["area-gripping", (roll) => areaAt("gripping", roll), `${LIMB} grip*2`],
  ["area-bearing", (roll) => areaAt("bearing", roll), `${LIMB} support*2`],
  ["area-body", (roll) => areaAt("body", roll), "surface*6 innards*4"],
  ["injury-surface", (roll) => resultAt("body", "surface", true, roll), OUTER],
  ["injury-joint", (roll) => resultAt("head", "joint", false, roll), OUTER],
  [
    "injury-head-innards",
    (roll) => resultAt("head", "innards", false, roll),
    "control crack dent*2 neck innards surface neck innards neck",
  ],
  [
    "injury-body-innards",
    (roll) => resultAt("body", "innards", true, roll),
    "control core dent*2 neck innards surface neck innards neck",
  ],
  ["injury-grip", (roll) => resultAt("gripping", "grip", true, roll), "drops*4 impairment-severed*2 loss-severed*4"],
  [
    "injury-support-crush",
    (roll) => resultAt("bearing", "support", true, roll),
    "scratch*2 unbalanced*2 impairment*2 loss*2 falls*2",
  ],
  [
    "injury-support-cut",
    (roll) => resultAt("bearing", "support", false, roll),
    "scratch*2 unbalanced*2 impairment-risk*3 loss-risk*3",
  ],
];

const { entries } = readSources(ROOT, readCatalog(ROOT, EXTRAS));

it.each(TABLES)("%s is the source's, in the rules and in the pack", (key, lookUp, printed) => {
  const expected = printed.split(" ").flatMap((run) => Array(Number(run.split("*")[1] ?? 1)).fill(run.split("*")[0]));
  const { rows } = entries.get(`tables/${String(key)}`).fields;
  expect(D10.map(lookUp)).toEqual(expected);
  expect(D10.map((roll) => rows.find((row) => asRange(row.roll)[1] >= roll).key)).toEqual(expected);
  for (const roll of [0, 11, 1.5]) expect(() => lookUp(roll)).toThrow(RangeError);
});

describe("an injury", () => {
  it("is one roll for every 3 STR lost, and at least one", () => {
    expect([0, 1, 3, 5, 6, 8, 9].map(rules.rollsFor)).toEqual([0, 1, 1, 1, 2, 2, 3]);
  });

  it("is offered only when the rolls differ", () => {
    expect(injured([1, 1, 2, 9], 6)).toMatchObject({ state: "offered", result: null });
    expect(injured([1, 9, 3, 4], 6)).toMatchObject({ state: "suffered", result: "dent" });
  });

  it("keeps its dice through an Undo, however hard the hit lands again", () => {
    holds(
      fc.property(fc.array(between(1, 10), { minLength: 3, maxLength: 8 }), between(1, 18), (dice, strLost) => {
        const more = Array(rules.diceWanted(strLost, injured(dice))).fill(1);
        const again = injured([...dice, ...more], strLost);
        expect(rules.placeOf(again)).toEqual(rules.placeOf(injured(dice)));
        expect(rules.choicesOf(again)[0]).toBe(injured(dice).result);
        expect(rules.choicesOf(again).length).toBeLessThanOrEqual(rules.rollsFor(strLost));
      }),
    );
  });

  it.each([
    ["phantom pain", [1, 9, 1], true, { round: 3 }],
    ["impairment", [1, 1, 9], true, null],
    ["impairment of a gripping part", [3, 9, 5], true, null],
    ["loss of function", [1, 1, 10], false, null],
    ["a scratch", [1, 1, 1], false, null],
    ["unbalancing, before its save", [8, 9, 3], false, null],
  ])("of %s", (_, dice, impairs, until) => {
    expect(rules.impairs(injured(dice))).toBe(impairs);
    expect(injured(dice).until?.fight ?? null).toEqual(until && { id: "f", ...until });
  });

  it("unbalances on a failed DEX save, for a round, and fells on a 20", () => {
    const due = injured([8, 9, 3]);
    expect([false, true].map((legs) => rules.saveFor(due, legs).stance)).toEqual(["normal", "enhanced"]);
    expect(rules.isInForce(rules.saved(due, { roll: 2, passed: true }, NOW))).toBe(false);
    const failed = rules.saved(due, { roll: 19, passed: false }, NOW);
    expect(failed).toMatchObject({ save: "failed", until: { fight: { round: 3, combatant: { id: "b" } } } });
    expect(rules.impairs(failed)).toBe(true);
    expect(rules.saved(due, { roll: 20, passed: false }, NOW).save).toBe("fell");
  });

  it("to the core shuts down on a failed, impaired STR save", () => {
    const due = injured([5, 7, 2]);
    expect(rules.saveFor(due, true)).toEqual({ ability: "str", stance: "impaired" });
    expect([true, false].map((passed) => rules.shutsDown(rules.saved(due, { roll: 9, passed }, NOW)))).toEqual([
      false,
      true,
    ]);
  });

  it("is never forgotten while in force, and the rest do not pile up", () => {
    holds(
      fc.property(
        fc.array(fc.constantFrom("suffered", "due", "over", "undone"), { maxLength: 80, size: "max" }),
        (states) => {
          const all = states.map((state, hit) => ({ ...injured([1, 1, 1]), hit: String(hit), state }));
          const kept = all.reduce(rules.filed, []);
          expect(kept.filter(rules.isInForce)).toEqual(all.filter(rules.isInForce));
          expect(kept.filter((each) => !rules.isInForce(each)).length).toBeLessThanOrEqual(21);
        },
      ),
    );
  });
});

describe("a deadline", () => {
  it("in a fight goes by turns and not the clock, and ends with the fight", () => {
    const until = roundsFrom(NOW, 1, "own");
    const at = (round, turn) => hasCome(until, 9999, { id: "f", round, turn, order });
    expect([at(2, 4), at(3, 2), at(3, 3), at(4, 0), hasCome(until, 0, null)]).toEqual([false, false, true, true, true]);
  });

  it("counts a fight that has not started as in its first round", () => {
    expect(roundsFrom({ time: 0, fight: { ...NOW.fight, round: 0 } }, 1, "start").fight).toMatchObject({
      round: 2,
    });
  });

  it("outside a fight is 10 seconds a round", () => {
    const until = roundsFrom({ time: 100, fight: null }, 3);
    expect([129, 130].map((time) => hasCome(until, time, null))).toEqual([false, true]);
  });
});

describe("Ob dice", () => {
  it("replace each 6 with two dice, and count none", () => {
    expect(replacementsFor([6, 2, 6])).toBe(4);
    expect(obTotal([6, 2, 3, 6, 1, 4], 1)).toBe(11);
  });

  it.each([
    ["3", 3, 0],
    ["Ob3T6+2", 3, 2],
    [" ob 2d6 − 1 ", 2, -1],
  ])("read %s", (text, count, bonus) => expect(parseOb(text)).toEqual({ count, bonus }));

  it.each(["", "0", "51", "3d8", "1 2", "2.5", "1e1", "abc"])('do not read "%s"', (text) =>
    expect(parseOb(text)).toBeNull(),
  );
});
