import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { between, holds, upTo } from "./support.ts";

const SPECIES = ["human", "transhuman", "humanoid", "feline"];
const WEAPONS = ["knife", "club"].map((key) => rules.entry({ key, text: key, link: `Item.${key}` }));

const tableOf = (key: string, keys: string[], facts = {}): rules.Table => ({
  key,
  name: key,
  formula: `1d${keys.length}`,
  rows: keys.map((each, index) => ({ range: [index + 1, index + 1], key: each, text: each, links: [], ...facts })),
});
const standIn = (key) => tableOf(key, key === "species" ? SPECIES : upTo(20).map((row) => `${key} ${row}`));
const TABLES = new Map(rules.CREATION_TABLES.map((key) => [key, standIn(key)]));

/** A table that CREATION_TABLES does not list is not there, and fails the test. */
function drafting(seed, wishes: Partial<rules.Wishes> = {}, ...custom: rules.Table[]) {
  const tables = (key) => custom.find((table) => table.key === key) ?? TABLES.get(key)!;
  return rules.draftSpacer({ ...rules.wishesFor(seed), ...wishes }, tables, WEAPONS);
}
const draft = (...given: Parameters<typeof drafting>) => drafting(...given).draft as Record<string, rules.Entry>;
const numbers = (fields: Record<string, number>) =>
  Object.fromEntries(Object.entries(fields).map(([field, number]) => [field, rules.entry({ number })]));
const psion = (wil, fixed = {}) => ({ fixed: { ...numbers({ wil, awakening: 1 }), ...fixed } });
const talentsIn = (made): string[] =>
  Object.keys(made).flatMap((field) => (field.startsWith("psionic") ? made[field].text : []));
const without = (made, fields: RegExp) => Object.entries(made).filter(([field]) => !fields.test(field));
const GEAR = ["armor", "weapon", "tech", "gear"];
const seeds = fc.oneof(fc.nat(), fc.string());

describe("a draft", () => {
  it("repeats for its seed, and differs for another", () => {
    holds(
      fc.property(seeds, fc.constantFrom(...rules.SPACER_KINDS), (seed, kind) => {
        const made = draft(seed, { kind });
        expect(draft(seed, { kind })).toEqual(made);
        expect(draft(`${seed}!`, { kind })).not.toEqual(made);
      }),
    );
  });

  it.each([
    ["str", "character", 3, 6, (sum) => sum],
    ["dex", "character", 3, 6, (sum) => sum],
    ["wil", "character", 3, 6, (sum) => sum],
    ["hp", "character", 1, 6, (sum) => sum],
    ["age", "character", 2, 20, (sum) => sum + 10],
    ["credits", "character", 3, 6, (sum) => sum * 100],
    ["wage", "assistant", 1, 3, (sum) => sum],
  ] as const)("rolls %s for the %s on %id%i", (field, kind, count, faces, total) => {
    const rolled = upTo(100).map((seed) => draft(seed, { kind })[field]);
    for (const { results, number } of rolled) {
      expect([results.length, number]).toEqual([count, total(results.reduce((a, b) => a + b))]);
    }
    expect(new Set(rolled.flatMap(({ results }) => results))).toEqual(new Set(upTo(faces)));
  });

  it("gives only aliens a species ability and an alien's name", () => {
    const met = new Set<string>();
    holds(
      fc.property(seeds, (seed) => {
        const made = draft(seed);
        const origin = ["human", "transhuman"].includes(made.species.key) ? "human" : "alien";
        met.add(`${made.species.key} ${made.gender.key}`);
        expect("speciesAbility" in made).toBe(origin === "alien");
        expect(rules.nameIn(made)).toMatch(
          new RegExp(`^${origin}-${made.gender.key}-names \\d+ ${origin}-surnames \\d+$`),
        );
      }),
    );
    expect(met.size).toBe(12);
  });

  it("drops a locked species ability when the species becomes human", () => {
    const fixed = { species: rules.entry({ key: "human" }), speciesAbility: rules.entry({ text: "Venomous" }) };
    expect(draft(1, { fixed })).not.toHaveProperty("speciesAbility");
  });

  it("rolls gear unless an archetype replaces it, which changes nothing else", () => {
    const rolled = draft(1);
    expect(GEAR.map((field) => rolled[field].key.split(" ")[0])).toEqual(GEAR.map((field) => `starting-${field}`));
    expect(Object.entries(draft(1, { archetype: true }))).toEqual(without(rolled, /^(armor|weapon|tech|gear)$/));
  });

  it("adds the credits that gear gives", () => {
    const purse = tableOf("starting-gear", ["500-credits"], { credits: 500 });
    expect(rules.creditsIn(draft(1, { fixed: numbers({ credits: 700 }) }, purse))).toBe(1200);
  });

  it("gives any one of the things that a row suggests, and offers each once", () => {
    const blades = tableOf("starting-weapon", ["blade", "edge"], { links: ["Item.a", "Item.b"] });
    expect(new Set(upTo(20).map((seed) => draft(seed, {}, blades).weapon.link))).toEqual(new Set(["Item.a", "Item.b"]));
    expect(drafting(1, {}, blades).options.weapon?.map(({ link }) => link)).toEqual(["Item.a", "Item.b"]);
  });

  it.each(["assistant", "npc"] as const)("gives an %s a simple weapon, and neither gear nor psionics", (kind) => {
    const made = draft(1, { kind, ...psion(18) });
    expect(["knife", "club"]).toContain(made.simpleWeapon.key);
    expect([...GEAR, "psionic1", "wage", "credits"].filter((field) => field in made)).toEqual([
      kind === "npc" ? "credits" : "wage",
    ]);
  });
});

describe("changing a draft", () => {
  const DEPENDENTS = { wil: "awakening|psionic.*", species: "speciesAbility|firstName|surname", gender: "firstName" };

  it("by a reroll changes that field, and none that does not follow from it", () => {
    const fields = Object.keys(draft(1)).filter((field) => !/^(psionic|awakening|speciesAbility)/.test(field));
    const changed = new Set<string>();
    holds(
      fc.property(seeds, fc.constantFrom(...fields), between(1, 5), (seed, field, times) => {
        const [before, after] = [draft(seed), draft(seed, { rerolls: { [field]: times } })];
        const affected = new RegExp(`^(${field}|${DEPENDENTS[field] ?? field})$`);
        expect(without(after, affected)).toEqual(without(before, affected));
        if (String(after[field].results) !== String(before[field].results)) changed.add(field);
      }),
    );
    expect(changed).toEqual(new Set(fields));
  });

  it("keeps a fixed field through a reroll", () => {
    const vice = rules.entry({ text: "Karaoke" });
    expect(draft(1, { fixed: { vice }, rerolls: { vice: 2 } }).vice).toEqual(vice);
  });

  it("swaps two scores as Aniet does, and awakens on the WIL that results", () => {
    const fixed = numbers({ str: 12, dex: 9, wil: 13, awakening: 1 });
    const scores = (made) => [made.str.number, made.dex.number, made.wil.number, talentsIn(made).length];
    expect(scores(draft(1, { fixed, swap: ["str", "dex"] }))).toEqual([9, 12, 13, 4]);
    expect(scores(draft(1, { fixed, swap: ["str", "wil"] }))).toEqual([13, 9, 12, 0]);
  });

  it("swaps the rolls without rerolling them", () => {
    const { str, dex, wil } = draft(1);
    expect(draft(1, { swap: ["dex", "wil"] })).toMatchObject({ str, dex: wil, wil: dex });
  });
});

describe("a draft's talents", () => {
  it("are distinct, and a third of WIL above 12 on a passed save", () => {
    holds(
      fc.property(seeds, between(10, 18), (seed, wil) => {
        const made = draft(seed, { fixed: numbers({ wil }) });
        expect("awakening" in made).toBe(wil > 12);
        const count = wil > 12 && made.awakening.number <= wil ? Math.floor(wil / 3) : 0;
        expect([talentsIn(made).length, new Set(talentsIn(made)).size]).toEqual([count, count]);
      }),
    );
  });

  it("stay distinct whatever is picked or rerolled, and include every pick", () => {
    const fields = fc.constantFrom(...upTo(6).map((index) => `psionic${index}`));
    const picks = between(1, 4).map((row) => rules.entry({ text: `psionic-talents ${row}` }));
    holds(
      fc.property(seeds, fc.dictionary(fields, picks), fc.dictionary(fields, between(0, 3)), (seed, fixed, rerolls) => {
        const talents = talentsIn(draft(seed, { ...psion(18, fixed), rerolls }));
        expect(new Set(talents).size).toBe(6);
        expect(talents).toEqual(expect.arrayContaining(Object.values(fixed).map(({ text }) => text)));
      }),
    );
  });

  it("are no more than a customised table holds, however it is weighted", () => {
    const few = { ...tableOf("psionic-talents", ["a", "b", "c"]), formula: "1d1" };
    expect(talentsIn(draft(1, psion(18), few)).sort()).toEqual(["a", "b", "c"]);
  });
});
