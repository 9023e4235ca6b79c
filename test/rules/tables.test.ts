import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { between, holds, loaded, upTo } from "./support.ts";

const tableOf = (formula, rows: Record<string, [number, number]>): rules.Table => ({
  key: "reactions",
  name: "Reactions",
  formula,
  rows: Object.entries(rows).map(([key, range]) => ({ key, text: key, range, links: [] })),
});
const REACTIONS = tableOf("2d6", { hostile: [2, 2], wary: [3, 5], curious: [6, 8], kind: [9, 11], helpful: [12, 12] });

describe("a table", () => {
  it.each([
    [[1, 1], 2, "hostile"],
    [[1, 2], 3, "wary"],
    [[4, 1], 5, "wary"],
    [[3, 3], 6, "curious"],
    [[6, 6], 12, "helpful"],
  ])("on %j totals %i, which is %s", (results, total, key) => {
    expect(rules.drawFrom(REACTIONS, loaded(...results))).toMatchObject({ results, total, row: { key } });
  });

  it("gives the first of two rows that overlap", () => {
    expect(rules.rowFor(tableOf("d6", { a: [1, 4], b: [3, 6] }), 4)?.key).toBe("a");
  });

  it("names its gaps, among the totals that it can roll", () => {
    expect(rules.faultOf(REACTIONS)).toBeNull();
    expect(rules.faultOf({ ...REACTIONS, formula: "d14" })).toEqual({ kind: "gap", totals: [1, 13, 14] });
    expect(rules.faultOf(tableOf("d2*10+d6", { a: [11, 16], b: [21, 26] }))).toBeNull();
  });

  it.each(["2d6kh", "", "d1000*1000+d1000"])("cannot be rolled with %j", (formula) => {
    expect(rules.faultOf({ ...REACTIONS, formula })).toEqual({ kind: "formula" });
  });

  it("names itself when read in a gap", () => {
    expect(() => rules.readTable({ ...REACTIONS, formula: "d14" }, [13])).toThrow('"reactions" has no row for 13');
  });

  it("has a gap exactly where a roll would fail", () => {
    holds(
      fc.property(between(1, 8), between(1, 8), (low, high) => {
        const table = tableOf("d8", { a: [1, low], b: [high, 8] });
        const totals = upTo(8).filter((total) => total > low && total < high);
        expect(rules.faultOf(table)).toEqual(totals.length > 0 ? { kind: "gap", totals } : null);
      }),
    );
  });

  it("writes totals as runs", () => {
    expect([[], [3, 7, 8, 9], [1, 2, 4]].map(rules.formatTotals)).toEqual(["", "3, 7-9", "1-2, 4"]);
  });
});
