import { sum } from "../dice/formula.ts";
import { REPAIRABLE, type Repairable, type Size } from "./terms.ts";

const MILLION = 1_000_000;
const BASE_PRICE: Record<Size, number> = { small: 5 * MILLION, medium: 20 * MILLION, large: 50 * MILLION };

export const BASE_SCORES: Record<Repairable, number> = { hp: 3, armor: 0, int: 10, eng: 10, sys: 10 };

export interface Design {
  size: Size;
  scores: Record<Repairable, number>;
  parts: readonly { name: string; cost: number; count: number }[];
}

export interface PriceLine {
  kind: "base" | "points" | "moved" | "part";
  /** For a part. */
  name: string;
  count: number;
  credits: number;
}

/** A million for each point over the base, of which two points under it pay for one. Then each part's own price. */
export function priceLines({ size, scores, parts }: Design): PriceLine[] {
  const differences = REPAIRABLE.map((score) => scores[score] - BASE_SCORES[score]);
  const over = sum(differences.filter((points) => points > 0));
  const under = -sum(differences.filter((points) => points < 0));
  const moved = Math.min(over, Math.floor(under / 2));
  const lines: PriceLine[] = [
    { kind: "base", name: "", count: 1, credits: BASE_PRICE[size] },
    { kind: "points", name: "", count: over, credits: over * MILLION },
    { kind: "moved", name: "", count: moved, credits: -moved * MILLION },
    ...parts.map(({ name, cost, count }): PriceLine => ({ kind: "part", name, count, credits: cost * count })),
  ];
  return lines.filter(({ count }) => count > 0);
}

export function priceOf(design: Design): number {
  return sum(priceLines(design).map(({ credits }) => credits));
}

/** A refit charges what it adds to the cost of building the ship, and refunds nothing. */
export function refitCost(before: number, after: number): number {
  return Math.max(0, after - before);
}
