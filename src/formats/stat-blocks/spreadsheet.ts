import { MAX_BLOCKS, MAX_ENTRIES } from "./block.ts";
import { COLUMN_TERMS, LABEL_TERMS, SCORE_TERMS, WORD_TERMS } from "./lexicon.ts";
import { isForeignHeading, LONGEST_LINE, singleSpaced } from "./lines.ts";
import { runsOf } from "./scores.ts";
import { REACH } from "./thresholds.ts";
import { tokenise } from "./tokens.ts";

/** A spreadsheet of foes, as CSV or TSV. Each row becomes the text of a stat block. */
import Papa from "papaparse";

export interface SheetRow {
  /** The spreadsheet's own row, counted from 1. */
  line: number;
  name: string;
  text: string;
  notes: string[];
  /** The cells under a score's heading that hold no score. */
  unread: string[];
  all: string;
}

type Column = "name" | "stats" | "notes" | "score" | "foreign" | "attacks" | "damage" | "detachment";

const DELIMITERS = ["\t", ";", ","];

/** "Max HP" and "hp_max" are HP, and "Attack 2" is an attack. */
const bare = (heading: string): string =>
  singleSpaced(
    heading.replace(/[_*:.]|\(.{0,30}\)|\bmax\b|_max|(?<=\p{L}{4} ?)(?<!(?:armou?r|level|morale) ?)\d$/giu, " "),
  );

function columnOf(heading: string): Column | undefined {
  const text = bare(heading);
  const [own, word] = [COLUMN_TERMS.read(text), WORD_TERMS.read(text)];
  if (own) return own === "hp" ? "score" : own;
  if (SCORE_TERMS.read(text)) return "score";
  if (isForeignHeading(text) || /^UPP$/i.test(text)) return "foreign";
  if (LABEL_TERMS.read(text) === "weapons") return "attacks";
  return word === "damage" || word === "detachment" ? word : undefined;
}

const hasScores = (cell: string): boolean =>
  cell.length <= LONGEST_LINE &&
  /\d/.test(cell) &&
  runsOf(tokenise(singleSpaced(cell))).some(({ keys }) => keys.has("hp") && keys.size > 1);

function isHeader(cells: readonly string[]): boolean {
  const columns = cells.filter((cell) => cell.trim() !== "").map(columnOf);
  const scored = columns.filter((column) => column === "score" || column === "foreign").length;
  const named = columns.includes("name") && columns.filter(Boolean).length > 1;
  return (named || (scored > 1 && scored * 2 >= columns.length)) && !cells.some((cell) => /^\s*\d/.test(cell));
}

const cellsIn = (text: string, delimiter: string, preview = 0): string[][] =>
  Papa.parse<string[]>(text.replace(/\r\n?/g, "\n"), { delimiter, newline: "\n", preview }).data;

/** The place of its headings or, as -1, that it has none and begins with a name and a quoted stat line. */
function layoutOf(text: string): { delimiter: string; header: number } | null {
  const start = text.slice(0, LONGEST_LINE);
  for (const delimiter of DELIMITERS.filter((each) => start.includes(each))) {
    const rows = cellsIn(start, delimiter, REACH.titleRows + 1);
    const header = rows.findIndex(isHeader);
    // A table that was pasted under a name, with no column of names, is part of one block.
    const pasted = delimiter === "\t" && !rows[header]?.some((cell) => columnOf(cell) === "name");
    if (header >= 0 && !pasted && !rows.slice(0, header).some((cells) => hasScores(cells.join(delimiter))))
      return { delimiter, header };
    const [name = "", ...others] = rows.find((cells) => cells.some(Boolean)) ?? [];
    const quoted = others.some((cell) => hasScores(cell) && start.includes(`${delimiter}"${cell.slice(0, 3)}`));
    if (quoted && !hasScores(name)) return { delimiter, header: -1 };
  }
  return null;
}

/** A spreadsheet may save 2 as "2.0", "2,00" or "2.0E+00". */
function numberIn(cell: string): string {
  const text = cell.normalize("NFKC");
  return /^\+?\d+(?:[.,]0+|(?:\.\d+)?e\+?\d+)?$/i.test(text) ? String(Number(text.replace(",", "."))) : text;
}

const SUMMARY = /^(totals?|totale|sum|somma|average|media):?$/i;
const SCORE = /^\d+(?:\/\d+|d\d+)?$/;
const BLANK = /^([-–—]|n\/?a|none|no|nessuna)?$/i;

function rowOf(
  cells: readonly string[],
  headings: readonly string[],
  columns: readonly (Column | undefined)[],
  line: number,
): SheetRow {
  const filled = cells
    .map((cell, at) => ({ cell: cell.trim(), heading: bare(headings[at] ?? ""), column: columns[at] }))
    .filter(({ cell, column }) => (column === "name" ? cell !== "" : !BLANK.test(cell)));
  type Cell = (typeof filled)[number];
  const under = (wanted: Column): Cell[] => filled.filter(({ column }) => column === wanted);
  const foreign =
    under("foreign").some(({ heading }) => !/^(ML|Morale)$/i.test(heading)) &&
    !under("score").some(({ heading }) => SCORE_TERMS.read(heading) === "wil");
  const stats =
    under("stats")[0] ?? (under("score").length > 0 ? undefined : filled.find(({ cell }) => hasScores(cell)));
  const named = columns.includes("name")
    ? under("name")[0]
    : filled.find((each) => !each.column && each !== stats && /\p{L}/u.test(each.cell));
  const scores = [...under("score"), ...(foreign ? under("foreign") : [])].map((each) => ({
    ...each,
    label: COLUMN_TERMS.read(each.heading) ? "HP" : each.heading.toUpperCase(),
    value: numberIn(each.cell),
  }));
  const sound = scores.filter(({ value }) => foreign || SCORE.test(value));
  const [attacks, damages] = [under("attacks").map(({ cell }) => cell), under("damage").map(({ cell }) => cell)];
  const arms = foreign
    ? [attacks.length > 0 && `Attacks: ${attacks.join(", ")}`, damages.length > 0 && `Damage: ${damages.join(", ")}`]
    : (attacks.length >= damages.length ? attacks : damages).map(
        (_, at) => `${attacks[at] ?? ""} ${damages[at] ? `(${damages[at]})` : ""}`,
      );
  const massed = under("detachment").some(({ cell }) => !/^(0|false|falso|n)$/i.test(cell)) && "detachment";
  const parts = [stats?.cell, ...sound.map(({ label, value }) => `${label} ${value}`), ...arms, massed];
  const others = filled.filter(
    (each) =>
      each !== stats &&
      each !== named &&
      (!each.column || /^(notes|name|stats)$/.test(each.column) || (each.column === "foreign" && !foreign)),
  );
  return {
    line,
    name: singleSpaced(named?.cell ?? ""),
    text: (SUMMARY.test(named?.cell ?? "") ? [] : parts)
      .filter(Boolean)
      .map((part, at) => (at === 0 && stats ? part : String(part).replace(/\n+/g, ", ")))
      .join(foreign ? "; " : ", "),
    notes: others
      .flatMap(({ cell, heading, column }) =>
        (column === "notes" || !heading ? cell : `${heading}: ${cell}`).split("\n"),
      )
      .map(singleSpaced)
      .filter(Boolean),
    unread: scores.filter((each) => !sound.includes(each)).map(({ label, cell }) => singleSpaced(`${label} ${cell}`)),
    all: singleSpaced(filled.map(({ cell }) => cell).join(", ")),
  };
}

/** Null if the text is not a spreadsheet, or has stat blocks outside its table. */
export function spreadsheetRows(given: string): SheetRow[] | null {
  const text = given.replace(/^\uFEFF/, "");
  const layout = layoutOf(text);
  if (!layout) return null;
  const all = cellsIn(text, layout.delimiter);
  const headings = (all[layout.header] ?? []).slice(0, MAX_ENTRIES);
  const columns = headings.map(columnOf);
  const rows: SheetRow[] = [];
  for (const [at, cells] of all.entries()) {
    if (at <= layout.header || cells.every((cell) => cell.trim() === "") || String(cells) === String(headings))
      continue;
    if (cells.length === 1 && hasScores(cells[0] ?? "")) return null;
    if (rows.push(rowOf(cells.slice(0, MAX_ENTRIES), headings, columns, at + 1)) > MAX_BLOCKS) break;
  }
  return rows;
}
