/** What the table has added: in the world, and in the packs of the world and of modules. */
import { documentsOf, type Pack } from "../common/packs.ts";

/** Two packs named `x` and `x-it` are one in two languages, as the system's are. */
function isInContentLanguage({ collection }: Pack): boolean {
  const italian = game.settings.get("plerion", "contentLanguage") === "it";
  if (game.packs.has(`${collection}-it`)) return !italian;
  return italian || !collection.endsWith("-it") || !game.packs.has(collection.slice(0, -"-it".length));
}

/** The entries of some types in the packs that this user may open. The index spares reading a pack that has none. */
async function packed(documentName: string, isWanted: (type: string) => boolean): Promise<unknown[]> {
  const packs = game.packs
    .filter(({ metadata, visible }) => metadata.packageType !== "system" && metadata.type === documentName && visible)
    .filter(
      (pack) =>
        isInContentLanguage(pack) && pack.index.some((entry) => "type" in entry && isWanted(String(entry.type))),
    );
  return (await Promise.all(packs.map(documentsOf))).flat();
}

/** Items of one type, or of any of ours. The world's are those that this user can see, unless `unseen` asks for all. */
export async function ownItems(type?: string, { unseen = false } = {}): Promise<Item.Implementation[]> {
  const isWanted = (own: string): boolean => (type ? own === type : !own.includes("."));
  const items = (await packed("Item", isWanted)).filter(
    (each): each is Item.Implementation => each instanceof CONFIG.Item.documentClass,
  );
  return [...items, ...game.items.filter(({ visible }) => visible || unseen)].filter((item) => isWanted(item.type));
}

export async function packedCreatures(): Promise<Actor.Implementation[]> {
  const found = await packed("Actor", (type) => type === "creature");
  return found.filter((each) => each instanceof CONFIG.Actor.documentClass);
}
