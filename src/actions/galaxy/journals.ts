import { contentText } from "../../platform/content-language.ts";
import { digestOf } from "../../platform/journal-text.ts";
import type { Star, Subsector } from "../../rules/galaxy/model.ts";
import { idFrom, isStale, journalId, journalOf, type Signature, withSignature, writeAll } from "./signatures.ts";
import { generatedPages, type PageData, refereePage } from "./system-pages.ts";

interface EntryData extends Signature {
  _id: string;
  name: string;
  ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS };
}

function entryData(id: string, star: Star): EntryData {
  const { OBSERVER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const ownership = { default: star.revealed ? OBSERVER : NONE };
  return withSignature({ _id: journalId(id, star.id), name: star.name, ownership });
}

export async function createJournals(id: string, { stars }: Subsector): Promise<void> {
  const missing = stars.filter((star) => !journalOf(id, star.id));
  const entries = missing.map(async (star) => {
    const pages = await Promise.all(generatedPages(star).map(({ write }) => write()));
    const notes = refereePage(idFrom("plerionNotes"), contentText("PLERION.Galaxy.Page.Notes"), 2, "");
    return { ...entryData(id, star), folder: id, pages: [...pages, notes] };
  });
  await writeAll(await Promise.all(entries), (data) =>
    JournalEntry.implementation.createDocuments(data, { keepId: true }),
  );
}

/** What the referee typed into a generated page moves to a page of its own before that one is rewritten. */
function rescue(page: JournalEntryPage.Implementation): PageData[] {
  const content = page.text.content ?? "";
  const digest = digestOf(content);
  const written: unknown = foundry.utils.getProperty(page.flags, "plerion.digest");
  const name = contentText("PLERION.Galaxy.Page.Edited", { name: page.name });
  return digest === written ? [] : [refereePage(idFrom("kept", String(digest >>> 0)), name, 3, content)];
}

async function updatePages(entry: JournalEntry.Implementation, star: Star): Promise<void> {
  const wanted = generatedPages(star);
  const stale = wanted.filter((page) => isStale(entry.pages.get(page._id), page));
  const rescued = entry.pages.filter(({ id }) => stale.some(({ _id }) => _id === id)).flatMap(rescue);
  const missing = await Promise.all(wanted.filter(({ _id }) => !entry.pages.has(_id)).map(({ write }) => write()));
  await writeAll([...missing, ...rescued.filter(({ _id }) => !entry.pages.has(_id))], (data) =>
    entry.createEmbeddedDocuments("JournalEntryPage", data, { keepId: true }),
  );
  const rewritten = await Promise.all(stale.map(({ write }) => write()));
  await writeAll(
    rewritten.map(({ _id, text, flags }) => ({ _id, text, flags })),
    (data) => entry.updateEmbeddedDocuments("JournalEntryPage", data),
  );
}

/** Whether the referee has named a journal: no star of that name, revealed or not, would have given it its signature. */
function isRenamed(entry: JournalEntry.Implementation, id: string, star: Star): boolean {
  return [true, false].every((revealed) => isStale(entry, entryData(id, { ...star, name: entry.name, revealed })));
}

/** Pages come first, so that a journal is never opened to players with a secret still in it. */
export async function updateJournals(id: string, { stars }: Subsector): Promise<void> {
  for (const star of stars) {
    const entry = journalOf(id, star.id);
    if (entry) await updatePages(entry, star);
  }
  const stale = stars.flatMap((star) => {
    const [entry, data] = [journalOf(id, star.id), entryData(id, star)];
    return entry && isStale(entry, data)
      ? { ...data, _id: entry.id, name: isRenamed(entry, id, star) ? entry.name : data.name }
      : [];
  });
  await writeAll(stale, (data) => JournalEntry.implementation.updateDocuments(data));
}
