/** `getDocuments` asks the server at every call, so these go by a pack's index and by what core has already loaded. */

export type Pack = foundry.documents.collections.CompendiumCollection.Any;

export async function documentsOf(pack: Pack): Promise<unknown[]> {
  const ids = pack.index.map(({ _id }) => _id);
  return ids.every((id) => pack.has(id)) ? ids.map((id) => pack.get(id)) : pack.getDocuments();
}

/** Loads the one document whose flag under `scope` holds this key. */
export async function documentByKey(pack: Pack, scope: string, key: string): Promise<unknown> {
  const path = `flags.${scope}.key`;
  const index = await pack.getIndex({ fields: ["flags"] });
  const entry = index.find((each) => foundry.utils.getProperty(each, path) === key);
  return entry && pack.getDocument(entry._id);
}

/** An unsaved copy of an item. One from a pack remembers where it came from. */
export function unsavedCopy(item: Item.Implementation): Item.Implementation {
  return new Item.implementation(item.pack && !item.actor ? game.items.fromCompendium(item) : item.toObject());
}
