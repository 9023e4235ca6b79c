import { describe, expect, it } from "vitest";
import { ATTACKS, CREATURES } from "./book.ts";
import { byKey, documentsOf, entriesOf, entry, manifest } from "./built.ts";

const words = (cell = ""): string[] => cell.split(" ").filter(Boolean);

/** What the book says in prose, or what the house adds to make an attack work. */
const BEYOND_THE_STAT_LINE: Record<string, object> = {
  "black-destroyer/clash-of-wills": { form: "special", damageType: "mental", inflicts: "cowed" },
  "chuvoid/poisonous-thorns": { save: "str" },
  "floater/tentacles": { tags: ["crusher"] },
  "floater/mind-attack": { form: "special", damageType: "mental" },
  "floater/crusher": { form: "special", inflicts: null },
  "hiver-queen/psionics": { form: "special", damageType: "mental" },
  "hiver-warrior/team-strength": { form: "special", damage: "3d10", damageType: "energy", tags: ["enhanced"] },
  "ooze/toxic-splash": { form: "special", inflicts: "critical" },
};

const DEFENCES: Record<string, object> = {
  "combat-robot": { machine: true, immune: ["mental"], vulnerable: ["kinetic"] },
  ooze: { immune: ["crushing"], vulnerable: ["energy"] },
  vermid: { resistant: ["energy"] },
};

describe.each([
  ["bestiary", "talents", 1],
  ["bestiary-it", "talents-it", 2],
] as const)("%s", (pack, talentPack, nameColumn) => {
  it("has the book's 12 creatures", () => {
    expect([CREATURES.length, entriesOf(pack).length]).toEqual([12, 12]);
    for (const row of CREATURES) {
      const [key, , , scores, numberAppearing] = row;
      const [hp, armor, str, dex, wil] = words(scores).map((score) => ({ value: Number(score), max: Number(score) }));
      const defences = { machine: false, immune: [], resistant: [], vulnerable: [], ...DEFENCES[key] };
      const system = { hp, armor: armor?.value, abilities: { str, dex, wil }, numberAppearing, ...defences };
      expect(entry(pack, key)).toMatchObject({ name: row[nameColumn], type: "creature", system });
    }
  });

  it("has their attacks and special abilities", () => {
    for (const row of ATTACKS) {
      const [address, , , damage, tags, save] = row;
      const system = { slots: 0, damage, tags: words(tags), save: save || null, ...BEYOND_THE_STAT_LINE[address] };
      expect(documentsOf(pack).get(address)).toMatchObject({ name: row[nameColumn], type: "weapon", system });
    }
  });

  it("sorts them as the book does, before copies of the talents", () => {
    for (const [key, , , , , talents] of CREATURES) {
      const attacks = ATTACKS.filter(([address]) => address.startsWith(`${key}/`)).map(
        ([address]) => address.split("/")[1],
      );
      const items = entry(pack, key).items?.toSorted((a, b) => a.sort - b.sort);
      expect(items?.map(({ system }) => system.key)).toEqual([...attacks, ...words(talents)]);
      for (const talent of words(talents))
        expect(byKey(items, talent).system).toEqual(entry(talentPack, talent).system);
    }
  });

  it("says what every poison, crusher and save does", () => {
    for (const { name, system } of entriesOf(pack).flatMap(({ items = [] }) => items)) {
      if (system.save || system.tags.includes("poison") || system.tags.includes("crusher"))
        expect(system.effect, name).toBeTruthy();
    }
  });

  it("links the queen to her escort", () => {
    const drone = entry(pack, "arachnid-drone")._id;
    expect(entry(pack, "arachnid-queen").system.notes).toContain(
      `2d6 @UUID[Compendium.plerion.${pack}.Actor.${drone}]`,
    );
  });

  it("gives each a hostile, unlinked, numbered token", () => {
    for (const { name, img, prototypeToken } of entriesOf(pack)) {
      expect(img).toMatch(/^systems\/plerion\/tokens\//);
      expect(prototypeToken).toMatchObject({
        name,
        texture: { src: img },
        actorLink: false,
        disposition: -1,
        appendNumber: true,
        displayBars: 40,
        displayName: 30,
        bar1: { attribute: "hp" },
        bar2: { attribute: "abilities.str" },
      });
    }
  });

  it("is hidden from players", () => {
    expect(manifest.packs.find(({ name }) => name === pack)?.ownership).toMatchObject({
      PLAYER: "NONE",
      TRUSTED: "NONE",
    });
  });
});
