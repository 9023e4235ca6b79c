/** Draws only the rows that suit a place, and as far as possible none twice. */
import { facesOf, parseFormula, totalOf, totalsOf } from "../dice/formula.ts";
import type { Dice } from "../dice/seeded.ts";
import { type Row, rowFor, type Table } from "./table.ts";

/** A row is listed once for each total that gives it. A subsector asks for the same few lists hundreds of times. */
const lists = new WeakMap<Table, Map<string, Row[]>>();

function rowsSuiting(table: Table, words: readonly string[]): Row[] {
  const known = lists.get(table) ?? new Map<string, Row[]>();
  lists.set(table, known);
  const name = words.join(" ");
  const listed = known.get(name);
  if (listed) return listed;
  const formula = parseFormula(table.formula);
  const rows =
    words.length === 0
      ? ((formula && totalsOf(formula)) ?? []).flatMap((total) => rowFor(table, total) ?? [])
      : rowsSuiting(table, []).filter(({ fits }) => !fits || fits.split(" ").some((word) => words.includes(word)));
  known.set(name, rows);
  return rows;
}

export function hasRowFor(table: Table, word: string): boolean {
  return rowsSuiting(table, [word]).some(({ fits }) => fits);
}

/** What a row says: its description or, if the referee gave it none, its name. */
export const sentenceOf = ({ text, about }: Row): string => about?.[0] ?? text;

export const labelled = ({ text, about }: Row): string => (about?.[0] ? `${text}: ${about[0]}` : text);

/**
 * `used` holds the names or sentences that are taken, and gains this row's. A referee's table may be too short or have
 * nothing that suits, and then a row is repeated or any row will do.
 */
export function drawFitting(table: Table, dice: Dice, words: readonly string[], used = new Set<string>()): Row {
  const suiting = rowsSuiting(table, words);
  const rows = suiting.length > 0 ? suiting : rowsSuiting(table, []);
  const fresh = rows.filter((row) => !used.has(row.text) && !used.has(sentenceOf(row)));
  const choices = fresh.length > 0 ? fresh : rows;
  const row = choices[dice(Math.max(1, choices.length)) - 1];
  if (!row) throw new RangeError(`The table "${table.key}" has no rows`);
  used.add(row.text);
  return row;
}

/** How many a formula gives. One that is blank or cannot be read gives 1. */
export function rollCount(text: string | undefined, dice: Dice): number {
  const formula = parseFormula(text ?? "");
  return Math.max(
    1,
    formula
      ? totalOf(
          formula,
          facesOf(formula).map((faces) => dice(faces)),
        )
      : 1,
  );
}
