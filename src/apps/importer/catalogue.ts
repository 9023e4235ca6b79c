import { t } from "../../common/language.ts";
import { itemModel } from "../../data/items/inventory.ts";
import type { StatBlock } from "../../formats/stat-blocks/block.ts";
import { BLOCK_LANGUAGES, fold } from "../../formats/stat-blocks/lexicon.ts";
import type { Catalogue, ItemDraft } from "../../formats/stat-blocks/to-actor.ts";
import { packItems, packItemsIn } from "../../platform/content.ts";

const ITEM_PACKS = ["modules", "talents", "equipment", "cybernetics"];

export function entryKey(item: Item.Implementation): string {
  return `${item.type} ${itemModel(item)?.key}`;
}

/** The packs' items in one language, which by default is the world's. */
export async function allPackItems(language?: string): Promise<Item.Implementation[]> {
  return (await Promise.all(ITEM_PACKS.map((name) => packItemsIn(name, language)))).flat();
}

function draftOf(item: Item.Implementation | undefined): ItemDraft | undefined {
  const system = item && itemModel(item)?.toObject();
  return system && { name: item.name, type: item.type, img: item.img, system };
}

/** Entries are found by their name in either language, and come in the world's. Only the packs that are needed are read. */
export async function catalogueFor(blocks: readonly StatBlock[]): Promise<Catalogue> {
  const byName = blocks.some(({ things }) => things.some(({ made }) => !made));
  const parts = blocks.some((block) => block.parts.length > 0) ? await packItems("modules") : [];
  const own = new Map((byName ? await allPackItems() : []).map((item) => [entryKey(item), item]));
  const all = byName ? (await Promise.all(BLOCK_LANGUAGES.map(allPackItems))).flat() : [];
  const named = new Map(all.map((item) => [fold(item.name), own.get(entryKey(item))]));
  return {
    part: (key) => draftOf(parts.find((item) => itemModel(item)?.key === key)),
    armorName: t("Vitals.Armor"),
    named: (name) => draftOf(named.get(fold(name))),
  };
}
