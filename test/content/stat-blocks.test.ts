import { describe, expect, it } from "vitest";
import {
  actorOf,
  BLOCK_LANGUAGES,
  blockOf,
  type Catalogue,
  parseStatBlocks,
  phrasebook,
  writeStatBlock,
} from "../../src/rules/index.ts";
import { partKeyOf } from "../../src/formats/stat-blocks/parts.ts";
import { entriesOf, entry, itemsOf, type Stored } from "./built.ts";

/** A link becomes its label. */
const unlinked = <T>(data: T): T => JSON.parse(JSON.stringify(data).replace(/@UUID\[[^\]]*\]\{([^}]*)\}/g, "$1"));

describe.each(["", "-it"])("the packs%s as stat blocks", (suffix) => {
  const items = ["modules", "talents", "equipment", "cybernetics"].flatMap((pack) => entriesOf(pack + suffix));
  const catalogue: Catalogue = {
    part: (key) => entry(`modules${suffix}`, key),
    named: (name) => items.find((item) => item.name === name),
  };
  const actors = ["bestiary", "shipyard"].flatMap((pack) =>
    entriesOf(pack + suffix).map((actor): [string, Stored] => [actor.name, actor]),
  );

  it.each(actors)("%s comes back the same from either language", (_, actor) => {
    for (const language of BLOCK_LANGUAGES) {
      const { blocks, problems } = parseStatBlocks(writeStatBlock(blockOf(actor)!, language));
      expect([blocks.length, problems]).toEqual([1, []]);
      const made = unlinked(actorOf(blocks[0], catalogue));
      const original = unlinked(actor);
      expect([made.name, made.type]).toEqual([actor.name, actor.type]);
      expect(original.system).toMatchObject(made.system);
      expect(made.items.map(({ name, type }) => [name, type])).toEqual(
        itemsOf(actor).map(({ name, type }) => [name, type]),
      );
      for (const [at, { system }] of itemsOf(original).entries()) {
        expect(system).toMatchObject(made.items[at].system);
        expect({ tags: [], ...made.items[at].system }).toMatchObject({
          tags: system.tags,
          description: system.description,
        });
      }
    }
  });

  // A block puts attacks before abilities, and does not say which weapons take a slot.
  it("keep the scores and item names of the denizens", () => {
    for (const actor of entriesOf(`denizens${suffix}`)) {
      for (const language of BLOCK_LANGUAGES) {
        const { blocks, problems } = parseStatBlocks(writeStatBlock(blockOf(actor)!, language));
        expect([blocks.length, problems], actor.name).toEqual([1, []]);
        const made = unlinked(actorOf(blocks[0], catalogue));
        expect(unlinked(actor).system).toMatchObject(made.system);
        expect(new Set(made.items.map(({ name }) => name))).toEqual(new Set(itemsOf(actor).map(({ name }) => name)));
      }
    }
  });

  it("know every gun and module by its name", () => {
    const parts = entriesOf(`modules${suffix}`).filter(({ type }) => type !== "cargo");
    expect(parts.map(({ name }) => partKeyOf(name))).toEqual(parts.map(({ system }) => system.key));
  });
});

it.each(["bestiary", "denizens", "shipyard"])("every entry of %s matches its translation line for line", (pack) => {
  for (const actor of entriesOf(pack)) {
    const other = entry(`${pack}-it`, actor.system.key);
    expect(phrasebook(blockOf(actor)!, blockOf(other)!)).toContainEqual([actor.name, other.name]);
  }
});
