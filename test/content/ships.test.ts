import { describe, expect, it } from "vitest";
import { sum } from "../../src/rules/dice/formula.ts";
import { MODULE_ROLES } from "../../src/rules/ships/terms.ts";
import { MODULES, STARSHIPS, TRADE_GOODS, UNLISTED_MODULES, VEHICLES } from "./book-ships.ts";
import { entriesOf, entry, itemsOf, type Stored } from "./built.ts";

const ROLES: Record<string, string> = {
  "life-support": "life-support",
  "cryogenic-stasis-chambers": "stasis",
  "escape-pod": "escape-pod",
  "main-reactor": "reactor",
  "secondary-reactor": "secondary-reactor",
  "sub-light-drive": "sub-light",
  "odd-drive": "odd-drive",
  "ecm-array": "ecm",
  "point-defence": "point-defence",
  torpedoes: "torpedoes",
  bombs: "torpedoes",
  "mass-driver": "torpedoes",
  "combat-drones": "drones",
  "stealth-package": "stealth",
  sickbay: "sickbay",
  "integrated-artificial-intelligence": "ai",
  "self-destruct": "self-destruct",
};
const HOUSE_DICE: Record<string, string> = {
  torpedoes: "d12",
  bombs: "d12",
  "mass-driver": "d12",
  "combat-drones": "d6",
  "point-defence": "d10",
};
const BOOK_GIVES_A_DIE = { "blaster-cannon": true, "laser-cannon": true, "laser-gun": false, "rail-gun": false };
const MAX_LOAD: Record<string, number> = { small: 10, medium: 20, large: 30 };
const BARRELS_A_PARSEC: Record<string, number> = { small: 1, medium: 5, large: 10 };
const LAND_LITRES: Record<string, number> = { small: 2, medium: 4, large: 6 };
const OTHER_LITRES: Record<string, number> = { small: 3, medium: 6, large: 10 };
const UNPOWERED = new Set(["air-balloon", "bicycle", "rowboat"]);
const VEHICLE_GUNS: Record<string, object> = {
  apc: { form: "turret", damage: "d8" },
  "combat-walker": { form: "forward", damage: "d10" },
  "riot-tank": { form: "turret", damage: "d8" },
};

const pool = (score: number): object => ({ value: score, max: score });
const ofType = (documents: Stored[], type: string): Stored[] => documents.filter((each) => each.type === type);
const slotsOf = (actor: Stored): number => sum(itemsOf(actor).map(({ system }) => Number(system.slots)));

describe.each([
  ["modules", 1, "House rule:"],
  ["modules-it", 2, "Regola della casa:"],
] as const)("%s", (pack, nameColumn, house) => {
  it("has 24 modules, 8 guns and 12 goods, each with a name of its own", () => {
    const counts = ["module", "weapon", "cargo"].map((type) => ofType(entriesOf(pack), type).length);
    expect([...counts, MODULES.length, TRADE_GOODS.length]).toEqual([24, 8, 12, 21, 12]);
    expect(new Set(entriesOf(pack).map(({ name }) => name)).size).toBe(44);
  });

  it("has the book's modules, and labels the house's dice and slots", () => {
    for (const row of [...MODULES, ...UNLISTED_MODULES]) {
      const [key, , , cost, kind] = row;
      const [standard, damage] = [kind === "standard", HOUSE_DICE[key] ?? ""];
      const slots = standard ? 0 : kind === "broad" ? 2 : 1;
      const system = { cost: Number(cost), slots, standard, damage, role: ROLES[key] ?? null, quantity: 1 };
      expect(entry(pack, key)).toMatchObject({ name: row[nameColumn], type: "module", system });
      if (standard || damage) expect(entry(pack, key).system.description.split(house)[1], key).toContain(damage);
    }
  });

  it("has a module for each role that a rule refers to", () => {
    const roles = entriesOf(pack).flatMap(({ system }) => (typeof system.role === "string" ? system.role : []));
    expect(new Set(roles)).toEqual(new Set(MODULE_ROLES));
  });

  it.each(["bombs", "mass-driver"])("gives %s the numbers and tags of torpedoes", (key) => {
    const numbers = (of: string): object => ({ ...entry(pack, of).system, key: "", description: "" });
    expect(numbers(key)).toEqual(numbers("torpedoes"));
  });

  it.each(Object.entries(BOOK_GIVES_A_DIE))("has the %s in both mounts", (gun, printed) => {
    for (const [form, cost] of Object.entries({ turret: 1_000_000, forward: 0 })) {
      const { type, system } = entry(pack, `${gun}-${form}`);
      expect({ type, ...system }).toMatchObject({ type: "weapon", form, cost, damage: "d10", slots: 1, quantity: 1 });
      expect(system.description.includes(house)).toBe(!printed);
    }
  });

  it("has one unit of each trade good, at its base price", () => {
    for (const row of TRADE_GOODS) {
      const [key, , , cost, unit] = row;
      const system = { cost: Number(cost), unit, quantity: 1, slots: 0, paid: 0 };
      expect(entry(pack, key)).toMatchObject({ name: row[nameColumn], type: "cargo", system });
    }
  });
});

describe.each([
  ["shipyard", "modules", "en", "House rule:"],
  ["shipyard-it", "modules-it", "it", "Regola della casa:"],
] as const)("%s", (pack, modulePack, language, house) => {
  it("has the book's 10 starships and 20 vehicles", () => {
    const counts = ["starship", "vehicle"].map((type) => ofType(entriesOf(pack), type).length);
    expect([...counts, STARSHIPS.length, VEHICLES.length, entriesOf(pack).length]).toEqual([10, 20, 10, 20, 30]);
  });

  describe.each(STARSHIPS)("the $en", (book) => {
    const { key, size, scores, printed, workedOut, guns, modules } = book;
    const ship = entry(pack, key);

    it("has its printed numbers", () => {
      const abilities = { int: pool(scores.int), eng: pool(scores.eng), sys: pool(scores.sys) };
      const system = { size, hp: pool(scores.hp), armor: pool(scores.armor), abilities, price: printed.price };
      expect(ship).toMatchObject({ name: book[language], type: "starship", system });
    });

    it("carries copies of its modules, and of each gun, numbered if there are several", () => {
      const items = itemsOf(ship);
      const fitted = ofType(items, "module").map(({ system }) => system.key);
      expect(fitted.toSorted()).toEqual(modules.toSorted());
      const names = Array.from({ length: guns.count }, (_, index) => {
        const { name } = entry(modulePack, `${guns.gun}-${guns.mount}`);
        return guns.count > 1 ? `${name} ${index + 1}` : name;
      });
      expect(ofType(items, "weapon").map(({ name }) => name)).toEqual(names);
      expect(new Set(items.map(({ _id }) => _id)).size).toBe(modules.length + guns.count);
      for (const { system } of items) expect(system).toEqual(entry(modulePack, system.key).system);
    });

    it("notes both loads last, and has room to spare with its fuel aboard", () => {
      const fuel = modules.includes("odd-drive") ? 10 : 0;
      expect([slotsOf(ship), ship.system.fuel]).toEqual([workedOut.load, fuel]);
      expect(ship.system.notes).toMatch(
        new RegExp(`</p>.*${house}.*<p>[^<]* ${printed.load}\\.[^<]* ${workedOut.load}/${MAX_LOAD[size]}[^<]*</p>$`),
      );
      expect(workedOut.load + fuel / 10).toBeLessThan(MAX_LOAD[size] ?? 0);
    });

    it("notes its barrels, load and range, from the shipyard and as a new crew's ship", () => {
      const rate = BARRELS_A_PARSEC[size] ?? 0;
      const noted = ship.system.notes?.split(house)[1]?.split("</p>")[0]?.match(/\d+/g)?.map(Number) ?? [];
      const fresh = 4 * rate > 10 ? [4, 4 * rate, (4 * rate) / 10] : [];
      expect(noted).toEqual(modules.includes("odd-drive") ? [10, 1, 10 / rate, ...fresh] : []);
    });
  });

  it("gives the Fighter the book's two seats", () => {
    expect(entry(pack, "fighter").system.description).toContain(language === "en" ? "Two seats" : "Due posti");
  });

  it.each(VEHICLES)("gives the %s the book's price, and labels the rest as the house's", (key, en, italian, price) => {
    const vehicle = entry(pack, key);
    const { size, fuel, notes } = vehicle.system;
    const name = language === "en" ? en : italian;
    expect(vehicle).toMatchObject({ name, type: "vehicle", system: { price: Number(price) } });
    expect(notes).toContain(house);
    expect(fuel === 0).toBe(UNPOWERED.has(key));
    const litresPerKm = (vehicle.system.terrain === "land" ? LAND_LITRES : OTHER_LITRES)[String(size)] ?? 0;
    expect(Number(notes?.match(/([\d.]+) km/)?.[1]?.replace(".", "") ?? 0) * litresPerKm).toBe(fuel);
    // Ten barrels of 160 litres take a slot, and a full load would mean 0 hull.
    expect(slotsOf(vehicle) + Math.ceil(Number(fuel) / 1600)).toBeLessThan(MAX_LOAD[String(size)] ?? 0);
    const gun = { ...VEHICLE_GUNS[key], slots: 1, description: expect.stringContaining(house) };
    expect(vehicle.items).toMatchObject(key in VEHICLE_GUNS ? [{ type: "weapon", system: gun }] : []);
  });

  it("gives each a hostile, unlinked token that shows hull and INT, and no crew", () => {
    for (const { name, img, prototypeToken, system } of entriesOf(pack)) {
      const bars = { bar1: { attribute: "hp" }, bar2: { attribute: "abilities.int" } };
      expect(prototypeToken).toMatchObject({ name, texture: { src: img }, actorLink: false, disposition: -1, ...bars });
      expect(system).toMatchObject({ ours: false, crew: [], passengers: 0 });
    }
  });
});
