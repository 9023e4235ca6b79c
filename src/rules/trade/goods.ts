import { BARREL_PRICE } from "../ships/load.ts";
import type { CargoUnit } from "../ships/terms.ts";

export const GOOD_KEYS = [
  "food",
  "textiles",
  "spirits",
  "luxuries",
  "drugs",
  "electronics",
  "machinery",
  "alloys",
  "weapons",
  "raws",
  "ores",
  "artifacts",
  "fuel",
] as const;
export type GoodKey = (typeof GOOD_KEYS)[number];

export interface Good {
  /** For one unit, on a world of average GDP. */
  price: number;
  unit: CargoUnit | "barrel";
  /** The economy that supplies it. Null is all of them. */
  supplier: string | null;
  /** A market's stock is this die times the lot. */
  die: number;
  lot: number;
}

export const GOODS: Record<GoodKey, Good> = {
  food: { price: 50, unit: "t", supplier: "agricultural", die: 20, lot: 50 },
  textiles: { price: 70, unit: "t", supplier: "agricultural", die: 20, lot: 50 },
  spirits: { price: 300, unit: "t", supplier: "agricultural", die: 20, lot: 20 },
  luxuries: { price: 900, unit: "t", supplier: "central", die: 20, lot: 10 },
  drugs: { price: 50, unit: "kg", supplier: "industrial", die: 20, lot: 20 },
  electronics: { price: 800, unit: "kg", supplier: "industrial", die: 20, lot: 50 },
  machinery: { price: 600, unit: "t", supplier: "industrial", die: 20, lot: 50 },
  alloys: { price: 400, unit: "t", supplier: "mining", die: 20, lot: 40 },
  weapons: { price: 700, unit: "kg", supplier: "industrial", die: 20, lot: 20 },
  raws: { price: 120, unit: "t", supplier: "mining", die: 20, lot: 100 },
  ores: { price: 250, unit: "t", supplier: "mining", die: 20, lot: 100 },
  artifacts: { price: 50_000, unit: "each", supplier: "central", die: 6, lot: 1 },
  fuel: { price: BARREL_PRICE, unit: "barrel", supplier: null, die: 20, lot: 10 },
};

/** What the crew pays, and is paid, as percentages of the average price. */
const PERCENT: Partial<Record<string, [buying: number, selling: number]>> = {
  poor: [120, 80],
  low: [110, 90],
  good: [90, 110],
  high: [80, 120],
  rich: [70, 130],
};

export interface Economy {
  supplier: string;
  gdp: string;
}

export function supplies({ supplier }: Pick<Economy, "supplier">, good: GoodKey): boolean {
  return (GOODS[good].supplier ?? supplier) === supplier;
}

/** House: any world buys cargo that is none of the book's goods, at its GDP's share of that cargo's listed price. */
export function salePrice({ gdp }: Economy, average: number): number {
  return Math.round((average * (PERCENT[gdp]?.[1] ?? 100)) / 100);
}

/** `buy` is null for what a world does not supply. House: it never pays more for its own goods than it charges. */
export function pricesOn(world: Economy, good: GoodKey): { buy: number | null; sell: number } {
  const [buying, selling] = PERCENT[world.gdp] ?? [100, 100];
  const at = (percent: number): number => Math.round((GOODS[good].price * percent) / 100);
  return supplies(world, good)
    ? { buy: at(buying), sell: at(Math.min(buying, selling)) }
    : { buy: null, sell: at(selling) };
}
