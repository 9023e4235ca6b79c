import { at, BuildError } from "../problems.ts";
import { asData, asKey, asList, type Data } from "../shape.ts";
import type { Context } from "./context.ts";
import { idOf } from "./ids.ts";
import { pageHtml } from "./markup.ts";

const SORT_STEP = 1000;
const HTML_FORMAT = 1;

function pageOf(source: unknown, index: number, context: Context, journal: string): Data {
  const { key: given, name, ...text } = asData(source, `page ${index + 1}`, ["key", "name", "en", "it"]);
  const key = asKey(given, `the key of page ${index + 1}`);
  const _id = idOf(`${journal}/${key}`);
  return at(key, () => ({
    _id,
    _key: `!journal.pages!${idOf(journal)}.${_id}`,
    name: context.text(name, "name"),
    type: "text",
    title: { show: true, level: 1 },
    text: { content: pageHtml(context.text(text, "the page"), (link) => context.uuid(link)), format: HTML_FORMAT },
    sort: (index + 1) * SORT_STEP,
    flags: { [context.owner.id]: { key } },
    _stats: context.stats,
  }));
}

/** A JournalEntry, less its id and place. */
export function journalOf(source: Data, context: Context, address: string): Data {
  const fields = asData(source, "the entry", ["key", "name", "pages"]);
  const pages = asList(fields.pages, "pages").map((page, index) => pageOf(page, index, context, address));
  if (new Set(pages.map(({ _id }) => _id)).size < pages.length) {
    throw new BuildError("duplicate id: two pages have the same key");
  }
  return { name: context.text(fields.name, "name"), pages, flags: { [context.owner.id]: { key: fields.key } } };
}
