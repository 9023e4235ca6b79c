import type { Dice } from "../dice/seeded.ts";
import { drawFitting } from "../tables/fitting.ts";
import { drawFrom, type Tables } from "../tables/table.ts";

/** The yes/no oracle of the author's solo supplement. */
export const MAX_LIKELIHOOD = 3;

export const ORACLE_ANSWERS = ["noAnd", "no", "noBut", "yesBut", "yes", "yesAnd"] as const;
export type OracleAnswer = (typeof ORACLE_ANSWERS)[number];

/** The highest d100 of each answer but the last, from almost impossible up to almost certain. */
const ODDS = [
  [25, 75, 90, 96, 99],
  [20, 70, 80, 90, 97],
  [15, 56, 66, 81, 93],
  [10, 40, 50, 60, 90],
  [7, 17, 32, 44, 85],
  [3, 10, 20, 30, 80],
  [1, 4, 10, 25, 75],
];

export function oracleAnswer(roll: number, likelihood: number): OracleAnswer {
  return ORACLE_ANSWERS[ODDS[likelihood + MAX_LIKELIHOOD]?.findIndex((highest) => roll <= highest) ?? -1] ?? "yesAnd";
}

/** A 100 is read as 00. */
export const isDouble = (roll: number): boolean => roll % 11 === 0 || roll === 100;

/** A "but" brings a complication, and doubles a plot twist. The last twist is two others. */
export function oracleExtras(
  roll: number,
  answer: OracleAnswer,
  tables: Tables,
  dice: Dice,
): { complication: string; twists: string[] } {
  const complication = answer.endsWith("But") ? drawFrom(tables("oracle-complications"), dice).row.text : "";
  const first = isDouble(roll) ? drawFrom(tables("plot-twists"), dice).row : null;
  if (first?.does !== "twice") return { complication, twists: first ? [first.text] : [] };
  const used = new Set([first.text]);
  return { complication, twists: [1, 2].map(() => drawFitting(tables("plot-twists"), dice, [], used).text) };
}
