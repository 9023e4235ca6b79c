import { Refusal } from "./refusal.ts";

/** One of our packs, in the language that the world generates content in. */
function packNamed(name: string): foundry.documents.collections.CompendiumCollection.Any {
  const language = game.settings.get("plerion", "contentLanguage");
  const pack = game.packs.get(`plerion.${name}${language === "en" ? "" : `-${language}`}`);
  if (!pack) throw new Refusal("NoPack", { name });
  return pack;
}

/** Packs are locked, so each is read once. */
const read = new Map<string, Promise<readonly unknown[]>>();

async function documentsIn(name: string): Promise<readonly unknown[]> {
  const pack = packNamed(name);
  const reading = read.get(pack.collection) ?? pack.getDocuments();
  read.set(pack.collection, reading);
  try {
    return await reading;
  } catch (error) {
    read.delete(pack.collection);
    throw error;
  }
}

export async function packItems(name: string): Promise<Item.Implementation[]> {
  return (await documentsIn(name)).filter((each) => each instanceof CONFIG.Item.documentClass);
}

export async function packActors(name: string): Promise<Actor.Implementation[]> {
  return (await documentsIn(name)).filter((each) => each instanceof CONFIG.Actor.documentClass);
}

export async function packTables(): Promise<RollTable.Implementation[]> {
  return (await documentsIn("tables")).filter((each) => each instanceof CONFIG.RollTable.documentClass);
}

/** An item from a pack or the Items list. */
export async function sourceItem(uuid: string | null): Promise<Item.Implementation | null> {
  const found: unknown = uuid ? await fromUuid(uuid) : null;
  return found instanceof CONFIG.Item.documentClass && !found.actor ? found : null;
}

/** An actor from a pack. */
export async function sourceActor(uuid: string | null): Promise<Actor.Implementation | null> {
  const found: unknown = uuid ? await fromUuid(uuid) : null;
  return found instanceof CONFIG.Actor.documentClass && found.pack ? found : null;
}
