import { BARREL_PRICE } from "../ships/load.ts";
import type { CargoUnit } from "../ships/terms.ts";
import type { Open } from "../terms.ts";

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
export type GoodKey = Open<(typeof GOOD_KEYS)[number]>;

export const SUPPLIERS = ["agricultural", "industrial", "mining", "central"] as const;

export interface Good {
  /** For one unit, on a world of average GDP. */
  price: number;
  unit: CargoUnit | "barrel";
  /** The economy that supplies it. Null is all of them. */
  supplier: string | null;
  /** The dice of a market's stock. They are summed, and may be multiplied. */
  stock: string;
}

/** All that is traded, by key. */
export type Goods = Readonly<Partial<Record<GoodKey, Good>>>;

export const GOODS: Record<(typeof GOOD_KEYS)[number], Good> = {
  food: { price: 50, unit: "t", supplier: "agricultural", stock: "d20*50" },
  textiles: { price: 70, unit: "t", supplier: "agricultural", stock: "d20*50" },
  spirits: { price: 300, unit: "t", supplier: "agricultural", stock: "d20*20" },
  luxuries: { price: 900, unit: "t", supplier: "central", stock: "d20*10" },
  drugs: { price: 50, unit: "kg", supplier: "industrial", stock: "d20*20" },
  electronics: { price: 800, unit: "kg", supplier: "industrial", stock: "d20*50" },
  machinery: { price: 600, unit: "t", supplier: "industrial", stock: "d20*50" },
  alloys: { price: 400, unit: "t", supplier: "mining", stock: "d20*40" },
  weapons: { price: 700, unit: "kg", supplier: "industrial", stock: "d20*20" },
  raws: { price: 120, unit: "t", supplier: "mining", stock: "d20*100" },
  ores: { price: 250, unit: "t", supplier: "mining", stock: "d20*100" },
  artifacts: { price: 50_000, unit: "each", supplier: "central", stock: "d6" },
  fuel: { price: BARREL_PRICE, unit: "barrel", supplier: null, stock: "d20*10" },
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

export function supplies({ supplier }: Pick<Economy, "supplier">, good: Good): boolean {
  return (good.supplier ?? supplier) === supplier;
}

/** House: any world buys cargo that is none of the book's goods, at its GDP's share of that cargo's listed price. */
export function salePrice({ gdp }: Economy, average: number): number {
  return Math.round((average * (PERCENT[gdp]?.[1] ?? 100)) / 100);
}

/** `buy` is null for what a world does not supply. House: it never pays more for its own goods than it charges. */
export function pricesOn(world: Economy, key: GoodKey, goods: Goods = GOODS): { buy: number | null; sell: number } {
  const good = goods[key];
  if (!good) return { buy: null, sell: 0 };
  const [buying, selling] = PERCENT[world.gdp] ?? [100, 100];
  const at = (percent: number): number => Math.max(Math.min(1, good.price), Math.round((good.price * percent) / 100));
  return supplies(world, good)
    ? { buy: at(buying), sell: at(Math.min(buying, selling)) }
    : { buy: null, sell: at(selling) };
}
