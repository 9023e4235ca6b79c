import * as v from "valibot";
import { Refusal } from "../common/refusal.ts";
import { customRow } from "../rules/tables/custom.ts";
import { faultOf, formatTotals, type Row, type Table, type Tables } from "../rules/tables/table.ts";
import { packTables, TABLE_PACKS } from "./content.ts";

const optionalText = v.fallback(v.optional(v.string()), undefined);
const optionalNumber = v.fallback(v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0))), undefined);

/** A referee may have edited these, so whatever is amiss is ignored. */
const Facts = v.object({
  key: v.fallback(v.string(), ""),
  suggested: v.fallback(v.array(v.string()), []),
  next: optionalText,
  credits: optionalNumber,
  vehicle: optionalText,
  starship: optionalText,
  count: optionalText,
  class: optionalText,
  supplier: optionalText,
  gdp: optionalText,
  min: optionalNumber,
  fits: optionalText,
  theme: optionalText,
  meets: optionalText,
  does: optionalText,
});

export function keyOfTable(table: RollTable.Implementation): string {
  return table.getFlag("plerion", "key") ?? "";
}

/** The world's own copy of a table, which every generator prefers. */
export function customTable(key: string): RollTable.Implementation | undefined {
  return game.tables.find((table) => keyOfTable(table) === key);
}

function paragraphsIn(html: string): string[] {
  if (html === "") return [];
  const { body } = new DOMParser().parseFromString(html.replaceAll("</p>", "</p>\n"), "text/html");
  return (body.textContent ?? "").split("\n").flatMap((line) => line.trim() || []);
}

export function rowOf(result: TableResult.Implementation): Row {
  const flags: unknown = foundry.utils.getProperty(result.flags, "plerion");
  const { suggested, ...facts } = v.parse(Facts, typeof flags === "object" && flags !== null ? flags : {});
  const [low = 0, high = low] = result.range.flat();
  const links = result.documentUuid ? [result.documentUuid] : suggested;
  const paragraphs = paragraphsIn(result.description);
  // A paragraph with a link in it only points at another table or an item.
  const about = result.name ? paragraphs.filter((each) => !each.includes("@UUID[")) : [];
  return {
    ...facts,
    range: [low, high],
    text: result.name || paragraphs.join(" "),
    links,
    ...(about.length > 0 && { about }),
  };
}

/** The referee's say on whether a row keeps the book's rule. Undefined leaves it to the row's words. */
export function attachedOf({ flags }: TableResult.Implementation): boolean | undefined {
  const attached: unknown = foundry.utils.getProperty(flags, "plerion.attached");
  return typeof attached === "boolean" ? attached : undefined;
}

/** The rows that the book has for a table, in both languages, since a copy keeps the language that it was made in. */
export async function shippedRows(packs: readonly string[] = TABLE_PACKS): Promise<(key: string) => Row[]> {
  const languages = game.tables.some((table) => keyOfTable(table) !== "") ? ["en", "it"] : [];
  const tables = (await Promise.all(languages.map((language) => packTables(packs, language)))).flat();
  return (key) => tables.filter((table) => keyOfTable(table) === key).flatMap(({ results }) => results.map(rowOf));
}

function tableOf(document: RollTable.Implementation, shipped: readonly Row[] | null): Table {
  const rows = document.results
    .map((result) => (shipped ? customRow(rowOf(result), shipped, attachedOf(result)) : rowOf(result)))
    .sort((a, b) => a.range[0] - b.range[0]);
  const formula = document.formula || `1d${Math.max(1, ...rows.map(({ range }) => range[1]))}`;
  return { key: keyOfTable(document), name: document.name, formula, rows };
}

/** Reads the book's tables by key. One that cannot be rolled on is named at once, before anything is made from the others. */
export function loadTables(keys: readonly string[]): Promise<Tables> {
  return readTables(["tables"], keys);
}

/** The same, with the frontier's tables too. */
export function loadAllTables(keys: readonly string[] = []): Promise<Tables> {
  return readTables(TABLE_PACKS, keys);
}

/** One table, from whichever pack has it. */
export async function loadTable(key: string): Promise<Table> {
  const inBook = (await packTables(["tables"])).some((table) => keyOfTable(table) === key);
  return (await (inBook ? loadTables([]) : loadAllTables()))(key);
}

/** Packs are locked, so each of their tables is read and checked once. */
const fromPacks = new WeakMap<RollTable.Implementation, Table>();

async function readTables(packs: readonly string[], keys: readonly string[]): Promise<Tables> {
  const [originals, shipped] = await Promise.all([packTables(packs), shippedRows(packs)]);
  const loaded = new Map<string, Table>();
  const tables = (key: string): Table => {
    const known = loaded.get(key);
    if (known) return known;
    const document = customTable(key) ?? originals.find((table) => keyOfTable(table) === key);
    if (!document) throw new Refusal("NoTable", { key });
    const ready = fromPacks.get(document);
    const table = ready ?? tableOf(document, document.pack ? null : shipped(key));
    const fault = ready ? null : faultOf(table);
    if (fault?.kind === "gap") throw new Refusal("TableGap", { name: table.name, totals: formatTotals(fault.totals) });
    if (fault) throw new Refusal("TableFormula", { name: table.name, formula: table.formula });
    loaded.set(key, table);
    if (document.pack) fromPacks.set(document, table);
    return table;
  };
  for (const key of keys) tables(key);
  return tables;
}
