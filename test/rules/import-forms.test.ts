/** Forms that real files have. Every input is invented, and each expected value follows from the conversions in the manual. */
import { describe, expect, it } from "vitest";
import { kinds, only, read } from "./import-support.ts";

describe("an old-school block", () => {
  it.each([
    [
      "an unknown row in its middle",
      "Vent Leech\nArmor Class: 6\nHit Dice: 2\nDiet: Coolant\nSpecial: Drains 1 HD on a hit\nDamage: 1d6 sucker\nMorale: 7",
      "Vent Leech | 2 1 10 10 7 | sucker d6",
    ],
    [
      "rows apart by blank lines",
      "## Vent Leech\n\n**Armor Class:** 6\n\n**Hit Dice:** 2\n\n**Saving Throw:** 16\n\n**Special:** None\n\n**Attacks:** Sucker (1d6)\n\n**Morale:** 7",
      "Vent Leech | 2 1 10 10 7 | Sucker d6",
    ],
    [
      "a table with unknown rows",
      "### Vent Leech\n| | |\n|---|---|\n| Armor Class | 6 |\n| Size | Small |\n| Hit Dice | 2 |\n| Attacks | 1 (sucker) |\n| Damage | 1d6 |\n| Morale | 7 |",
      "Vent Leech | 2 1 10 10 7 | sucker d6",
    ],
    [
      "an attack bonus",
      "Rust Moth\nArmor Class: 13\nHit Dice: 1\nAttack Bonus: +1\nAttacks: proboscis\nDamage: 1d4\nMorale: 5",
      "Rust Moth | 1 1 10 10 5 | proboscis d4",
    ],
    [
      "an attack bonus and no name",
      "Rust Moth\nAC: 13\nHD: 1\nAttack bonus: +1\nDamage: 1d4",
      "Rust Moth | 1 1 10 10 10 |  d4",
    ],
    [
      "special attacks before its attacks",
      "Rust Moth\nAC: 13\nHD: 1\nSpecial Attacks: Corrosion\nNo. of Attacks: 1\nDamage/Attack: 2-8",
      "Rust Moth | 1 1 10 10 10 |  d4 d4",
    ],
    [
      "rows above its first number",
      "Dune Crawler\nClimate/Terrain: Desert\nAlignment: Chaotic\nSwim: 20' (5')\nArmor Class: 3\nHit Dice: 6\nAttacks: 1 (mandibles)\nDamage: 2d6\nMorale: 10",
      "Dune Crawler | 6 3 10 10 10 | mandibles d6 d6",
    ],
    ["a name in a row", "Name: Dune Crawler\nSize: Large\nAC: 3\nHD: 6", "Dune Crawler | 6 3 10 10 10 | "],
    [
      "damages apart by slashes",
      "Hull Owl\nArmor Class: 7\nHit Dice: 3\nAttacks: 4 (2 talons, beak, tail)\nDamage: 1d3/1d3/1d8/1d6",
      "Hull Owl | 3 1 10 10 10 | 2 talons d3, beak d8, tail d6",
    ],
    [
      "one damage for each name",
      "Hull Owl\nArmor Class: 7\nHit Dice: 3\nAttacks: 2 talons / 1 beak\nDamage: 1d3 / 1d8",
      "Hull Owl | 3 1 10 10 10 | 2 talons d3, beak d8",
    ],
    [
      "labels in any case",
      "Bilge Toad\nARMOR CLASS: 8\nhit dice: 2\nattacks: tongue\nDAMAGE: 1d4\nmorale: 6",
      "Bilge Toad | 2 0 10 10 6 | tongue d4",
    ],
    [
      "such labels with no colon",
      "Bilge Toad\nArmour class 5 [14]\nHit dice 2\nAttacks 1 × tongue (1d4)\nMorale 6",
      "Bilge Toad | 2 2 10 10 6 | tongue d4",
    ],
    [
      "counted attacks",
      "Scrap Ape: AC 6 [13], HD 4, Att 2 × claw (1d3), 1 × bite (1d6), ML 8",
      "Scrap Ape | 4 1 10 10 8 | claw d3, bite d6",
    ],
    [
      "fields before the first that we know",
      "Cinder Imp (3): Init -1; Atk claw +2 melee (1d4) or ember +1 missile fire (1d6); AC 9; HD 2d10+2; MV 20'; Act 1d20; SV Fort +1, Ref +2, Will +0; AL C.",
      "Cinder Imp (3) | 2 0 10 10 10 | claw d4, ember d6",
    ],
    ["an unknown field after its name", "Cinder Imp: Size S; AC 15; HD 2", "Cinder Imp | 2 2 10 10 10 | "],
    [
      "Shadowdark's line",
      "### SUMP OGRE\n*It smells before it is seen.*\n\n**AC** 7, **HP** 22, **ATK** 2 fist +4 (1d8 + grab) and 1 spit (far) +1 (1d4), **MV** near (swim), **S** +4, **D** -2, **C** +2, **I** -2, **W** -1, **Ch** -3, **AL** C, **LV** 5\n\n**Grab.** DC 12 STR or held.",
      "SUMP OGRE | 5 0 10 10 10 | 2 fist d8, spit d4",
    ],
    [
      "that line as plain, wrapped text",
      "TOLL GUARD\nA bored sentry in a dented\nbreastplate.\nAC 16 (plate + shield), HP 9, ATK 1\nlongsword +2 (1d8), MV near, S +1,\nD +0, C +1, I +0, W +0, Ch +0, AL L,\nLV 2",
      "TOLL GUARD | 4 3 10 10 10 | longsword d8",
    ],
    [
      "a level and armour",
      "## Glass Heron\n| Level: 2 | Armour: 14 |\n|---|---|\n| Morale: 4 | Appearing: d4 |\n\nAttacks: Beak (d8) / Wing (d4)",
      "Glass Heron | 2 2 10 10 4 | Beak d8, Wing d4",
    ],
    [
      "those as a table's columns",
      "## Glass Heron\n| Level | Armour | Morale |\n|---|---|---|\n| 2 | 14 | 4 |\n\nAttacks: Beak (d8)",
      "Glass Heron | 2 2 10 10 4 | Beak d8",
    ],
  ])("is read with %s", (_, text, expected) => expect(read(text)).toEqual([expected]));

  it("ends where the next begins", () => {
    const block = (name: string, hd: number) =>
      `${name}\nNo. Enc.: 1d6\nAlignment: Neutral\nArmor Class: 7\nHit Dice: ${hd}\nDamage: 1d6 bite\nHoard Class: None`;
    expect(read(`${block("First", 1)}\n\n${block("Second", 2)}`)).toEqual([
      "First | 1 1 10 10 10 | bite d6",
      "Second | 2 1 10 10 10 | bite d6",
    ]);
  });

  it("says so when names and damages do not pair off", () => {
    expect(kinds("Owl\nAC: 7\nHD: 3\nAttacks: beak, tail\nDamage: 1d3/1d8/1d6/1d4")).toEqual(["pairedAttacks"]);
  });
});

describe("a Traveller character", () => {
  it.each(["Jack-o-T-2", "Jack-O-Trades 1", "Jack of all Trades-1", "Jack o' Trades-0", "Jack-of-All-Trades-1"])(
    "wears no jack for the skill %s",
    (skill) => {
      expect(only(`Scout Bel Anso 777777 Age 26\nSkills: Pilot-1, ${skill}`).armor).toBe(0);
    },
  );

  it("still wears one that is among their things", () => {
    expect(only("Scout Bel Anso 777777 Age 26\nSkills: Jack-o-T-1\nJack, blade").armor).toBe(1);
  });

  it.each([
    [
      "Retired Navy Rear Admiral Baron Teodor van der Haal 689AAC Age 54",
      "Retired Navy Rear Admiral Baron Teodor van der Haal | 5 0 15 16 22 | ",
    ],
    [
      "Marine Force Commander Sir Anders Okoro Vey 986757\n4 terms Cr2,000",
      "Marine Force Commander Sir Anders Okoro Vey | 3 0 15 16 14 | ",
    ],
    [
      "# Ines Kade\n| Str | Dex | End | Int | Edu | Soc |\n|--|--|--|--|--|--|\n| 9 (+1) | 6 (+0) | A | 7 | 8 | 4 |\n| +1 | +0 | +1 | +0 | +0 | -1 |",
      "Ines Kade | 5 0 19 12 11 | ",
    ],
    [
      "Ines Kade\nStrength\tDexterity\tEndurance\tIntellect\tEducation\tSocial\n9\t6\t10\t7\t8\t4",
      "Ines Kade | 5 0 19 12 11 | ",
    ],
    [
      "## Ines Kade\n| STR | 9 |\n| DEX | 6 |\n| END | 10 |\n| INT | 7 |\n| EDU | 8 |\n| SOC | 4 |",
      "Ines Kade | 5 0 19 12 11 | ",
    ],
  ])("is read from %j", (text, expected) => expect(read(text)).toEqual([expected]));
});

describe("a block of Cairn's family", () => {
  const HUSK = "Husk | 5 0 11 8 13 | grasp d6";
  const husk = (rest: string) => `### Husk\n5 HP, 11 STR, 8 DEX, 13 WIL, grasp (d6)${rest}`;

  it.each([
    ", INS 0/1d4",
    ", INS 1d4/1d10",
    "\nINS 1/1d8",
    ". SAN loss: 1/d6",
    ", 1/1d6 INS",
    ", INS (1/1d6)",
    ", STAB 0/1d6",
  ])("takes %j for no attack", (cost) => {
    expect(read(husk(cost))).toEqual([HUSK]);
  });

  it.each([
    "\n- Sheds spore pups (1 HP, 4 STR, 12 DEX, 3 WIL, nip d4) when it is struck.",
    "\n- Spore pups (1 HP, 4 STR, 12 DEX, 3 WIL, nip (d4))",
    "\n- **Brood**: sheds two pups with 1 HP, 4 STR, 12 DEX, 3 WIL each.",
    "\n\nWhen it is struck it sheds a pup (1 HP, 4 STR, 12 DEX, 3 WIL).",
  ])("keeps the scores in %j as a note, and says so", (note) => {
    expect(read(husk(note))).toEqual([HUSK]);
    expect(kinds(husk(note))).toContain("scoresInNote");
  });

  it("still reads a list of foes, and one after a heading", () => {
    expect(read("- Pup (1 HP, 4 STR, nip d4)\n- Dam (6 HP, 9 STR, bite d6)")).toHaveLength(2);
    expect(read(husk("\n\n## The cellar\nIn the far corner sleeps a dog (3 HP, 9 STR, 12 DEX, 5 WIL)."))).toHaveLength(
      2,
    );
  });

  it.each(["### Wisp\nPower 3, Guard 12\nAttacks: Spark (d10)", "Wisp\nPower: 3\nAttacks: Spark (d10)"])(
    "takes no attack from the unread block %j",
    (other) => {
      expect(read(husk(`\n\n${other}`))).toEqual([HUSK]);
      expect(kinds(husk(`\n\n${other}`))).toContain("unread");
    },
  );

  it.each([
    "## Stoat Gang\n*Warband scale*\n\n9hp, STR 12, DEX 13, WIL 8\nAttacks: d8 pikes",
    "Stoat Gang\nWarband scale\n9hp, STR 12, DEX 13, WIL 8\nAttacks: d8 pikes",
    "## Stoat Gang\nWarband scale, 9hp, STR 12, DEX 13, WIL 8\nAttacks: d8 pikes",
    "## Stoat Gang\n:::statblock\n**Warband scale**\n9hp, STR 12, DEX 13, WIL 8\nAttacks: d8 pikes\n:::",
  ])("is a detachment at warband scale: %j", (text) => {
    expect(read(text)).toEqual(["Stoat Gang | 9 0 12 13 8 | pikes d8 | detachment"]);
  });

  it.each([
    ["::: stat-block", ":::"],
    ["~~~text", "~~~"],
    ["> [!statblock]", ""],
    ["{{monster,frame", "}}"],
    ["::::note{.wide}", "::::"],
  ])("is not named after the fence %s", (open, close) => {
    expect(read(`## Husk\n\n${open}\n5 HP, 11 STR, 8 DEX, 13 WIL, grasp (d6)\n${close}`)).toEqual([HUSK]);
  });

  it.each(["5 HP1, 11 STR, 8 DEX, 13 WIL", "5 HP, 11 STR2, 8 DEX, 13 WIL", "5 HP, 11 STR, 8 DEX, 13 WIL3"])(
    "leaves out the stray digit in %s, and says so",
    (scores) => {
      expect(read(`### Husk\n${scores}, grasp (d6)`)).toEqual([HUSK]);
      expect(kinds(`### Husk\n${scores}, grasp (d6)`)).toEqual(["twoValues"]);
    },
  );

  it.each([
    [
      "French",
      "8 PV, 1 Armure, 12 FOR, 7 DEX, 9 VOL, pince (d6) ou jet (d8, souffle), détachement",
      "pince d6, jet d8!",
    ],
    [
      "Spanish",
      "8 PG, 1 Armadura, 12 FUE, 7 DES, 9 VOL, pinza (1d6) y chorro (1d8, explosión), destacamento",
      "pinza d6, chorro d8!",
    ],
    [
      "German",
      "8 TP, Rüstung 1, 12 STÄ, 7 GES, 9 WIL, Zange (1W6) oder Strahl (W8+W8, Explosion), Abteilung",
      "Zange d6, Strahl d8 d8!",
    ],
    [
      "Polish",
      "OCHR 8, Pancerz 1, SIŁ 12, ZRĘ 7, WOL 9, szczypce (1k6) lub strumień (k8, podmuch), oddział",
      "szczypce d6, strumień d8!",
    ],
  ])("is read in %s", (_, line, attacks) => {
    expect(read(`### K9\n${line}`)).toEqual([`K9 | 8 1 12 7 9 | ${attacks} | detachment`]);
    expect(kinds(`### K9\n${line}`)).toEqual([]);
  });

  it("takes no score or die from English that looks like another language's", () => {
    expect(read("1st Lancer Mark I: 4 HP, 9 DEX, K8 carbine (d8), Ray Y (d4)")).toEqual([
      "1st Lancer Mark I | 4 0 10 9 10 | K8 carbine d8, Ray Y d4",
    ]);
  });

  it.each([
    "\n- Critical Damage: The victim takes root.",
    "\n**Critical damage**: The victim takes root.",
    ". Critical Damage: The victim takes root.",
  ])("makes %j its attack's effect", (line) => {
    expect(only(husk(line))).toMatchObject({ attacks: [{ effect: "The victim takes root." }], notes: [] });
  });

  it("gives that effect only to the attack that it names", () => {
    const { attacks } = only(husk(", thorn (d4)\n- Critical Damage: A thorn breaks off inside."));
    expect(attacks.map(({ effect }) => effect)).toEqual(["", "A thorn breaks off inside."]);
  });

  it("names the scores that it has assumed", () => {
    expect(only("Husk: 5 HP, 11 STR, grasp (d6)").assumed).toEqual(["armor", "dex", "wil"]);
    expect(only("Husk: 5 HP, 0 Armor, 11 STR, 8 DEX, 13 WIL").assumed).toBeUndefined();
    expect(only("Husk: AC 7, HD 2").assumed).toEqual(["str", "dex", "wil"]);
    expect(only("Skiff: 4 HP, 1 Armor, 9 INT, 9 ENG, 9 SYS").assumed).toEqual(["size"]);
    expect(only("Skiff: 4 HP, 1 Armor, 9 INT, 9 ENG, 9 SYS, Large").assumed).toBeUndefined();
  });
});

describe("a form with a twist", () => {
  const ROWS = "Armor Class: 5\nHit Dice: 4\nAttacks: gore\nDamage: 1d8\nMorale: 9";
  const OX = "Bog Ox | 4 2 10 10 9 | gore d8";
  it.each([
    ["### Goule\n6 PC, 1 d'Armure, 14 FOR, 8 DEX, 3 VOL, morsure (d8)", "Goule | 6 1 14 8 3 | morsure d8"],
    [
      "### Trasgo\n4 PG, 1 de Armadura, 8 FUE, 12 DES, 8 VOL, lanza (d6) u honda (d4)",
      "Trasgo | 4 1 8 12 8 | lanza d6, honda d4",
    ],
    ["Trasgo\nPG 4, Arm. 1, FUE 8, DES 12, VOL 8, garras (1d6)", "Trasgo | 4 1 8 12 8 | garras d6"],
    [`Bog Ox\nNo. Enc.: 1d4\nMovement: 90' (30')\n   Swim 60' (20')\n${ROWS}`, OX],
    [`Bog Ox\nLarge beast, neutral\n${ROWS}`, OX],
    [`Bog Ox\nBiological\n${ROWS}`, OX],
    [`Bog Ox\n${ROWS.replace("Attacks", "Attack Modifier: +2\nAttacks")}`, OX],
    [`Bog Ox\n${ROWS.replace("Attacks", "Size Medium\nAttacks")}`, OX],
    [`Bog Ox\n${ROWS.replace("Attacks", "Special:\nAttacks").replace(/^/gm, "- ")}`, OX],
    ["Bog Ox: ac 5 hd 4 att gore (1d8) ml 9", OX],
    ["Bog Ox\n**Armor class** 5 [14] **Hit dice** 4 **Attacks** gore (1d8) **Morale** 9", OX],
    [
      "Bog Ox: Init +1; Atk gore +3 melee (dmg 1d8); Crit M/d8; AC 14; HD 4d8; Act 1d20; AL N.",
      "Bog Ox | 4 2 10 10 10 | gore d8",
    ],
    [
      "Ape\nArmor Class: 5\nHit Dice: 4\nAttacks: 3 (2 claws, bite) or 1 (rock)\nDamage: 1d4/1d4/1d8 or 2d6\nMorale: 9",
      "Ape | 4 2 10 10 9 | 2 claws d4, bite d8, rock d6 d6",
    ],
    ["Ape\nAC 5, HD 4, #AT 2 (claw/bite), D 1d4/1d8, ML 9", "Ape | 4 2 10 10 9 | claw d4, bite d8"],
    [
      "### Fox\n15hp, STR 15, DEX 15, WIL 10, Armour 1\nWarband scale\nAttacks: d8 bite",
      "Fox | 15 1 15 15 10 | bite d8 | detachment",
    ],
    [
      "### Fox\n(Warband-scale)\n15hp, STR 15, DEX 15, WIL 10\nAttacks: d8 bite",
      "Fox | 15 0 15 15 10 | bite d8 | detachment",
    ],
    ["### Ox\n12 HP0 3 Armor, 9 STR, 12 DEX, 6 WIL, kick (d6)", "Ox | 12 3 9 12 6 | kick d6"],
    ["Scout Bren Hale  7A8864  Age 34\nSkills: Pilot 2, Battle Dress 1", "Scout Bren Hale | 4 0 15 20 12 | "],
    ["Rhea Solano\nStr Dex End Int Edu Soc\n7 9 6 10 8 5", "Rhea Solano | 3 0 13 18 15 | "],
  ])("%j", (text, block) => expect(read(text)).toEqual([block]));

  it("is flagged where a bullet may be a note or a second creature", () => {
    expect(
      kinds("### Queen\n9 HP, 14 STR, 6 DEX, 12 WIL, sting (d10)\n- Grubs: 1 HP, 4 STR, 12 DEX, 3 WIL, nip (d4)"),
    ).toEqual(["runTogether"]);
  });
});
