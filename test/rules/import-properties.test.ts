import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { blockAttack, parseStatBlocks, statBlock, type StatBlock, writeStatBlock } from "../../src/rules/index.ts";
import { problemsIn } from "./import-support.ts";
import { between, holds } from "./support.ts";

const PIECES =
  `HP PF Armor STR DEX WIL INT ENG Load HD AC ML UPP Age kg Weapons: Modules: Effect blast save or and of detachment Large
  0 4 12 99999999999999999999 786A9A d6 2d8k 200d6 d0 x × + - / ( ) [ ] { } , . : ; | \\ \` " * ** _ # ### <br> <b> &amp; &#0; Hound é ﬁ`
    .split(/\s+/)
    .concat(" ", " ", "\n", "\n- ", "\r\n", "\t", "\u00AD", "\uD800", "4 HP, 12 STR, ", "\n6 HP");

const jumble = (maxLength: number) =>
  fc
    .array(fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom("", " ")), { maxLength, size: "max" })
    .map((all) => all.flat().join(""));

function expectSound({ hp, armor, abilities, attacks, specials, parts }: StatBlock) {
  for (const score of [hp, ...Object.values(abilities)])
    expect(Number.isInteger(score) && score >= 0 && score <= 999).toBe(true);
  expect([0, 1, 2, 3]).toContain(armor);
  for (const made of [...attacks, ...specials, ...parts]) {
    const damage = rules.damageOf(made);
    if (damage) expect(rules.parseDamage(rules.formatDamage(damage))?.dice).toHaveLength(made.dice.length);
  }
}

describe("the parser", () => {
  it("makes sound blocks of any jumble, and points only at lines and blocks that exist", () => {
    holds(
      fc.property(fc.oneof(jumble(80), fc.string({ unit: "binary" })), (text) => {
        const { blocks, problems } = parseStatBlocks(text);
        blocks.forEach(expectSound);
        const lines = text.split(/\r\n|[\r\n\u0085\u2028\u2029]/).length;
        expect(problems.filter(({ line, block }) => line > lines || (block ?? -1) >= blocks.length)).toEqual([]);
      }),
    );
  });

  it("makes a sound block of a Cairn actor with anything in its fields", () => {
    const any = fc.oneof(fc.jsonValue({ maxDepth: 1 }), jumble(5));
    const item = fc.record({
      name: any,
      system: fc.record({ damageFormula: any, armor: any, equipped: any, uses: any }),
    });
    const system = fc.record({ hp: fc.record({ max: any }), armor: any, abilities: fc.record({ STR: any }) });
    holds(
      fc.property(fc.record({ name: any, system, items: fc.array(item) }), (actor) =>
        expectSound(rules.fromCairnActor(actor)!),
      ),
    );
  });

  it.each(["(", "[a](", "1 ", "4 STR, ", "d6+", "a (d6) ", "_", "<b ", "a\n", ", or "])(
    "gets through a long run of %j",
    (junk) => {
      const { blocks } = parseStatBlocks(`### Hound\n4 HP, 12 STR, ${junk.repeat(25_000 / junk.length)}`);
      expect(blocks[0]).toMatchObject({ name: "Hound", hp: 4 });
    },
  );

  it("keeps and names a line that is too long to be a stat line", () => {
    const junk = "(4 HP, ".repeat(250_000).trim();
    const { blocks, problems } = parseStatBlocks(`### Hound\n4 HP, 12 STR\n${junk}`);
    expect(blocks.map(({ notes }) => notes[0] === junk)).toEqual([true]);
    expect(problems).toMatchObject([{ kind: "unread", line: 3 }]);
  });

  it("takes 2,000 blocks and 2 MB, and refuses more", () => {
    const block = "### Hound\n4 HP, bite (d6)\n";
    expect(parseStatBlocks(block.repeat(2000)).blocks).toHaveLength(2000);
    expect(parseStatBlocks(block.padEnd(2 * 1024 * 1024)).blocks).toHaveLength(1);
    expect(problemsIn(block.repeat(2001))).toEqual([["tooMany", 0, ""]]);
    expect(problemsIn(block.padEnd(2 * 1024 * 1024 + 1))).toEqual([["tooLong", 0, ""]]);
  });
});

describe("export and then import", () => {
  const words = fc
    .oneof(fc.constantFrom("Bite", "Acid Spit", "Laser Rifle", "Bow", "Old Mo, the Third", "Breath (Cone)"), jumble(6))
    .map((text) =>
      text
        .replace(/[`\u00AD\uD800ﬁ]/g, "")
        .replace(/\s+/g, " ")
        .trim(),
    )
    .filter(Boolean);
  const paragraphs = fc.array(words, { maxLength: 2 });
  const some = <T>(all: readonly T[]) => fc.subarray([...all]);
  const maybe = <T>(all: readonly T[]) => fc.constantFrom(null, ...all);
  const dice = fc
    .array(fc.constantFrom(4, 6, 10, 1000), { minLength: 1, maxLength: 4 })
    .map((all) => all.sort((a, b) => a - b).map((faces) => `d${faces}`));
  const shared = {
    name: words,
    blast: fc.boolean(),
    bulky: fc.boolean(),
    tags: some(rules.TAGS.slice(1, 5)),
    description: paragraphs,
  };
  const weapon = {
    ...shared,
    tags: some(rules.TAGS.slice(1)),
    form: fc.constantFrom(...rules.WEAPON_FORMS),
    damageType: fc.constantFrom(...rules.DAMAGE_TYPES),
    save: maybe(rules.ABILITIES),
    inflicts: maybe(rules.CONDITIONS),
    effect: fc.oneof(fc.constant(""), words),
  };
  const few = <T>(each: fc.Arbitrary<T>) => fc.array(each, { maxLength: 3 });
  const score = between(0, 999);
  const common = {
    name: words,
    hp: score,
    armor: between(0, 3),
    credits: between(0, 1e9),
    description: paragraphs,
    notes: paragraphs,
  };
  const things = few(
    fc.record({
      name: words,
      count: between(1, 20),
      type: fc.constantFrom("talent" as const, "gear" as const),
      made: fc.constant(null),
    }),
  ).map((all) => all.sort((a, b) => b.type.localeCompare(a.type)));

  const creature = fc.record({
    ...common,
    things,
    abilities: fc.record({ str: score, dex: score, wil: score }),
    attacks: few(fc.record({ ...weapon, dice, bonus: between(-2, 3) }).map(blockAttack)),
    specials: few(fc.record({ ...weapon, bonus: between(0, 3) }).map(blockAttack)),
    detachment: fc.boolean(),
    machine: fc.boolean(),
    immune: some(rules.HARMS),
    resistant: some(rules.DAMAGE_TYPES),
    vulnerable: some(rules.DAMAGE_TYPES),
    numberAppearing: fc.constantFrom("", "2d6", "d4+1"),
  });

  const part = (gun: boolean, fields: object) =>
    fc
      .record({ ...fields, count: between(1, 30) })
      .map((own) => ({ ...blockAttack({ form: "turret" }), key: "", gun, ...own }));
  const guns = few(part(true, { ...weapon, dice, form: fc.constantFrom("turret", "forward") }));
  const ship = fc
    .record({
      ...common,
      things,
      abilities: fc.record({ int: score, eng: score, sys: score }),
      size: fc.constantFrom(...rules.SIZES),
      terrain: maybe(rules.TERRAINS),
      price: between(0, 1e9),
      fuel: score,
      passengers: score,
      parts: fc.tuple(guns, few(part(false, shared))).map((lists) => lists.flat()),
    })
    .map(({ terrain, ...rest }) => ({
      ...rest,
      type: terrain ? ("vehicle" as const) : ("starship" as const),
      terrain: terrain ?? "land",
    }));

  it.each([
    ["creature", creature],
    ["ship", ship],
  ] as [string, fc.Arbitrary<Partial<StatBlock>>][])(
    "gives the same %s, whatever its names and notes say",
    (_, fields) => {
      holds(
        fc.property(fields.map(statBlock), fc.constantFrom(...rules.BLOCK_LANGUAGES), (block, language) => {
          expect(parseStatBlocks(writeStatBlock(block, language))).toEqual({ blocks: [block], problems: [] });
        }),
      );
    },
  );

  it("writes the book's own form", () => {
    const [block] = parseStatBlocks(
      "**Hound** HP 4, STR 12, bite (2d6 blast), stare (WIL save)\n* Fears water.",
    ).blocks;
    expect(writeStatBlock(block, "en")).toBe(
      "### Hound\n4 HP, 0 Armor, 12 STR, 10 DEX, 10 WIL, bite (2d6, blast), stare (WIL save)\n- Fears water.",
    );
    expect(writeStatBlock(block, "it")).toContain(
      "4 PF, 0 Armatura, 12 FOR, 10 DES, 10 VOL, bite (2d6, esplosione), stare (salvezza su VOL)",
    );
  });
});
