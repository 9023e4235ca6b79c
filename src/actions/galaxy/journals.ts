import { contentText } from "../../platform/content-language.ts";
import { refereePage, updatePages } from "../../platform/generated-pages.ts";
import { idFrom, isStale, type Signature, withSignature, writeAll } from "../../platform/signatures.ts";
import type { Star, Subsector } from "../../rules/galaxy/model.ts";
import { journalId, journalOf } from "./documents.ts";
import { generatedPages } from "./system-pages.ts";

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

/** Whether the referee has named a journal: no star of that name, revealed or not, would have given it its signature. */
function isRenamed(entry: JournalEntry.Implementation, id: string, star: Star): boolean {
  return [true, false].every((revealed) => isStale(entry, entryData(id, { ...star, name: entry.name, revealed })));
}

/** Pages come first, so that a journal is never opened to players with a secret still in it. */
export async function updateJournals(id: string, { stars }: Subsector): Promise<void> {
  await Promise.all(
    stars.map(async (star) => {
      const entry = journalOf(id, star.id);
      if (entry) await updatePages(entry, generatedPages(star));
    }),
  );
  const stale = stars.flatMap((star) => {
    const [entry, data] = [journalOf(id, star.id), entryData(id, star)];
    return entry && isStale(entry, data)
      ? { ...data, _id: entry.id, name: isRenamed(entry, id, star) ? entry.name : data.name }
      : [];
  });
  await writeAll(stale, (data) => JournalEntry.implementation.updateDocuments(data));
}
