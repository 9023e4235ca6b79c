import { describe, expect, it } from "vitest";
import { slotsTaken } from "../../src/rules/inventory/slots.ts";
import { ARCHETYPES, UNLISTED } from "./book-archetypes.ts";
import { entriesOf, entry, type Grant, linked, type Stored } from "./built.ts";

function slotsOf({ system }: Stored, quantity = Number(system.quantity)): number {
  return slotsTaken({ slots: Number(system.slots), bundle: Number(system.bundle), quantity });
}

describe.each([
  ["archetypes", "", 1],
  ["archetypes-it", "-it", 2],
] as const)("%s", (pack, suffix, nameColumn) => {
  const grantsOf = (key: string): Grant[] => entry(pack, key).system.grants ?? [];
  const grants = ARCHETYPES.flatMap(([key]) => grantsOf(key));

  it("has the book's 20, each with its six grants in order", () => {
    expect([ARCHETYPES.length, entriesOf(pack).length, grants.length]).toEqual([20, 20, 120]);
    for (const row of ARCHETYPES) {
      const [key, , , kit = ""] = row;
      expect(entry(pack, key)).toMatchObject({ name: row[nameColumn], type: "archetype", system: { slots: 0 } });
      expect(grantsOf(key).map((grant) => grant.key)).toEqual(kit.split(" "));
    }
  });

  it("describes each grant as the entry that it links to, but for the Savage's mace", () => {
    for (const grant of grants) {
      const { name, type, system } = linked(grant.uuid);
      const mace = system.key === "spear-sword-mace-axe-flail" && (suffix ? "Mazza" : "Mace");
      const kind = system.key === "manservant" || type === "starship" ? "actor" : "item";
      expect(grant).toMatchObject({ kind, type, key: system.key, name: mace || name, quantity: system.quantity ?? 1 });
    }
    expect(grantsOf("savage")[1]).toMatchObject({ key: "arrows", quantity: 20 });
  });

  it("links to the two starships", () => {
    const uuid = (key: string): string => `Compendium.plerion.shipyard${suffix}.Actor.${entry("shipyard", key)._id}`;
    const ship = { kind: "actor", type: "starship", quantity: 1 };
    expect(grants.filter(({ type }) => type === "starship")).toEqual([
      { ...ship, key: "yacht", uuid: uuid("yacht"), name: "Yacht" },
      { ...ship, key: "miner", uuid: uuid("miner"), name: suffix ? "Minatore" : "Miner" },
    ]);
  });

  // A tenth slot would leave the new character at 0 HP.
  it.each(ARCHETYPES)("fits the %s in 9 slots, with rations and a communicator", (key) => {
    const basics = ["rations", "personal-comms"].map((each) => slotsOf(entry(`equipment${suffix}`, each)));
    const items = grantsOf(key).filter(({ kind }) => kind === "item");
    const kit = items.map(({ uuid, quantity }) => slotsOf(linked(uuid), quantity));
    expect([...basics, ...kit].reduce((sum, slots) => sum + slots)).toBeLessThanOrEqual(9);
  });

  it("has an unpriced entry for each item that only a kit names", () => {
    expect(UNLISTED).toHaveLength(32);
    for (const row of UNLISTED) {
      expect(entry(`equipment${suffix}`, row[0])).toMatchObject({ name: row[nameColumn], system: { cost: null } });
    }
  });

  it("has the Highborn's Manservant, as a friendly character", () => {
    const pool = (score: number): object => ({ value: score, max: score });
    expect(linked(grantsOf("highborn")[5]?.uuid)).toMatchObject({
      name: suffix ? "Servitore" : "Manservant",
      type: "character",
      system: { hp: pool(2), abilities: { str: pool(12), dex: pool(10), wil: pool(10) } },
      items: [
        { name: suffix ? "Coltello" : "Knife", type: "weapon", system: { damage: "d6" } },
        { system: { key: "rations" } },
        { system: { key: "personal-comms" } },
      ],
      prototypeToken: { actorLink: true, disposition: 1, appendNumber: false },
    });
  });
});

describe("archetype gear", () => {
  it.each(UNLISTED.filter(([, , , like]) => like))(
    "lends %s a profile, as a house rule",
    (key, _en, _it, like = "") => {
      const profile = ({ type, system }: Stored): object => ({ ...system, type, key: "", description: "", cost: null });
      expect(profile(entry("equipment", key))).toEqual(profile(entry("equipment", like)));
      expect(entry("equipment", key).system.description).toContain("House rule:");
    },
  );

  it("gives Enhanced Charm its bonus to WIL saves, at no slot", () => {
    expect(entry("equipment", "enhanced-charm")).toMatchObject({
      type: "gear",
      system: { slots: 0, description: expect.stringContaining("+2"), saveBonus: { wil: 2 } },
    });
  });
});
