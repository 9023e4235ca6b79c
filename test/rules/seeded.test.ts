import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { between, holds, loaded, upTo } from "./support.ts";

const rolls = (seed, ...part) => rules.rollMany(rules.seededDice(seed, ...part), 12, 20);

/** Pearson's statistic against equal odds for the outcomes 1 to `outcomes`. */
function chiSquare(results: number[], outcomes: number): number {
  const expected = results.length / outcomes;
  const counts = upTo(outcomes).map((face) => results.filter((result) => result === face).length);
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

/** What fair dice exceed once in a thousand trials, by the number of outcomes. */
const LIMIT = { 3: 13.82, 6: 20.52, 20: 43.82, 36: 66.62 };
const TRIALS = upTo(7200);

describe("seeded dice", () => {
  it("repeat, whether the seed is a number or its text, and differ for another seed or part", () => {
    holds(
      fc.property(fc.integer(), fc.string(), (seed, part) => {
        expect(rolls(String(seed), part)).toEqual(rolls(seed, part));
        expect(rolls(seed + 1, part)).not.toEqual(rolls(seed, part));
        expect(rolls(seed, part, 1)).not.toEqual(rolls(seed, part, 0));
      }),
    );
    expect(rolls("ab", "c")).not.toEqual(rolls("a", "bc"));
  });

  it("show only their own faces", () => {
    holds(
      fc.property(fc.string(), between(1, 30), (seed, faces) => {
        expect(upTo(faces)).toEqual(expect.arrayContaining(rules.rollMany(rules.seededDice(seed), 9, faces)));
      }),
    );
  });

  it.each([3, 6, 20])("are fair on the first d%i of consecutive seeds, field names and rerolls", (faces) => {
    for (const diceFor of [
      (n) => rules.seededDice(n, "str", 0),
      (n) => rules.seededDice(1, `psionic${n}`, 0),
      (n) => rules.seededDice(1, "str", n),
    ]) {
      expect(
        chiSquare(
          TRIALS.map((n) => diceFor(n)(faces)),
          faces,
        ),
      ).toBeLessThan(LIMIT[faces]);
    }
  });

  it.each([
    ["neighbouring seeds", (n) => [rules.seededDice(2 * n, "str", 0), rules.seededDice(2 * n + 1, "str", 0)]],
    ["two fields", (n) => [rules.seededDice(n, "str", 0), rules.seededDice(n, "dex", 0)]],
    ["similar fields", (n) => [rules.seededDice(n, "psionic1", 0), rules.seededDice(n, "psionic2", 0)]],
    ["a roll and its reroll", (n) => [rules.seededDice(n, "hp", 0), rules.seededDice(n, "hp", 1)]],
    ["two dice in a row", (n) => Array(2).fill(rules.seededDice(n, "str", 0))],
  ])("are independent across %s", (_, pairFor) => {
    const pairs = TRIALS.map(pairFor).map(([a, b]) => (a(6) - 1) * 6 + b(6));
    expect(chiSquare(pairs, 36)).toBeLessThan(LIMIT[36]);
  });

  it("pick the choice that the die shows, and roll nothing for none", () => {
    expect([1, 3].map((face) => rules.pickOne(loaded(face), ["a", "b", "c"]))).toEqual(["a", "c"]);
    expect(rules.pickOne(loaded(), [])).toBeUndefined();
  });
});
