/** Spreadsheets and JSON as people save them. Every input is invented, and each expected value follows from the conversions in the manual. */
import { describe, expect, it } from "vitest";
import { actorOf } from "../../src/formats/stat-blocks/to-actor.ts";
import { parseStatBlocks } from "../../src/rules/index.ts";
import { kinds, only, problemsIn, read } from "./import-support.ts";

describe("a spreadsheet", () => {
  const FOES = ["Mite, Giant | 2 1 6 14 3 | bite d4", "Warden | 9 0 14 8 12 | baton d6, stunner d8!"];
  const ROWS = [
    ["Name", "HP", "Armor", "STR", "DEX", "WIL", "Attacks", "Notes"],
    ["Mite, Giant", "2", "1", "6", "14", "3", "bite (d4)", 'Called "ticks".\nFears light.'],
    ["Warden", "9", "", "14", "8", "12", "baton (d6), stunner (d8, blast)", ""],
  ];
  const saved = (rows: string[][], by: string, always = false) =>
    rows
      .map((row) =>
        row
          .map((cell) => (always || /["\n]/.test(cell) || cell.includes(by) ? `"${cell.replaceAll('"', '""')}"` : cell))
          .join(by),
      )
      .join("\r\n");

  describe.each([",", ";", "\t"])("apart by %j", (by) => {
    it.each([
      ["as it is", saved(ROWS, by)],
      ["with every cell quoted", `\uFEFF${saved(ROWS, by, true)}\r\n`],
      ["under a title", saved([["Foes of deck 9", "", ""], [], ...ROWS], by)],
      ["with empty rows", saved([ROWS[0], ["", "", ""], ROWS[1], [], ROWS[2]], by)],
      [
        "with headings in another case",
        saved([ROWS[0].map((cell) => ` ${cell === "Name" ? "NAME" : cell.toLowerCase()}`), ...ROWS.slice(1)], by),
      ],
      [
        "with its columns in another order",
        saved(
          ROWS.map((row) => row.toReversed()),
          by,
        ),
      ],
    ])("is read %s", (_, text) => {
      expect(read(text)).toEqual(FOES);
      expect(parseStatBlocks(text)).toMatchObject({
        blocks: [{ notes: ['Called "ticks".', "Fears light."] }, { assumed: ["armor"] }],
        problems: [],
      });
    });
  });

  it.each([
    'monster,stats,source\nWarden,"9 HP, 14 STR, 8 DEX, 12 WIL, baton (d6)",Deck 9',
    '"Warden","9 HP, 14 STR, 8 DEX, 12 WIL, baton (d6)","Patrols at night."',
    "Nome;PF;FOR;DES;VOL;Attacco;Danno\nWarden;9;14;8;12;baton;d6",
    "id,Name,Max HP,Strength,Dexterity,Willpower,Attack 1,Damage 1\n1,Warden,9.0,14,8,12,baton,1d6",
  ])("is read from %j", (text) => expect(read(text)).toEqual(["Warden | 9 0 14 8 12 | baton d6"]));

  it("converts another game's columns", () => {
    expect(read("Name,HD,AC,Attacks,Damage,Morale\nOwl,3,7,beak,1d8,9")).toEqual(["Owl | 3 1 10 10 9 | beak d8"]);
    expect(read("Name,STR,DEX,END,INT,EDU,SOC\nInes,9,6,10,7,8,4")).toEqual(["Ines | 5 0 19 12 11 | "]);
  });

  it("names the row of a cell that is no score, and a row that has none", () => {
    expect(problemsIn("Name,HP,STR,DEX\nMite,2,lots,9\nTo do,,,\nTotal,2,0,9")).toEqual([
      ["unread", 2, "STR lots"],
      ["badRow", 3, "To do"],
      ["badRow", 4, "Total, 2, 0, 9"],
    ]);
  });

  it("is refused at once past the limit", () => {
    expect(kinds(`Name,HP,STR\n${"Mite,2,6\n".repeat(2001)}`)).toEqual(["tooMany"]);
  });
});

describe("a character as JSON", () => {
  const armorOf = (text: string) =>
    actorOf(only(text), { part: () => undefined, named: () => undefined })
      .items.filter(({ system }) => system.location === "body")
      .map(({ name, system }) => [name, system.armor]);

  it("comes from Kettlewright at their maxima, with what they carry", () => {
    const items = [
      { name: "Long Axe", location: 0, tags: ["bulky", "d10"] },
      { name: "Twin Knives", location: 0, tags: ["d6 + d6"] },
      { name: "Padded Coat", location: 0, tags: ["1 Armor"] },
      { name: "Spare Helm", location: 1, tags: ["1 Armor"] },
      { name: "Lamp Oil", location: 0, tags: ["uses"], uses: 3 },
    ];
    const text = JSON.stringify({
      name: "Bram",
      background: "Ferrier",
      hp: 1,
      hp_max: 4,
      strength: 7,
      strength_max: 12,
      dexterity_max: 9,
      willpower_max: 15,
      armor: "1",
      gold: 8,
      items,
    });
    expect(read(text)).toEqual(["Bram | 4 1 12 9 15 | Long Axe d10, Twin Knives d6 d6"]);
    expect(only(text)).toMatchObject({
      type: "character",
      credits: 8,
      background: "Ferrier",
      things: [{}, {}, { made: { uses: 3 } }],
    });
    expect(armorOf(text)).toEqual([["Padded Coat", 1]]);
  });

  it.each([
    [3, [["Armor", 3]]],
    ["0", []],
    [null, [["Coat", 1]]],
  ])("has the armor that Air Bladder's override of %j says", (armorOverride, worn) => {
    const items = [{ name: "Coat", system: { armor: 1, equipped: true } }];
    const system = { hp: { max: 4 }, abilities: { STR: { max: 9 } }, armorOverride };
    expect(armorOf(JSON.stringify({ name: "Bram", type: "character", system, items }))).toEqual(worn);
  });
});
