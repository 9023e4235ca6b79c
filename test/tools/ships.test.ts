import { describe, expect, it } from "vitest";
import { assemblePacks } from "../../tools/build/packs/assemble.ts";
import { idOf } from "../../tools/build/packs/ids.ts";
import { edit, smallProject, write } from "./fixture.ts";

const [SHIPS, TABLE] = ["packs/foes/ships.yaml", "packs/rolls/rides.yaml"];
const RAIDER = `type: starship
entries:
  - key: raider
    name: { en: Raider, it: Predone }
    icon: spaceship
    system: { hp: 4, armor: 2, abilities: { int: 9, eng: 8, sys: 7 } }
    description: { en: Fast., it: Veloce. }
    items:
      - { copy: arms/sword, count: 2 }`;
const RIDES = `entries:
  - key: rides
    name: { en: Rides, it: Passaggi }
    icon: coins
    formula: 1d6
    description: { en: Roll in port., it: Tira in porto. }
    rows:
      - { roll: 1-6, en: Raider, it: Predone, starship: raider }`;

function project(): string {
  const root = smallProject();
  edit(root, "packs/catalog.yaml", "packs:", "packs:\n  rolls: { type: RollTable, label: { en: Rolls, it: Tiri } }");
  write(root, SHIPS, RAIDER);
  write(root, TABLE, RIDES);
  return root;
}

describe("a valid starship", () => {
  it("has armor as a pool and numbered copies, and a row links to it in its own language", async () => {
    const { packs } = await assemblePacks(project());
    const documents = (pack: string) => packs.find(({ name }) => name === pack)?.documents;
    const id = idOf("foes/raider");
    expect(documents("foes-it")?.find(({ _id }) => _id === id)).toMatchObject({
      system: { armor: { value: 2, max: 2 } },
      prototypeToken: { bar2: { attribute: "abilities.int" } },
      items: [1, 2].map((number) => ({
        _id: idOf(`foes/raider/sword-${number}`),
        name: `Spada ${number}`,
        sort: number * 1000,
        system: { key: "sword", quantity: 1 },
      })),
    });
    const row = { type: "document", documentUuid: `Compendium.plerion.foes-it.Actor.${id}` };
    expect(documents("rolls-it")).toMatchObject([
      { results: [{ ...row, flags: { plerion: { starship: "raider" } } }] },
    ]);
  });
});

describe("the build names the file and the entry of", () => {
  it.each([
    ["a ship that no pack holds", TABLE, "starship: raider", "starship: racer", 'no pack holds a starship "racer"'],
    ["a ship given as a vehicle", TABLE, "starship: raider", "vehicle: raider", 'no pack holds a vehicle "raider"'],
    ["a row that gives two things", TABLE, "starship:", "item: arms/sword, starship:", "both item and starship"],
    ["a count of none", SHIPS, "count: 2", "count: 0", "count must be"],
    ["a count that is not whole", SHIPS, "count: 2", "count: 1.5", "count must be"],
    ["armor over the cap", SHIPS, "armor: 2", "armor: 4", "system.armor.value: 4 is not a valid choice"],
  ])("%s", async (_fault, file, from, to, message) => {
    const root = project();
    edit(root, file, from, to);
    const place = `${file}: ${file === TABLE ? "rides: row 1" : "raider"}`;
    await expect(assemblePacks(root)).rejects.toThrow(new RegExp(`${place}: .*${message}`));
  });
});
