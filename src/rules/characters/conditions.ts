import type { Condition } from "../terms.ts";

const DISABLING: readonly Condition[] = ["dead", "critical", "paralysed", "delirious", "stunned"];

/** The gravest of the conditions that stop someone attacking, using a talent or working a seat. */
export function whyUnable(conditions: ReadonlySet<string>, others: readonly Condition[] = []): Condition | null {
  return [...DISABLING, ...others].find((condition) => conditions.has(condition)) ?? null;
}
