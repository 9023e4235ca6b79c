import * as v from "valibot";
import { Refusal } from "../common/refusal.ts";
import { customRow } from "../rules/tables/custom.ts";
import { faultOf, formatTotals, type Row, type Table, type Tables } from "../rules/tables/table.ts";
import { packTables, packTablesIn } from "./content.ts";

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
});

export function keyOfTable(table: RollTable.Implementation): string {
  return table.getFlag("plerion", "key") ?? "";
}

/** The world's own copy of a table, which every generator prefers. */
export function customTable(key: string): RollTable.Implementation | undefined {
  return game.tables.find((table) => keyOfTable(table) === key);
}

function plainText(html: string): string {
  return new DOMParser().parseFromString(html, "text/html").body.textContent?.trim() ?? "";
}

export function rowOf(result: TableResult.Implementation): Row {
  const flags: unknown = foundry.utils.getProperty(result.flags, "plerion");
  const { suggested, ...facts } = v.parse(Facts, typeof flags === "object" && flags !== null ? flags : {});
  const [low = 0, high = low] = result.range.flat();
  const links = result.documentUuid ? [result.documentUuid] : suggested;
  return { ...facts, range: [low, high], text: result.name || plainText(result.description), links };
}

/** The referee's say on whether a row keeps the book's rule. Undefined leaves it to the row's words. */
export function attachedOf({ flags }: TableResult.Implementation): boolean | undefined {
  const attached: unknown = foundry.utils.getProperty(flags, "plerion.attached");
  return typeof attached === "boolean" ? attached : undefined;
}

/** The rows that the book has for a table, in both languages, since a copy keeps the language that it was made in. */
export async function shippedRows(): Promise<(key: string) => Row[]> {
  const languages = game.tables.some((table) => keyOfTable(table) !== "") ? ["en", "it"] : [];
  const tables = (await Promise.all(languages.map(packTablesIn))).flat();
  return (key) => tables.filter((table) => keyOfTable(table) === key).flatMap(({ results }) => results.map(rowOf));
}

function tableOf(document: RollTable.Implementation, shipped: readonly Row[] | null): Table {
  const rows = document.results
    .map((result) => (shipped ? customRow(rowOf(result), shipped, attachedOf(result)) : rowOf(result)))
    .sort((a, b) => a.range[0] - b.range[0]);
  const formula = document.formula || `1d${Math.max(1, ...rows.map(({ range }) => range[1]))}`;
  return { key: keyOfTable(document), name: document.name, formula, rows };
}

/** Reads tables by key. One that cannot be rolled on is named at once, before anything is made from the others. */
export async function loadTables(keys: readonly string[]): Promise<Tables> {
  const [originals, shipped] = await Promise.all([packTables(), shippedRows()]);
  const loaded = new Map<string, Table>();
  const tables = (key: string): Table => {
    const known = loaded.get(key);
    if (known) return known;
    const document = customTable(key) ?? originals.find((table) => keyOfTable(table) === key);
    if (!document) throw new Refusal("NoTable", { key });
    const table = tableOf(document, document.pack ? null : shipped(key));
    const fault = faultOf(table);
    if (fault?.kind === "gap") throw new Refusal("TableGap", { name: table.name, totals: formatTotals(fault.totals) });
    if (fault) throw new Refusal("TableFormula", { name: table.name, formula: table.formula });
    loaded.set(key, table);
    return table;
  };
  for (const key of keys) tables(key);
  return tables;
}
