import { describe, expect, it } from "vitest";
import { parseFormula, totalsOf } from "../../src/rules/dice/formula.ts";
import { assemblePacks } from "../../tools/build/packs/assemble.ts";
import { idOf } from "../../tools/build/packs/ids.ts";
import { checkCoverage, type Range } from "../../tools/build/packs/totals.ts";
import { edit, smallProject, write } from "./fixture.ts";

const FILE = "packs/rolls/loot.yaml";
const LOOT = `entries:
  - key: loot
    name: { en: Loot, it: Bottino }
    icon: coins
    formula: 2d6
    description: { en: Roll after a fight., it: Tira dopo uno scontro. }
    rows:
      - { roll: 2-5, en: Old Sword, it: Vecchia spada, item: arms/sword }
      - { roll: 6-8, en: A blade, it: Una lama, suggested: [arms/sword] }
      - { roll: 9-11, name: K'Tal, credits: 5 }
      - { roll: 12, key: again, en: More, it: Altro, next: loot }`;

function project(): string {
  const root = smallProject();
  edit(root, "packs/catalog.yaml", "packs:", "packs:\n  rolls: { type: RollTable, label: { en: Rolls, it: Tiri } }");
  write(root, FILE, LOOT);
  return root;
}

describe("a valid table", () => {
  it("has English keys, ids from its rolls, and links that stay in the language", async () => {
    const { packs } = await assemblePacks(project());
    const [id, first] = [idOf("rolls/loot"), idOf("rolls/loot/2")];
    const sword = `Compendium.plerion.arms-it.Item.${idOf("arms/sword")}`;
    expect(packs.find(({ name }) => name === "rolls-it")?.documents).toMatchObject([
      {
        _key: `!tables!${id}`,
        name: "Bottino",
        flags: { plerion: { key: "loot" } },
        results: [
          { _key: `!tables.results!${id}.${first}`, type: "document", documentUuid: sword, range: [2, 5] },
          { type: "text", name: "Una lama", flags: { plerion: { key: "a-blade", suggested: [sword] } } },
          { name: "K'Tal", description: "", flags: { plerion: { key: "ktal", credits: 5 } } },
          {
            description: `<p>Poi tira su @UUID[Compendium.plerion.rolls-it.RollTable.${id}]{Bottino}.</p>`,
            flags: { plerion: { key: "again", next: "loot" } },
          },
        ],
      },
    ]);
  });
});

describe("a d66", () => {
  const D66 = "1d6*10+1d6";
  const rows = [1, 2, 3, 4, 5, 6].map((tens): Range => [tens * 10 + 1, tens * 10 + 6]);

  it("needs no row for the numbers between its tens", () => {
    expect(totalsOf(parseFormula(D66)!)).toHaveLength(36);
    expect(() => checkCoverage(D66, rows)).not.toThrow();
  });

  it("needs one for each of its totals, and refuses one for any other", () => {
    expect(() => checkCoverage(D66, rows.with(1, [22, 26]))).toThrow("gap: no row for 21");
    expect(() => checkCoverage(D66, [...rows, [17, 17]])).toThrow("cannot roll 17");
  });
});

describe("the build names the file and the table of", () => {
  it.each([
    ["a gap", "roll: 6-8", "roll: 8", "gap: no row for 6, 7"],
    ["a gap at the end", "2d6", "1d6+1d8", "gap: no row for 13, 14"],
    ["an overlap", "roll: 6-8", "roll: 5-8", "overlap: more than one row for 5"],
    ["a roll that cannot come up", "roll: 2-5", "roll: 1-5", "2d6 cannot roll 1"],
    ["a falling range", "roll: 6-8", "roll: 8-6", "row 2: roll must be"],
    ["a row with no roll", "roll: 6-8, ", "", "row 2: roll must be"],
    ["a formula that it cannot read", "2d6", "2d6kh", "formula must be a sum of dice"],
    ["a formula with no dice", "2d6", '"7"', "formula must be a sum of dice"],
    ["a d66, which is one die of 66 faces", "2d6", "d66", "gap: no row for 1, 13, 14"],
    ["a broken next", "next: loot", "next: junk", 'row 4: broken link: there is no entry "rolls/junk"'],
    ["a broken item", "item: arms/sword", "item: arms/axe", "row 1: broken link"],
    ["a broken suggestion", "[arms/sword]", "[arms/axe]", "row 2: broken link"],
    ["an actor given as an item", "item: arms/sword", "item: foes/bug", 'row 1: "foes/bug" is not an item'],
    ["a row with no Italian", ", it: Una lama", "", 'row 2: missing translation: the row has no "it"'],
    ["a row with no English", "en: A blade, ", "", 'row 2: missing translation: the row has no "en"'],
    ["an untranslated description", ", it: Tira dopo uno scontro.", "", "missing translation: description"],
    ["a row with two texts", "name: K'Tal", "name: K'Tal, it: Tal", "row 3: a row has either"],
    ["an unknown field", "credits: 5", "coins: 5", 'row 3: unknown key "coins"'],
    ["a field of the wrong type", "credits: 5", "credits: lots", "row 3: credits must be a whole number"],
  ])("%s", async (_fault, from, to, message) => {
    const root = project();
    edit(root, FILE, from, to);
    await expect(assemblePacks(root)).rejects.toThrow(`${FILE}: loot: ${message}`);
  });
});
