import { facesOf, type Formula, parseFormula, totalOf, totalsOf } from "../dice/formula.ts";
import type { Dice } from "../dice/seeded.ts";

/** What a row tells the code that rolls it. docs/content.md describes each. */
export interface RowFacts {
  next?: string;
  credits?: number;
  vehicle?: string;
  starship?: string;
  count?: string;
  class?: string;
  supplier?: string;
  gdp?: string;
  min?: number;
  meets?: string;
  does?: string;
}

export interface Row extends RowFacts {
  range: readonly [low: number, high: number];
  /** Blank for a row that a referee has added. */
  key: string;
  text: string;
  /** The UUIDs of the things that it may give. */
  links: string[];
  /** The paragraphs of its description, as plain text. */
  about?: string[];
  /** The words, apart by spaces, for where it can be used. */
  fits?: string;
  theme?: string;
}

export interface Table {
  key: string;
  name: string;
  formula: string;
  rows: Row[];
}

/** Gives a table by its key. */
export type Tables = (key: string) => Table;

export type TableFault = { kind: "formula" } | { kind: "gap"; totals: number[] };

/** Where rows overlap, the first counts. */
export function rowFor({ rows }: Table, total: number): Row | undefined {
  return rows.find(({ range: [low, high] }) => low <= total && total <= high);
}

/** Why a table cannot be rolled on, if it cannot. */
export function faultOf(table: Table): TableFault | null {
  const formula = parseFormula(table.formula);
  const all = formula && totalsOf(formula);
  if (!all) return { kind: "formula" };
  const totals = all.filter((total) => !rowFor(table, total));
  return totals.length > 0 ? { kind: "gap", totals } : null;
}

export interface Draw {
  results: number[];
  total: number;
  row: Row;
}

/** A subsector takes thousands of draws from a few tables. */
const formulas = new Map<string, Formula | null>();

function formulaOf({ formula }: Table): Formula | null {
  if (!formulas.has(formula)) formulas.set(formula, parseFormula(formula));
  return formulas.get(formula) ?? null;
}

export function tableDice(table: Table): number[] {
  const parsed = formulaOf(table);
  return parsed ? facesOf(parsed) : [];
}

/** Reads a table that has no fault, given a result for each of its dice. */
export function readTable(table: Table, results: number[]): Draw {
  const formula = formulaOf(table);
  const total = formula ? totalOf(formula, results) : NaN;
  const row = rowFor(table, total);
  if (!row) throw new RangeError(`The table "${table.key}" has no row for ${total}`);
  return { results, total, row };
}

/** A draw with a modifier, which goes no further than the table does. */
export function shifted(table: Table, draw: Draw, by: number): Draw {
  const total = draw.total + by;
  const row = rowFor(table, total);
  return by === 0 ? draw : row ? { ...draw, total, row } : shifted(table, draw, by - Math.sign(by));
}

export function drawFrom(table: Table, dice: Dice): Draw {
  return readTable(
    table,
    tableDice(table).map((faces) => dice(faces)),
  );
}

/** Writes rising numbers as `3, 7-9`. */
export function formatTotals(totals: readonly number[]): string {
  const present = new Set(totals);
  const runs = totals
    .filter((total) => !present.has(total - 1))
    .map((first) => {
      let last = first;
      while (present.has(last + 1)) last++;
      return first === last ? `${first}` : `${first}-${last}`;
    });
  return runs.join(", ");
}
