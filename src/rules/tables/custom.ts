/** A row of a customised table does what it says. The book's rule for a row holds only while it has the book's words. */
import type { Row, RowFacts } from "./table.ts";

const FACTS = [
  "next",
  "credits",
  "vehicle",
  "starship",
  "count",
  "class",
  "supplier",
  "gdp",
  "min",
  "meets",
  "does",
] as const;

/** The keys of rows that a rule looks for. */
const RULED_KEYS = [
  "ship-malfunction-deactivate-one-module",
  "space-anomaly",
  "distress-call",
  "advantage",
  "transport-malfunction",
  "weather-shift",
  "clue-regarding-next-encounter",
  "exhaustion-need-to-rest",
  "local-change",
  "black-hole",
  "neutron-star",
  "hypergiant",
  "terrestrial",
  "dwarf",
  "ring",
  "habitable",
  "one-moon",
  "uninhabited",
  "none",
  "human",
  "transhuman",
  "faraway-system",
  "nearby-colony",
  "government-facility",
];

export function hasRule(row: Row): boolean {
  return RULED_KEYS.includes(row.key) || row.links.length > 0 || FACTS.some((fact) => row[fact] !== undefined);
}

/** Tables that were customised in 0.1 hold the words that a row had then. */
const FORMER_WORDS: Partial<Record<string, readonly string[]>> = { interference: ["Interference", "Interferenza"] };

const says = (a: Row, b: Row): boolean => a.text.trim().toLowerCase() === b.text.trim().toLowerCase();

/** A number of suns, or of credits, that a row's own words give. */
function factsIn(text: string, shipped: readonly Row[]): RowFacts {
  const count = /\b(\d*d\d+(\s*\+\s*\d+)?|\d+)\b/i.exec(text)?.[0].replace(/\s/g, "").toLowerCase();
  const credits = /^(\d[\d.,\s]*)\s*(credits|crediti|cr)\b/i.exec(text)?.[1]?.replace(/\D/g, "");
  if (credits) return { credits: Number(credits) };
  return count && shipped.some((row) => row.count !== undefined) ? { count } : {};
}

/**
 * A referee's row as the generators take it. `shipped` is the book's table, in every language. `attached` is the
 * referee's own say on the book's rule. What they have put on the row themselves, such as another link, always stays.
 */
export function customRow(row: Row, shipped: readonly Row[], attached?: boolean): Row {
  const originals = shipped.filter(({ key }) => key !== "" && key === row.key);
  const former = FORMER_WORDS[row.key]?.includes(row.text) ?? false;
  if (attached ?? (former || originals.some((original) => says(original, row)))) return row;
  const isShipped = (value: unknown, read: (original: Row) => unknown): boolean =>
    originals.some((original) => String(read(original)) === String(value));
  const own = FACTS.filter((fact) => row[fact] !== undefined && !isShipped(row[fact], (original) => original[fact]));
  const links = isShipped(row.links, (original) => original.links) ? [] : row.links;
  // Words that are another of the book's rows mean that row.
  const twin = attached === undefined && shipped.find((other) => says(other, row));
  const plain = twin || {
    key: originals.length > 0 ? "" : row.key,
    links,
    ...(attached === undefined && factsIn(row.text, shipped)),
  };
  const facts: RowFacts = Object.fromEntries(own.map((fact) => [fact, row[fact]]));
  // Where a row fits is no rule of the book's, so it outlasts a rewording.
  const { range, text, about, fits, theme } = row;
  return { ...plain, ...facts, ...(links.length > 0 && { links }), range, text, about, fits, theme };
}
