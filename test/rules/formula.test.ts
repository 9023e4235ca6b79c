import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { between, holds, junkFrom, upTo } from "./support.ts";

const read = (text) => rules.parseFormula(text)!;

describe("a formula", () => {
  it.each([
    ["2d6", [6, 6], [2, 5], 7],
    ["D20", [20], [13], 13],
    [" 2d20 + 10 ", [20, 20], [1, 20], 31],
    ["3d6×100", [6, 6, 6], [1, 2, 3], 600],
    ["3d6x100", [6, 6, 6], [6, 6, 6], 1800],
    ["1d6*10+1d6", [6, 6], [4, 2], 42],
    ["d6-2", [6], [1], -1],
    ["3", [], [], 3],
  ])("%s rolls %j, and on %j totals %i", (text, faces, results, total) => {
    expect(rules.facesOf(read(text))).toEqual(faces);
    expect(rules.totalOf(read(text), results)).toBe(total);
  });

  it.each([
    "",
    " ",
    "d",
    "d0",
    "0d6",
    "d6+",
    "d6 8",
    "d6d6",
    "d8-d6",
    "2d6kh",
    "d6*0",
    "1.5d6",
    "@str",
    "101d6",
    "60d6+60d6",
    "d1001",
    "9".repeat(400),
  ])("%j is refused", (text) => expect(rules.parseFormula(text)).toBeNull());

  it("lists its totals, unless they are too many", () => {
    expect(rules.totalsOf(read("2d6"))).toEqual(upTo(12).slice(1));
    expect(rules.totalsOf(read("1d2*10+1d3-1"))).toEqual([10, 11, 12, 20, 21, 22]);
    expect(rules.totalsOf(read("d1000*1000+d1000"))).toBeNull();
  });

  it("lists every total that it rolls", () => {
    holds(
      fc.property(between(1, 3), between(1, 12), between(1, 20), fc.nat(), (count, faces, factor, seed) => {
        const formula = read(`${count}d${faces}*${factor}+d4-2`);
        const results = rules.facesOf(formula).map(rules.seededDice(seed));
        expect(rules.totalsOf(formula)).toContain(rules.totalOf(formula, results));
      }),
    );
  });

  it("never throws on junk, and gives only what can be rolled", () => {
    holds(
      fc.property(junkFrom("d", "d6", "0", "2", "99999999999", "+", "-", "*", "x", " ", "."), (text) => {
        const { dice = [], bonus = 0 } = rules.parseFormula(text) ?? {};
        expect(Number.isSafeInteger(bonus) && dice.length <= 100).toBe(true);
        expect(dice.filter(({ faces, factor }) => !(faces >= 1 && faces <= 1000 && factor >= 1))).toEqual([]);
      }),
    );
  });
});
