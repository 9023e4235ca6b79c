import { describe, expect, it } from "vitest";
import { sum } from "../../src/rules/dice/formula.ts";
import { shipLoad } from "../../src/rules/ships/load.ts";
import type { CargoUnit, Size } from "../../src/rules/ships/terms.ts";
import { readData, ROOT } from "../../tools/build/files.ts";
import { byKey, entriesOf, entry, itemsOf, linked, manifest, type Stored } from "./built.ts";

/** The supplement's creatures. The scores are HP, armor, STR, DEX and WIL, and the dice those of the printed ability. */
const PRINTED: [key: string, en: string, italian: string, scores: string, dice: string][] = [
  ["cargo-android", "Cargo Android", "Androide da carico", "6 2 12 8 6", "d8"],
  ["defense-robot", "Defense Robot", "Robot da difesa", "4 3 14 10 10", "d8"],
  ["disused-android", "Disused Android", "Androide in disuso", "4 1 10 6 3", "d6"],
  ["elemental-being", "Elemental Being", "Essere elementale", "12 2 14 8 10", "d10"],
  ["elite-soldier", "Elite Soldier", "Soldato d'élite", "6 3 14 14 12", "d6+d6"],
  ["flying-alien", "Flying Alien", "Alieno volante", "10 0 8 14 8", "d8"],
  ["genetic-experiment", "Genetic Experiment", "Esperimento genetico", "6 2 14 12 6", "d8"],
  ["hunter", "Hunter", "Cacciatore", "5 2 12 14 10", "d10"],
  ["interdimensional-explorer", "Interdimensional Explorer", "Esploratore interdimensionale", "8 0 8 12 12", ""],
  ["maintenance-android", "Maintenance Android", "Androide di manutenzione", "3 1 8 6 8", ""],
  ["malfunctioning-robot", "Malfunctioning Robot/Android", "Robot/androide difettoso", "2 1 8 6 8", ""],
  ["mechanical-creature", "Mechanical Creature", "Creatura meccanica", "8 2 10 10 4", "d8"],
  ["mercenary", "Mercenary", "Mercenario", "6 3 12 10 6", "d6+d6"],
  ["mutant-creature", "Mutant Creature", "Creatura mutante", "8 1 12 8 6", "d8"],
  ["nocturnal-creature", "Nocturnal Creature", "Creatura notturna", "4 0 10 12 6", ""],
  ["officer", "Officer", "Ufficiale", "4 2 12 10 14", "d8"],
  ["predator", "Predator", "Predatore", "8 1 14 12 8", "d10"],
  ["scientist", "Scientist", "Scienziato", "2 0 8 10 14", ""],
  ["security-robot", "Security Robot", "Robot di sicurezza", "8 3 12 8 6", "d8"],
  ["security-system", "Security System", "Sistema di sicurezza", "10 0 4 12 8", "d6+d6"],
  ["shadow", "Shadow", "Ombra", "4 0 3 14 12", ""],
  ["smuggler", "Smuggler", "Contrabbandiere", "4 1 10 10 12", "d6"],
  ["space-abyss-explorer", "Space Abyss Explorer", "Esploratore dell'abisso spaziale", "8 0 8 12 12", "d8"],
  ["space-explorer", "Space Explorer", "Esploratore spaziale", "3 2 12 10 12", "d8"],
  ["star-leviathan", "Star Leviathan", "Leviatano stellare", "16 3 18 6 12", "d12"],
  ["star-kraken", "Star Kraken", "Kraken stellare", "18 3 16 6 10", "d12"],
  ["surveillance-robot", "Surveillance Robot", "Robot di sorveglianza", "2 0 10 8 6", ""],
  ["technician", "Technician", "Tecnico", "2 0 8 10 12", ""],
  ["tentacled-alien", "Tentacled Alien", "Alieno tentacolato", "6 0 8 10 6", "d6"],
  ["thief", "Thief", "Ladro", "2 0 8 14 12", "d6"],
  ["worker-android", "Worker Android", "Androide operaio", "2 1 12 6 6", "d6"],
];
const HOUSE_CREATURES = ["pirate", "guard", "marine"];
const HULLS = { "pirate-raider": "explorer", "patrol-cutter": "courier", "free-trader": "trader" };

const pool = (score: number): object => ({ value: score, max: score });
const keysOf = (documents: Stored[]): string[] => documents.map(({ system }) => system.key).toSorted();
const isCopy = ({ _stats }: Stored): boolean => Boolean((_stats as { compendiumSource?: string }).compendiumSource);

/** Whether a click on it does more than show it. */
function works({ type, system }: Stored): boolean {
  return Boolean(type === "weapon" ? system.damage || system.save || system.inflicts : system.heal || system.boost);
}

describe.each([
  ["denizens", "", 1, "House rule:"],
  ["denizens-it", "-it", 2, "Regola della casa:"],
] as const)("%s", (pack, suffix, nameColumn, house) => {
  const creatures = entriesOf(pack).filter(({ type }) => type === "creature");

  it("has the supplement's 31 creatures, and the house's three and three ships", () => {
    expect(PRINTED).toHaveLength(31);
    const keys = [...PRINTED.map(([key]) => key), ...HOUSE_CREATURES, ...Object.keys(HULLS)];
    expect(keysOf(entriesOf(pack))).toEqual(keys.toSorted());
  });

  it.each(PRINTED)("gives %s its printed numbers", (...row) => {
    const [key, , , scores, dice] = row;
    const [hp, armor, str, dex, wil] = scores.split(" ").map(Number);
    const system = { hp: pool(hp), armor, abilities: { str: pool(str), dex: pool(dex), wil: pool(wil) } };
    expect(entry(pack, key)).toMatchObject({ name: row[nameColumn], type: "creature", system });
    expect(itemsOf(entry(pack, key))[0].system.damage ?? "").toBe(dice);
  });

  it("gives every creature a damaging attack, and no ability that does nothing", () => {
    for (const creature of creatures) {
      const items = itemsOf(creature);
      expect(
        items.filter(({ type, system }) => type === "weapon" && system.damage),
        creature.name,
      ).not.toEqual([]);
      expect(
        items.filter((item) => !isCopy(item) && !works(item)),
        creature.name,
      ).toEqual([]);
    }
  });

  it("says what every save and poison does, and labels it as the house's", () => {
    for (const { name, system } of creatures.flatMap(itemsOf)) {
      if (!system.save && !system.tags.includes("poison")) continue;
      expect(system.effect, name).toBeTruthy();
      expect(system.description, name).toContain(house);
      expect(system.venom !== null, name).toBe(system.tags.includes("poison"));
    }
  });

  it("gives every creature a picture of its own, in the foes' frame", () => {
    const { portraits, neutral } = readData(ROOT, "packs/catalog.yaml");
    const taken = [...portraits, ...neutral].map((icon) => `systems/plerion/tokens/${icon}.svg`);
    taken.push(...entriesOf(`bestiary${suffix}`).map(({ img }) => img));
    expect(new Set(creatures.map(({ img }) => img)).size).toBe(creatures.length);
    expect(creatures.filter(({ img }) => taken.includes(img))).toEqual([]);
  });

  it("says how many appear, and labels the house's values", () => {
    for (const { name, system } of creatures) expect(system.numberAppearing, name).toBeTruthy();
    for (const { name, system } of entriesOf(pack)) expect(system.notes, name).toContain(house);
  });

  it("makes machines of the robots alone, and gives the people something to loot", () => {
    const beside = (key: string): Stored[] => creatures.filter(({ folder }) => folder === entry(pack, key).folder);
    const [robots, people] = [beside("security-robot"), beside("thief")];
    expect([robots.length, people.length]).toEqual([10, 14]);
    expect(creatures.filter(({ system }) => system.machine)).toEqual(robots);
    for (const { system } of robots) expect(system.immune).toEqual(["mental", "poison", "atmosphere"]);
    for (const person of people) {
      expect(person.system.credits, person.name).toBeGreaterThan(0);
      expect(itemsOf(person).some(isCopy), person.name).toBe(true);
    }
  });

  it("lets the Shadow vanish, and the Maintenance Android repair", () => {
    expect(byKey(entry(pack, "shadow").items, "stealth").system.boost).toBe("invisible");
    expect(byKey(entry(pack, "maintenance-android").items, "repair-tools").system.heal).toBe("d6");
  });

  describe.each(Object.entries(HULLS))("the %s", (key, hullKey) => {
    const [ship, hull] = [entry(pack, key), entry(`shipyard${suffix}`, hullKey)];
    const parts = itemsOf(ship).filter(({ type }) => type !== "cargo");

    it(`is the ${hullKey} with another fit`, () => {
      const { size, hp, armor, abilities, price } = hull.system;
      expect(ship).toMatchObject({ type: "starship", img: hull.img, system: { size, hp, armor, abilities, price } });
      expect(keysOf(parts)).not.toEqual(keysOf(itemsOf(hull)));
    });

    it("seats creatures of this pack, which its notes link", () => {
      const { crew } = (ship.flags as { plerion: { crew: { seat: string; uuid: string }[] } }).plerion;
      expect(crew.map(({ seat }) => seat)).toEqual(expect.arrayContaining(["pilot", "gunner"]));
      for (const { uuid } of crew) {
        expect(creatures).toContain(linked(uuid));
        expect(ship.system.notes).toContain(uuid);
      }
    });

    it("has fuel and credits, and is below its full load", () => {
      const { size, fuel, passengers, credits } = ship.system;
      const { used, max } = shipLoad({
        size: size as Size,
        parts: sum(parts.map(({ system }) => Number(system.slots))),
        cargo: itemsOf(ship)
          .filter(({ type }) => type === "cargo")
          .map(({ system }) => ({ quantity: Number(system.quantity), unit: system.unit as CargoUnit })),
        barrels: Number(fuel),
        passengers: Number(passengers),
        disabled: 0,
      });
      expect(fuel).toBeGreaterThan(0);
      expect(credits).toBeGreaterThan(0);
      expect(used).toBeLessThan(max);
    });
  });

  it("is hidden from players", () => {
    expect(manifest.packs.find(({ name }) => name === pack)?.ownership).toMatchObject({
      PLAYER: "NONE",
      TRUSTED: "NONE",
    });
  });
});
