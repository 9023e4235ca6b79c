import { describe, expect, it } from "vitest";
import { customRow } from "../../src/rules/tables/custom.ts";

const row = (key, text, facts = {}) => ({ range: [1, 1], key, text, links: [], ...facts });
const encounter = row("encounter", "Encounter", { next: "reactions" });
const suns = [
  row("single", "Single", { count: "1" }),
  row("binary", "Binary", { count: "2" }),
  row("binary", "Binaria", { count: "2" }),
];
const dagger = row("dagger", "Dagger", { links: ["Item.dagger"] });

describe("a row of a customised table", () => {
  it("keeps the book's rule while it has the book's words, in either language", () => {
    expect(customRow({ ...suns[1], text: " binaria" }, suns)).toMatchObject({ key: "binary", count: "2" });
  });

  it.each(["Interference", "Interferenza"])("keeps it with the words that 0.1 gave it: %s", (text) => {
    const shipped = row("interference", "Someone is working to make the crew fail", { next: "mission-interference" });
    expect(customRow({ ...shipped, text }, [shipped])).toMatchObject({ next: "mission-interference" });
  });

  it.each([encounter, dagger, row("500-credits", "500 Credits", { credits: 500 })])(
    "loses the rule of $text when it is rewritten",
    (shipped) => {
      expect(customRow({ ...shipped, text: "A friendly whale sings" }, [shipped])).toEqual(
        row("", "A friendly whale sings"),
      );
    },
  );

  it.each([
    ["Single", "1"],
    ["Five suns (5)", "5"],
    ["1d4 + 1", "1d4+1"],
  ])("that says %s gives that many suns", (text, count) => {
    expect(customRow({ ...suns[1], text }, suns).count).toBe(count);
  });

  it("gives the credits that it says, and the item that the referee linked", () => {
    expect(customRow({ ...dagger, text: "2,000 credits" }, [dagger])).toMatchObject({ credits: 2000, links: [] });
    expect(customRow({ ...dagger, text: "Spoon", links: ["Item.spoon"] }, [dagger]).links).toEqual(["Item.spoon"]);
  });

  it("has or lacks its rule as the referee says, whatever its words", () => {
    expect([
      customRow({ ...encounter, text: "Pirates" }, [encounter], true).next,
      customRow(encounter, [encounter], false).next,
    ]).toEqual(["reactions", undefined]);
  });
});
