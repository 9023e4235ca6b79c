import { documentsOf } from "../common/packs.ts";
import { Refusal } from "../common/refusal.ts";

function packNamed(name: string, language: string): foundry.documents.collections.CompendiumCollection.Any {
  const pack = game.packs.get(`plerion.${name}${language === "en" ? "" : `-${language}`}`);
  if (!pack) throw new Refusal("NoPack", { name });
  return pack;
}

/** Packs are locked, so each is read once. */
const read = new Map<string, Promise<readonly unknown[]>>();

/** Reads a pack, by default in the language that the world generates content in. */
async function documentsIn(name: string, language?: string): Promise<readonly unknown[]> {
  const pack = packNamed(name, language ?? game.settings.get("plerion", "contentLanguage"));
  const reading = read.get(pack.collection) ?? pack.getDocuments();
  read.set(pack.collection, reading);
  try {
    return await reading;
  } catch (error) {
    read.delete(pack.collection);
    throw error;
  }
}

export function packItems(name: string): Promise<Item.Implementation[]> {
  return packItemsIn(name, undefined);
}

export async function packItemsIn(name: string, language: string | undefined): Promise<Item.Implementation[]> {
  return (await documentsIn(name, language)).filter((each) => each instanceof CONFIG.Item.documentClass);
}

export function packActors(name: string): Promise<Actor.Implementation[]> {
  return packActorsIn(name, undefined);
}

export async function packActorsIn(name: string, language: string | undefined): Promise<Actor.Implementation[]> {
  return (await documentsIn(name, language)).filter((each) => each instanceof CONFIG.Actor.documentClass);
}

/** The book's tables, and the far longer ones for worlds, sites and events, which are read only when they are needed. */
export const TABLE_PACKS = ["tables", "frontier"] as const;

export async function packTables(
  packs: readonly string[] = TABLE_PACKS,
  language?: string,
): Promise<RollTable.Implementation[]> {
  const documents = await Promise.all(packs.map((pack) => documentsIn(pack, language)));
  return documents.flat().filter((each) => each instanceof CONFIG.RollTable.documentClass);
}

export async function packJournals(name: string): Promise<JournalEntry.Implementation[]> {
  return (await documentsIn(name)).filter((each) => each instanceof CONFIG.JournalEntry.documentClass);
}

/** A journal in the reader's language, from core's cache, so that a link finds the copy that is open. Its links need the rest. */
export async function rulesJournal(key: string): Promise<JournalEntry.Implementation | null> {
  const journals = (await documentsOf(packNamed("rules", game.i18n.lang === "it" ? "it" : "en"))).filter(
    (each) => each instanceof CONFIG.JournalEntry.documentClass,
  );
  return journals.find(({ flags }) => foundry.utils.getProperty(flags, "plerion.key") === key) ?? null;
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
