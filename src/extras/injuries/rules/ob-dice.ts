import { sum } from "../../../rules/dice/formula.ts";

export const OB_DIE = 6;
export const MAX_OB_DICE = 50;

/** Each 6 is replaced by two new dice. */
export function replacementsFor(results: readonly number[]): number {
  return 2 * results.filter((result) => result === OB_DIE).length;
}

/** The total of every die thrown, replacements included. A 6 counts for nothing itself. */
export function obTotal(results: readonly number[], bonus = 0): number {
  return sum(results.filter((result) => result !== OB_DIE)) + bonus;
}

/** Reads `3`, `3+2`, `Ob3d6-1` or, as the source writes it, `Ob3T6`. */
export function parseOb(text: string): { count: number; bonus: number } | null {
  const [, count, bonus = "0"] =
    /^(?:ob)?(\d+)(?:[dt]6)?([+-]\d{1,3})?$/i.exec(
      text
        .replace(/\s*(ob|[dt]6|[+−-])\s*/gi, "$1")
        .trim()
        .replace("−", "-"),
    ) ?? [];
  return Number(count) >= 1 && Number(count) <= MAX_OB_DICE ? { count: Number(count), bonus: Number(bonus) } : null;
}
