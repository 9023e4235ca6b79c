import { byName } from "../../common/language.ts";
import { openSheet } from "../../common/lookup.ts";
import { documentByKey, documentsOf, type Pack } from "../../common/packs.ts";
import { MODULE_ID } from "./settings.ts";
import { refusal } from "./system.ts";

function packNamed(name: string, language: string): Pack {
  const pack = game.packs.get(`${MODULE_ID}.${name}${language === "it" ? "-it" : ""}`);
  if (!pack) throw refusal("Shared.NoPack", { name });
  return pack;
}

/** A pack's items, in the language that the world generates content in. */
export async function packItems(name: string): Promise<Item.Implementation[]> {
  const documents = await documentsOf(packNamed(name, game.settings.get("plerion", "contentLanguage")));
  const items = documents.filter((each) => each instanceof CONFIG.Item.documentClass);
  return items.sort(byName);
}

/** A pack's tables, in the reader's language. */
export async function packTables(name: string): Promise<RollTable.Implementation[]> {
  return (await documentsOf(packNamed(name, game.i18n.lang))).filter(
    (each) => each instanceof CONFIG.RollTable.documentClass,
  );
}

export function keyIn({ flags }: { flags: object }): unknown {
  return foundry.utils.getProperty(flags, `${MODULE_ID}.key`);
}

export async function openJournal(key: string): Promise<void> {
  const journal = await documentByKey(packNamed("rules", game.i18n.lang), MODULE_ID, key);
  if (journal instanceof CONFIG.JournalEntry.documentClass) await openSheet(journal);
}
