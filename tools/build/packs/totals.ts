/** Checks that a table has exactly one row for each total of its formula. Foundry rerolls on a gap, without a word. */
import { parseFormula, totalsOf } from "../../../src/rules/dice/formula.ts";
import { BuildError } from "../problems.ts";

export type Range = [low: number, high: number];

/** Reads `7` or `3-5`. */
export function asRange(value: unknown): Range {
  const written = typeof value === "string" || typeof value === "number" ? String(value) : "";
  const [, low, high = low] = /^(\d+)(?:-(\d+))?$/.exec(written) ?? [];
  if (low === undefined || Number(low) > Number(high)) {
    throw new BuildError(`roll must be a number or a rising range such as 3-5, not ${JSON.stringify(value)}`);
  }
  return [Number(low), Number(high)];
}

export function checkCoverage(formula: string, ranges: readonly Range[]): void {
  const parsed = parseFormula(formula);
  const totals = parsed?.dice.length ? totalsOf(parsed) : null;
  if (!totals) throw new BuildError(`formula must be a sum of dice, such as 2d6 or 1d6*10+1d6, not "${formula}"`);
  const stray = ranges.flat().find((end) => !totals.includes(end));
  if (stray !== undefined) throw new BuildError(`${formula} cannot roll ${stray}`);
  const rowsFor = (total: number): number => ranges.filter(([low, high]) => low <= total && total <= high).length;
  const gaps = totals.filter((total) => rowsFor(total) === 0);
  if (gaps.length > 0) throw new BuildError(`gap: no row for ${gaps.join(", ")}`);
  const overlaps = totals.filter((total) => rowsFor(total) > 1);
  if (overlaps.length > 0) throw new BuildError(`overlap: more than one row for ${overlaps.join(", ")}`);
}
