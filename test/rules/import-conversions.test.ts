import { describe, expect, it } from "vitest";
import { actorOf, fromCairnActor, parseStatBlocks, quickNpc, SWITCH_NAMES, switched } from "../../src/rules/index.ts";
import { attacksOf, only, problemsIn, scoresOf } from "./import-support.ts";

describe("Traveller", () => {
  it.each([
    ["Ida Voss\t8A5947\tAge 34\nScout (3 terms)\nPilot-2, Jack of All Trades-1", "Ida Voss", [3, 0, 13, 20, 16]],
    ["> Ida Voss  8A5947  Età 34\n> Tessuto, Pistola", "Ida Voss", [3, 2, 13, 20, 16]],
    ["Jack Orr 777777\nBattle dress", "Jack Orr", [4, 3, 14, 14, 14]],
    ["## Deckhand\nUPP 656565\nJack, cutlass", "Deckhand", [3, 1, 12, 10, 10]],
    ["4C2B63-9", "", [1, 0, 6, 24, 14]],
    ["STR 9, DEX 6, END 7, INT 5,\nEDU 12, and SOC 3", "", [4, 0, 16, 12, 8]],
  ])("%j", (text, name, scores) => {
    const block = only(text);
    expect([block.name, ...scoresOf(block)]).toEqual([name, ...scores]);
  });

  it("reads an animal, whose digits go past F and skip I", () => {
    const block = only("| 5 | 1d6 | 800kg | Pouncer (C) | W 9m | J7K134 | Teeth (2d6), stinger (1d6) | Scales (4) |");
    expect(block.source).toMatchObject({
      kind: "Pouncer",
      characteristics: { str: 18, dex: 7, end: 19, int: 1, instinct: 3, pack: 4 },
    });
    expect([...scoresOf(block), ...attacksOf(block)]).toEqual([10, 0, 37, 14, 5, "Teeth d6 d6", "stinger d6"]);
  });

  it.each(["Reward: 125500", "HUNTER", "It weighs 5000KG", "Cr 250000"])("does not take %j for a profile", (text) => {
    expect(parseStatBlocks(text).blocks).toEqual([]);
  });
});

describe("OSR", () => {
  it.each([
    ["**AC** 5 [14], **HD** 3+1* (14hp), **Att** 1 × gore (1d8), **ML** 9", [3, 2, 10, 10, 9, "gore d8"]],
    [
      "Armor Class: 13 (11)\nHit Dice: 1-1\nNo. of Attacks: 1 dagger\nDamage: 1d4\nMorale: 6",
      [4, 1, 10, 10, 6, "dagger d6"],
    ],
    [
      "| Armor Class | 9 [10] |\n|---|---|\n| Hit Dice | ½ (2hp) |\n| Attacks | 1 × bite (1d3) |",
      [1, 0, 10, 10, 10, "bite d3"],
    ],
    ["_DV 6, Armatura 17, Morale 12, Attacco: +5 d10 pf (coda)_", [6, 3, 10, 10, 12, "coda d10"]],
    ["AC 7, HD 2, Att None, ML 7", [2, 1, 10, 10, 7]],
  ])("%j", (text, expected) => {
    const block = only(`## Marsh Ox\n${text}`);
    expect([block.name, ...scoresOf(block), ...attacksOf(block)]).toEqual(["Marsh Ox", ...expected]);
  });

  it("gives armor 1, 2 and 3 from AC 12, 14 and 16, or 7, 5 and 3", () => {
    const armorAt = (ac: number) => only(`Ox: AC ${ac}, HD 2`).armor;
    expect([11, 12, 13, 14, 15, 16, 25].map(armorAt)).toEqual([0, 1, 1, 2, 2, 3, 3]);
    expect([8, 7, 6, 5, 4, 3, -2].map(armorAt)).toEqual([0, 1, 1, 2, 2, 3, 3]);
  });

  it("shares a page with other games", () => {
    const { blocks } = parseStatBlocks(
      "Ox\nAC 7, HD 2\nElk\nAC 8, HD 3\nIda Voss 8A5947 Age 34\n## Hound\n4 HP, 1 Armor",
    );
    expect(blocks.map(({ name, hp }) => `${name} ${hp}`)).toEqual(["Ox 2", "Elk 3", "Ida Voss 3", "Hound 4"]);
  });
});

describe("a quick NPC", () => {
  it("is the blank creature, whose switches give 15 or 5", () => {
    const npc = quickNpc();
    expect([...scoresOf(npc), npc.attacks[0].dice]).toEqual([3, 0, 10, 10, 10, ["d6"]]);
    expect(SWITCH_NAMES.map((name) => Object.values(switched(npc, name)).join())).toEqual([
      "15,10,10",
      "5,10,10",
      "10,15,10",
      "10,5,10",
      "10,10,15",
      "10,10,5",
    ]);
    expect(switched({ ...npc, abilities: switched(npc, "brave") }, "brave").wil).toBe(10);
  });
});

describe.each(["system", "data"])("a Cairn actor, with its fields under %s", (layout) => {
  const item = (name: string, fields: object) => ({ name, type: "item", [layout]: fields });
  const pool = (value: number, max: number) => ({ value, max });
  const actor = (type: string, fields = {}) => ({
    name: "Reed Warden",
    type,
    [layout]: {
      hp: pool(1, 5),
      abilities: { STR: pool(3, 13), DEX: pool(9, 9), WIL: pool(11, 11) },
      armor: null,
      ...fields,
    },
    items: [
      item("Sickles*", { damageFormula: "2d6k", criticalDamage: "<p>A cut &amp; a half</p>" }),
      item("Pollen", { damageFormula: "1d4", blast: true, weightless: true }),
      item("Bark Coat", { armor: "1", equipped: true, bulky: true }),
      item("Buckler", { armor: 1, equipped: true }),
      item("Spare Helm", { armor: 1, equipped: false }),
      item("Torch", { quantity: 2, uses: pool(3, 3) }),
    ],
  });

  it("has its maxima, the armor that it wears, and its attacks", () => {
    const block = fromCairnActor(actor("npc", { description: "<p>Rustles.</p><p>Waits.</p>" }))!;
    expect([...scoresOf(block), ...attacksOf(block)]).toEqual([5, 2, 13, 9, 11, "Sickles d6 d6", "Pollen d4!"]);
    expect(block).toMatchObject({ type: "creature", name: "Reed Warden", notes: ["Rustles.", "Waits."] });
    expect(block.attacks[0].effect).toBe("A cut & a half");
    expect(fromCairnActor(JSON.stringify(actor("npc", { armor: 3 })))?.armor).toBe(3);
  });

  it("as a character keeps its items, slots, gold and background", () => {
    const block = fromCairnActor(actor("character", { gold: 14, background: "Herbalist" }))!;
    expect(actorOf(block, { part: () => undefined, named: () => undefined })).toMatchObject({
      type: "character",
      system: { credits: 14, traits: { background: "Herbalist" } },
      items: [
        { name: "Sickles", type: "weapon", system: { damage: "2d6", slots: 1, location: "hands" } },
        { name: "Pollen", type: "weapon", system: { damage: "d4", tags: ["blast"] } },
        { name: "Bark Coat", type: "armor", system: { armor: 1, bonusArmor: false, slots: 2, location: "body" } },
        { name: "Buckler", type: "armor", system: { armor: 1, bonusArmor: true, location: "body" } },
        { name: "Spare Helm", type: "armor", system: { location: "pack" } },
        { name: "Torch", type: "gear", system: { quantity: 2, uses: { value: 3, max: 3 } } },
      ],
    });
  });

  it("is read from a list or from lines, and what is no actor is named", () => {
    const rows = [actor("npc"), item("Rope", {}), actor("npc")];
    for (const text of [
      JSON.stringify(rows, null, 2),
      rows.map((row) => JSON.stringify(row)).join("\n"),
      `\`\`\`json\n${JSON.stringify(rows)}\n\`\`\``,
    ]) {
      expect(parseStatBlocks(text).blocks).toHaveLength(2);
      expect(problemsIn(text)).toEqual([["notAnActor", 0, "Rope"]]);
    }
    expect(problemsIn(JSON.stringify(actor("npc")).slice(0, -9))).toEqual([["badJson", 0, ""]]);
  });
});
