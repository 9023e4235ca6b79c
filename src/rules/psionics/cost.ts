import { facesOf, parseFormula, totalOf } from "../dice/formula.ts";
import type { WIL_COST_KINDS, WIL_COST_UNITS } from "../terms.ts";

export interface WilCost {
  kind: (typeof WIL_COST_KINDS)[number];
  amount: number;
  formula: string;
  every: number;
  unit: (typeof WIL_COST_UNITS)[number];
}

/** Whether the user must say for how long, or how far. */
export function needsExtent({ kind }: WilCost): boolean {
  return kind === "per-unit";
}

export function costDice({ kind, formula }: WilCost): number[] {
  const parsed = kind === "dice" ? parseFormula(formula) : null;
  return parsed ? facesOf(parsed) : [];
}

export interface TalentUse {
  /** One for each of the cost's dice. */
  results: readonly number[];
  /** Minutes or kilometres. */
  extent: number;
  /** Maximum WIL. */
  baseWil: number;
}

/** A timed cost rounds up, and half of base WIL rounds down. */
export function wilCostOf(cost: WilCost, { results, extent, baseWil }: TalentUse): number {
  if (cost.kind === "half-base") return Math.floor(baseWil / 2);
  if (cost.kind === "per-unit") return cost.amount * Math.ceil(extent / cost.every);
  const formula = cost.kind === "dice" ? parseFormula(cost.formula) : null;
  return formula ? Math.max(0, totalOf(formula, results)) : cost.amount;
}

/** What the book gives three talents for each point of their user's current WIL. */
const PER_WIL: Partial<Record<string, { unit: string; amount: number }>> = {
  levitation: { unit: "kg", amount: 100 },
  materialization: { unit: "minutes", amount: 1 },
  petrification: { unit: "days", amount: 1 },
};

/** House: it is the WIL that the psion has before paying. */
export function talentFigure(key: string, wil: number): { unit: string; amount: number } | null {
  const rate = Object.hasOwn(PER_WIL, key) && PER_WIL[key];
  return rate ? { unit: rate.unit, amount: rate.amount * wil } : null;
}
