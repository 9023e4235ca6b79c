import { at, BuildError } from "../problems.ts";
import { asData, asKey, asList, type Data, asText, isData } from "../shape.ts";
import type { Context } from "./context.ts";
import { idOf } from "./ids.ts";
import { pageHtml } from "./markup.ts";

const SORT_STEP = 1000;
const HTML_FORMAT = 1;

/** Data for the code to read. Each bilingual text in it becomes one language's, and each `item` a UUID. */
function inLanguage(value: unknown, context: Context): unknown {
  if (Array.isArray(value)) return value.map((each) => inLanguage(each, context));
  if (!isData(value)) return value;
  if ("en" in value) return context.text(value, "a text of the data");
  const entries = Object.entries(value).map(([name, inner]) => [
    name,
    name === "item" ? context.uuid(context.item(asText(inner, "item")).address) : inLanguage(inner, context),
  ]);
  return Object.fromEntries(entries);
}

function pageOf(source: unknown, index: number, context: Context, journal: string): Data {
  const { key: given, name, data, ...text } = asData(source, `page ${index + 1}`, ["key", "name", "en", "it", "data"]);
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
    flags: { [context.owner.id]: { key, ...(data !== undefined && { data: inLanguage(data, context) }) } },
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
