import { describe, expect, it } from "vitest";
import { parseStatBlocks } from "../../src/rules/index.ts";
import { attacksOf, only, problemsIn, scoresOf } from "./import-support.ts";

describe("a block's name", () => {
  it.each([
    ["# Dust Hound\n\n4 HP, 12 STR", "Dust Hound"],
    ["##### **Hound, Dire (p. 12)**:\n- 4 HP, 12 STR", "Hound, Dire (p. 12)"],
    ['### 12 "Dock" Rats\n4 HP', '12 "Dock" Rats'],
    ["**Dust Hound**\n <br>4 HP, 12 STR", "Dust Hound"],
    ["Dust\u00A0Hound\u200B\n4 HP, 12 STR", "Dust Hound"],
    ["### [Dust Hound](../hound.md)\n4 HP", "Dust Hound"],
    ["**Dust Hound:** 4 HP, 12 STR \\", "Dust Hound"],
    ["Dust Hound - 4 HP, bite (d6)", "Dust Hound"],
    ["Dust Hound 4 HP, 1 Armor, 12 STR", "Dust Hound"],
    ["  - Dust Hound (4 HP, 12 STR, bite (d6))", "Dust Hound"],
    ["| 3 | Hound, Dire | 4 HP, 12 STR, bite (d6) |", "Hound, Dire"],
    ["7. Dust Hound\n4 HP, 12 STR", "7. Dust Hound"],
    ["**Walking Armor** 4 HP, 3 Armor", "Walking Armor"],
    ["**Sentry 2** HP 4, STR 12", "Sentry 2"],
    ["### Unit 734A12\n4 HP, 12 STR", "Unit 734A12"],
    ["## Dust Hound\n\nIt hunts along the dry canals.\n\n4 HP, 12 STR", "Dust Hound"],
    ["### <img src=x onerror=alert(1)> {{x}}\n4 HP", "<img src=x onerror=alert(1)> {{x}}"],
  ])("%j", (text, name) => expect(only(text)).toMatchObject({ name, hp: 4 }));
});

describe("its scores", () => {
  it.each([
    ["4 HP, 1 Armor, 12 STR, 14 DEX, 6 WIL", [4, 1, 12, 14, 6]],
    ["HP 4, Armor: 1, STR 12, DEX 14, WIL 6", [4, 1, 12, 14, 6]],
    ["1 Arm, 4hp, 6 WILL, DEX 14 , 12 STR", [4, 1, 12, 14, 6]],
    ["4HP armor 1 12 STR 14 DEX. 6 CTRL", [4, 1, 12, 14, 6]],
    ["4 PF, 1 Armatura, 12 FOR, 14 DES, 6 VOL", [4, 1, 12, 14, 6]],
    ["4 PS, Nessuna armatura, 12 FOR", [4, 0, 12, 10, 10]],
    ["4 HP, No Armor, 0 WIL", [4, 0, 10, 10, 0]],
    ["4 HP (8 when fed), 1 Armor (scales), 17 CHA", [4, 1, 10, 10, 17]],
    ["4 HP, 5 Armor, 22 STR", [4, 3, 22, 10, 10]],
    ["**HP** 4\n**Armor** 1\n**STR** 12", [4, 1, 12, 10, 10]],
    ["- 4 HP\n- 12 STR\n- Its sting costs 2 DEX.", [4, 0, 12, 10, 10]],
    ["4 HP, 7 STR/DEX/WIL", [4, 0, 7, 7, 7]],
  ])("%j", (line, scores) => {
    const block = only(`### Hound\n${line}`);
    expect([block.type, ...scoresOf(block)]).toEqual(["creature", ...scores]);
  });

  it.each(["|", "\t"])("come from a table's columns, parted by %j", (bar) => {
    const rows = ["Name,HP,Armor,STR,Attack", "Hound,4,-,12,bite (d8)", "Crab,6,2,9,claw (d6)"];
    const { blocks } = parseStatBlocks(rows.map((row) => row.replaceAll(",", bar)).join("\n"));
    expect(blocks.map((block) => [block.name, ...scoresOf(block), ...attacksOf(block)])).toEqual([
      ["Hound", 4, 0, 12, 10, 10, "bite d8"],
      ["Crab", 6, 2, 9, 10, 10, "claw d6"],
    ]);
  });
});

describe("its attacks", () => {
  it.each([
    ["bite(D8), tail (1d6)", ["bite d8", "tail d6"]],
    ["bite (d8) or spit (d4, _blast_) and tail (d6) kick (d4).", ["bite d8", "spit d4!", "tail d6", "kick d4"]],
    ["morso (d8) o sputo (d4 scoppio)", ["morso d8", "sputo d4!"]],
    ["2 hooks (d6 + d6), maw (2d8k), gun (3 x d10)", ["2 hooks d6 d6", "maw d8 d8", "gun d10 d10 d10"]],
    ["pipe, chain or fist (d6)", ["pipe, chain or fist d6"]],
    ["+1 blade (d8), .45 pistol (d6) or e-whip (d4)", ["+1 blade d8", ".45 pistol d6", "e-whip d4"]],
    ["shield, pipe (d6)", ["pipe d6"]],
    ["pipe 1d6, d8 pistol or d10 rifle", ["pipe d6", "pistol d8", "rifle d10"]],
    ["(d12 Gravity Lance, blast)", ["Gravity Lance d12!"]],
    ["prod (d6) or (d8, bulky)", ["prod d6", "prod d8"]],
    ["prod (d6, d12 against robots)", ["prod d6"]],
    ["ion blast (d8)", ["ion blast d8"]],
    ["Spray (Cone) (d8), blast", ["Spray (Cone) d8!"]],
    ["bite (d8, tail (d6)", ["bite d8", "tail d6"]],
    ["bite d8), tail (d6)", ["bite d8", "tail d6"]],
    ["bite (d8", ["bite d8"]],
    ["2 Arm, 2 arm (d6)", ["2 arm d6"]],
    ["howl (stuns for 1d4 rounds), stare (WIL save), nip (1 damage), datapad (Maps, Codes)", []],
    ["bite (d8). Critical damage: loses 1d4 DEX.", ["bite d8"]],
  ])("%j", (line, attacks) => expect(attacksOf(only(`### Hound\n4 HP, 12 STR, ${line}`))).toEqual(attacks));

  it("keep their bonus, their qualities and any other words", () => {
    const block = only(
      "### Hound\n4 HP, fangs (d6 +2, poison, energy, bulky, only at night), stare (tiro salvezza su VOL)",
    );
    expect(block.attacks).toMatchObject([
      { bonus: 2, tags: ["poison"], damageType: "energy", bulky: true, effect: "only at night" },
    ]);
    expect(block.specials).toMatchObject([{ name: "stare", dice: [], save: "wil" }]);
  });

  it.each(["4 HP, *detachment*, bite (d6)", "4 HP, bite (d6) _formazione_", "Detachment, 4 HP, bite (d6)"])(
    "%j is a detachment's",
    (line) =>
      expect(only(`### Pack\n${line}`)).toMatchObject({ name: "Pack", detachment: true, attacks: [{ name: "bite" }] }),
  );

  it.each(["101d6", "d1001", "99999999999999999999d6"])("cannot roll %s", (dice) => {
    const text = `### Hound\n4 HP, 12 STR, bite (${dice})`;
    expect(only(text).attacks).toEqual([]);
    expect(problemsIn(text)).toEqual([["badDice", 2, dice]]);
  });
});

describe("a ship", () => {
  const parts = (text: string) => only(text).parts.map(({ count, key, name }) => `${count} ${key || name}`);

  it("has a size, a hull and its own scores", () => {
    expect(only("### Tug\nGrande, 6 PS, 2 Armatura, 14 INT, 9 MOT, 8 SIS, 11/30 Carico")).toMatchObject({
      type: "starship",
      name: "Tug",
      size: "large",
      hp: 6,
      armor: 2,
      abilities: { int: 14, eng: 9, sys: 8 },
      load: { used: 11, max: 30 },
      attacks: [],
    });
  });

  it("names pack entries in English", () => {
    const text = `### Tug\nSmall, 3 HP, 10 INT/ENG/SYS
- Weapons: 2 turret-mounted rail guns (1d10 damage each), 1 forward-mounted laser cannon, torpedoes.
- Modules: main reactor, odd drive, sick bay and cargo hold, tow cable.`;
    expect(parts(text)).toEqual([
      "2 rail-gun-turret",
      "1 laser-cannon-forward",
      "1 torpedoes",
      "1 main-reactor",
      "1 odd-drive",
      "1 sickbay",
      "1 cargo-bay",
      "1 tow cable",
    ]);
    expect(problemsIn(text)).toEqual([["unknownPart", 4, "tow cable"]]);
  });

  it("and in the Italian book's many ways", () => {
    const text = `### Tug\nMedia, 3 PS, 10 INT, 10 MOT, 10 SIS
- Armi 3 pistole laser montate in avanti.
- Moduli: propulsore dispari, matrice ECM, punto di difesa, ponte di volo, camere di\nstasi, alloggi passeggeri.`;
    expect(parts(text)).toEqual([
      "3 laser-gun-forward",
      "1 odd-drive",
      "1 ecm-array",
      "1 point-defence",
      "1 flight-deck-or-shuttle-bay",
      "1 cryogenic-stasis-chambers",
      "1 passenger-quarters",
    ]);
    expect(parts("### Tug\nMedia, 3 PS, 10 INT, 10 MOT\n- Armi: non fornite.")).toEqual([]);
  });
});

describe("what is ambiguous is named", () => {
  it.each([
    ["4 HP, 5/12 STR", "twoValues", "5/12 STR"],
    ["4 HP, 12 STR, 9 STR", "repeated", "9 STR"],
    ["4 HP, 12 STR, 15 PSY", "unknownScore", "15 PSY"],
    ["4 HP, 5 Armor", "capped", "5 Armor"],
    ["4 HP, coils (d4, ×6)", "times", "coils (×6)"],
    ["4 HP, bite (d6), detachment when swarming", "sometimesDetachment", "detachment when swarming"],
    ["4 HP per head, 12 STR", "unread", "4 HP per head"],
    ["12 STR, 9 DEX, 8 WIL", "noHp", "12 STR, 9 DEX, 8 WIL"],
  ])("%j", (line, kind, text) => expect(problemsIn(`### Hound\n${line}`)).toEqual([[kind, 2, text]]));
});

describe("a page", () => {
  const PAGE = `# Canal beasts

## Dust Hound
4 HP, 1 Armor, 12 STR, 14 DEX, 6 WIL, bite (d8)
- Hunts in packs (2d6).
- Regains 1 HP, 1 STR a day.

See the map on the inside cover.

## Glass Crab
6 HP, 2 Armor, 9 STR, pincers (d6+d6)
- Critical damage: 2 HP, 1 STR lost for good.`;

  it("gives each block its own bullets, and keeps and names the other lines", () => {
    const { blocks, problems } = parseStatBlocks(PAGE);
    expect(blocks.map(({ name, notes }) => [name, notes])).toEqual([
      [
        "Dust Hound",
        ["Canal beasts", "Hunts in packs (2d6).", "Regains 1 HP, 1 STR a day.", "See the map on the inside cover."],
      ],
      ["Glass Crab", []],
    ]);
    expect(blocks[1].attacks[0].effect).toBe("2 HP, 1 STR lost for good.");
    expect(problems).toEqual([
      { kind: "unread", line: 1, text: "Canal beasts", block: 0 },
      { kind: "unread", line: 8, text: "See the map on the inside cover.", block: 0 },
    ]);
  });

  it.each(["\r\n", "\r"])("is the same with %j for line ends", (end) => {
    expect(parseStatBlocks(`\uFEFF${PAGE.replaceAll("\n", end)}`)).toEqual(parseStatBlocks(PAGE));
  });

  it("with no stat block names what it could not read", () => {
    expect(parseStatBlocks("Combat 45, Instinct 30")).toEqual({
      blocks: [],
      problems: [{ kind: "unread", line: 1, text: "Combat 45, Instinct 30", block: null }],
    });
  });
});

describe("text from a PDF", () => {
  const LINE = "8 HP, 1 Armor, 12 STR, 14 DEX, 6 WIL, flame rifle (d8 + d8, blast) or Heavy Tail (3 x d6), detachment";
  const clean = parseStatBlocks(`Cinder Newt\n${LINE}`);

  it("is the same wherever it is wrapped", () => {
    expect(attacksOf(clean.blocks[0])).toEqual(["flame rifle d8 d8!", "Heavy Tail d6 d6 d6"]);
    for (const { index } of LINE.matchAll(/ /g))
      expect(parseStatBlocks(`Cinder Newt\r\n${LINE.slice(0, index)}\r\n${LINE.slice(index + 1)}`)).toEqual(clean);
  });

  it("is the same in a narrow column, with ligatures and broken words", () => {
    const text =
      "Cinder Newt\n8 HP, 1 Ar-\nmor, 12 STR, 14\nDEX, 6 WIL, ﬂame ri\u00AD\nﬂe (d8 +\nd8, blast) or Hea\u00ADvy\nTail (3 x d6),\ndetachment";
    expect(parseStatBlocks(text)).toEqual(clean);
  });

  it("names a page number, and a hyphen that may not belong", () => {
    const paged = `Cinder Newt\n${LINE.replace("flame ", "flame\n\n41\n\f")}`;
    expect(parseStatBlocks(paged).blocks).toEqual(clean.blocks);
    expect(problemsIn(paged)).toEqual([["pageNumber", 4, "41"]]);
    expect(problemsIn("Newt\n4 HP, 9 STR, long-\nrifle (d8)")).toEqual([["brokenWord", 3, "long-rifle"]]);
  });

  it.each([
    "Hound\n4 HP, 12 STR, bite (d8)\nGlass Crab\n6 HP, 9 STR, claw (d6)",
    "Hound 4 HP, 12 STR, bite (d8) Glass Crab 6 HP, 9 STR, claw (d6)",
    "Hound\n4 HP, 12 STR, bite (d8) Glass Crab\n6 HP, 9 STR, claw (d6)",
    "### Hound\n4 HP, 12 STR, bite (d8)### Glass Crab\n6 HP, 9 STR, claw (d6)",
    "Hound\n4 HP, 12 STR, bite (d8)\n• Fears deep water. Glass Crab\n6 HP, 9 STR, claw (d6)",
  ])("parts blocks that have run together: %j", (text) => {
    expect(
      parseStatBlocks(text).blocks.map((block) => [block.name, block.hp, block.abilities.str, ...attacksOf(block)]),
    ).toEqual([
      ["Hound", 4, 12, "bite d8"],
      ["Glass Crab", 6, 9, "claw d6"],
    ]);
  });

  it("says so when the second has lost its name", () => {
    expect(problemsIn("Hound\n4 HP, bite (d8)\n6 HP, claw (d6)")).toEqual([["noName", 3, ""]]);
  });
});

it("takes a weapon's kind from its name, unless its brackets say otherwise", () => {
  const text =
    "Raider: 4 HP, Energy Rifle (3d10), bow (d6), pistola laser (d8), laser sword (d8, kinetic), rifle butt (d4, melee)";
  expect(parseStatBlocks(text).blocks[0]?.attacks.map(({ form, damageType }) => `${form} ${damageType}`)).toEqual([
    "rifle energy",
    "bow kinetic",
    "pistol energy",
    "melee kinetic",
    "melee kinetic",
  ]);
});
