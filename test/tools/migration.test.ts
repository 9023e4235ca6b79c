import { describe, expect, it } from "vitest";
import { migrated, type Migration, ownFields } from "../../src/data/migrations/migration.ts";
import { unexplained } from "../browser/soak/books.ts";

describe("migrated", () => {
  const steps: Migration[] = [({ system }) => void (system.n *= 10), ({ system }) => void (system.n += 1)];

  it.each([
    [1, 21],
    [2, 3],
    [3, 2],
  ])("takes format %i through the later steps, on a copy", (from, n) => {
    const system = { n: 2, formatVersion: from };
    expect(migrated({ documentName: "Item", type: "gear", system }, from, steps)).toEqual({ n, formatVersion: 3 });
    expect(system.n).toBe(2);
  });
});

it("a token stores what it had set, even if its base agrees, and what now differs", () => {
  const base = { credits: 5, hp: { value: 3, max: 3 }, wounds: [], notes: "" };
  const own = { ...base, hp: { value: 1, max: 3 }, wounds: ["leg"] };
  expect(ownFields(own, base, { credits: 5, hp: { value: 1 } })).toEqual({
    credits: 5,
    hp: { value: 1 },
    wounds: ["leg"],
  });
});

describe("the soak's judge", () => {
  const effect = { a: -5, b: 5 };

  it.each([
    ["a confirmed payment", true, { a: 5, b: 5 }, true],
    ["a confirmed payment that is lost", true, { a: 10 }, false],
    ["an unanswered payment that happened", false, { a: 5, b: 5 }, true],
    ["an unanswered payment that did not", false, { a: 10 }, true],
    ["half of one", false, { a: 10, b: 5 }, false],
    ["one made twice", false, { b: 10 }, false],
  ])("judges %s", (_, certain, after, balances) => {
    expect(Object.keys(unexplained({ a: 10 }, after, [{ effect, certain }])).length === 0).toBe(balances);
  });

  it("allows one of two rivals", () => {
    const entry = { effect, certain: false, only: "x" };
    expect(unexplained({ a: 10 }, { b: 10 }, [entry, entry])).not.toEqual({});
  });
});
