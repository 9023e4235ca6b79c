/** The packs of World of Dungeons and TPK, against their sources' numbers. */
import { describe, expect, it } from "vitest";
import { DOMAINS } from "../../src/extras/dungeons/rules/magic.ts";
import { CLASSES } from "../../src/extras/tpk/rules/moves.ts";
import { ROOT } from "../../tools/build/files.ts";
import { assemblePacks } from "../../tools/build/packs/assemble.ts";
import { EXTRAS } from "../../tools/build/project.ts";

interface Entry {
  system: Record<string, unknown> & { key: string };
  items: Entry[];
  results: { name: string }[];
  flags: Record<string, { key: string }>;
}

const { packs } = await assemblePacks(ROOT, EXTRAS);
const entriesOf = (pack: string) =>
  packs
    .find(({ name }) => name === pack)!
    .documents.filter(({ _key }) => !String(_key).startsWith("!folders")) as unknown as Entry[];
const entry = (pack: string, key: string) => entriesOf(pack).find(({ system }) => system.key === key)!;

describe("World of Dungeons", () => {
  it("prices all the gear as the source does", () => {
    const prices = {
      1: "lodging supper beer",
      2: "rope iron-spike chalk paper tinderbox torches tent dice caltrops bandages rations waterskin",
      5: "crowbar hatchet animal-trap lockpicks pen-and-ink fishing-rod shovel grappling-hook pickaxe folding-pole",
      10: "light-weapon short-bow sling shield bone-dust quicksilver blood holy-water incense",
      20: "mirror lantern spyglass hourglass board-game fine-clothes holy-symbol lamp-oil",
      30: "martial-weapon light-armor cart mule",
      40: "great-weapon bow pistol",
      50: "heavy-bow rowboat",
      60: "full-armor",
      100: "coach horse",
      1000: "house warhorse",
      100_000: "manor",
      200_000: "galley",
    };
    const listed = Object.entries(prices).flatMap(([price, keys]) =>
      keys.split(" ").map((key) => [key, Number(price)]),
    );
    const built = entriesOf("dungeon-gear").map(({ system }) => [system.key, system.price]);
    expect(Object.fromEntries(built)).toEqual(Object.fromEntries(listed));
  });

  it.each([
    ["light-weapon", { kind: "melee", damage: "d6", grip: "either" }],
    ["martial-weapon", { kind: "melee", damage: "d6+1", grip: "main" }],
    ["great-weapon", { kind: "melee", damage: "d6+2", grip: "both" }],
    ["short-bow", { kind: "ranged", damage: "d6", grip: "both" }],
    ["sling", { kind: "ranged", damage: "d6", grip: "either" }],
    ["bow", { kind: "ranged", damage: "d6+1", grip: "both" }],
    ["pistol", { kind: "ranged", damage: "d6+1", grip: "either" }],
    ["heavy-bow", { kind: "ranged", damage: "d6+2" }],
    ["light-armor", { kind: "armor", armor: 1, heavy: false }],
    ["full-armor", { kind: "armor", armor: 2, heavy: true }],
    ["shield", { kind: "shield", armor: 1 }],
    ["lamp-oil", { kind: "gear", damage: "d6+1" }],
  ])("%s", (key, system) => expect(entry("dungeon-gear", key).system).toMatchObject(system));

  it.each([
    ["torchbearer", 2, 3, 0, "light-weapon"],
    ["guide", 5, 6, 0, "light-weapon lantern rope"],
    ["light-soldier", 20, 12, 0, "martial-weapon shield light-armor"],
    ["expert", 20, 6, 4, "light-weapon bow"],
    ["heavy-soldier", 60, 18, 0, "full-armor great-weapon martial-weapon shield light-weapon"],
  ])("a %s costs %i a day and has %i HP", (key, wage, hp, skills, kit) => {
    const { system, items } = entry("hirelings", key);
    expect(system).toMatchObject({ wage, hp: { value: hp, max: hp }, skills: { length: skills } });
    expect(items.map((item) => item.system.key).join(" ")).toBe(kit);
  });

  it("gives each spirit two domains that have translations", () => {
    const pairs = entriesOf("spirits").map(({ system }) =>
      DOMAINS.filter((each) => [system.first, system.second].includes(each)),
    );
    expect(pairs.map(({ length }) => length)).toEqual(Array.from({ length: 12 }, () => 2));
  });
});

it.each([
  ["tpk", "Goblin Lair"],
  ["tpk-it", "Covo dei goblin"],
])("%s has 100 different locations from the %s on, and 14 different items for each class", (pack, first) => {
  const rows = (key: string) =>
    entriesOf(pack)
      .find(({ flags }) => flags["plerion-extras"]?.key === `tpk-${key}`)!
      .results.map(({ name }) => name);
  const places = rows("locations").map((row) => row.split(": "));
  expect([places[0]?.[0], new Set(places.map(([name]) => name)).size]).toEqual([first, 100]);
  expect(places.filter(({ length }) => length !== 2)).toEqual([]);
  const columns = CLASSES.map((column) => rows(`loot-${column}`));
  expect([...columns.map(({ length }) => length), new Set(columns.flat()).size]).toEqual([14, 14, 14, 14, 56]);
});
