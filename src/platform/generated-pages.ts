/** Journal pages that are written from data, and kept up to date without losing what the referee types into them. */
import { contentText } from "./content-language.ts";
import { digestOf } from "./journal-text.ts";
import { idFrom, isStale, type Signature, withSignature, writeAll } from "./signatures.ts";

/** A page that is written from the data. */
export interface Generated extends Signature {
  _id: string;
  write: () => Promise<PageData>;
}

const LAST = 1000;

export interface PageData {
  _id: string;
  name: string;
  type: "text";
  sort: number;
  text: { content: string };
  ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS };
  flags?: { plerion: { madeFrom: number; digest: number } };
}

/** A text page that players never see, whatever their rights to its journal. */
export function refereePage(id: string, name: string, sort: number, content: string): PageData {
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE };
  return { _id: id, name, type: "text", sort, text: { content }, ownership };
}

/** What the referee typed into a generated page moves to a page of its own before that one is rewritten. */
function rescue(page: JournalEntryPage.Implementation): PageData[] {
  const content = page.text.content ?? "";
  const digest = digestOf(content);
  const written: unknown = foundry.utils.getProperty(page.flags, "plerion.digest");
  const name = contentText("PLERION.Galaxy.Page.Edited", { name: page.name });
  return digest === written ? [] : [refereePage(idFrom("kept", String(digest >>> 0)), name, LAST, content)];
}

export interface PageRecipe {
  id: string;
  name: string;
  sort: number;
  /** Whoever may read its journal may read it. */
  open?: boolean;
  /** All that its words come from. */
  source: unknown;
  html: () => Promise<string>;
}

export function generatedPage({ id, name, sort, open, source, html }: PageRecipe): Generated {
  const { flags, _id } = withSignature({ _id: id }, source);
  const write = async (): Promise<PageData> => {
    const content = await html();
    const page = refereePage(_id, name, sort, content);
    if (open) page.ownership.default = CONST.DOCUMENT_OWNERSHIP_LEVELS.INHERIT;
    return { ...page, flags: { plerion: { ...flags.plerion, digest: digestOf(content) } } };
  };
  return { _id, flags, write };
}

/** `renames` lets a page's name follow its data too. `spare` are the ids of generated pages that are no longer wanted. */
export async function updatePages(
  entry: JournalEntry.Implementation,
  wanted: readonly Generated[],
  { renames = false, spare = [] }: { renames?: boolean; spare?: string[] } = {},
): Promise<void> {
  const stale = wanted.filter((page) => isStale(entry.pages.get(page._id), page));
  const lost = [...stale.map(({ _id }) => _id), ...spare];
  const rescued = entry.pages.filter(({ id }) => lost.includes(id ?? "")).flatMap(rescue);
  const missing = await Promise.all(wanted.filter(({ _id }) => !entry.pages.has(_id)).map(({ write }) => write()));
  await writeAll([...missing, ...rescued.filter(({ _id }) => !entry.pages.has(_id))], (data) =>
    entry.createEmbeddedDocuments("JournalEntryPage", data, { keepId: true }),
  );
  const rewritten = await Promise.all(stale.map(({ write }) => write()));
  await writeAll(
    rewritten.map(({ _id, name, text, flags }) => ({ _id, text, flags, ...(renames && { name }) })),
    (data) => entry.updateEmbeddedDocuments("JournalEntryPage", data),
  );
  await writeAll(spare, (ids) => entry.deleteEmbeddedDocuments("JournalEntryPage", ids));
}
