/** House: what a shop stocks, and what it pays. */
import { isShipPart, type InventoryItem } from "../inventory/item.ts";

/** The rows of the table of technological levels, lowest first. */
export const AGES = [
  "stone-age",
  "metal-age",
  "clock-age",
  "steam-age",
  "machine-age",
  "atomic-age",
  "information-age",
  "space-age",
  "stellar-age",
  "interstellar-age",
] as const;
export type Age = (typeof AGES)[number];

const BY_CATEGORY: Partial<Record<string, Age>> = {
  armor: "metal-age",
  tools: "steam-age",
  medical: "machine-age",
  attachments: "atomic-age",
  electronics: "information-age",
  "archetype-gear": "information-age",
};

/** The earliest age that can make an item. `category` is the key of its folder in the pack. */
export function ageNeeded(item: InventoryItem, category: string): Age {
  if (item.type === "implant" || item.damageType === "energy") return "stellar-age";
  if (item.highTech || item.tags.includes("sealed") || isShipPart(item)) return "space-age";
  if (["pistol", "rifle", "support", "thrown"].includes(item.form ?? "")) return "machine-age";
  return BY_CATEGORY[category] ?? "stone-age";
}

/** The most advanced of a system's worlds, by the keys of their levels. One that the referee wrote limits nothing. */
export function bestAge(levels: readonly string[]): Age | null {
  const ranks = levels.map((level) => AGES.findIndex((age) => age === level));
  return (ranks.includes(-1) ? AGES.at(-1) : AGES[Math.max(-1, ...ranks)]) ?? null;
}

/** Where nobody lives, nothing is stocked. */
export function isStocked(needed: Age, here: Age | null): boolean {
  return here !== null && AGES.indexOf(needed) <= AGES.indexOf(here);
}

/** Half the listed price, rounded down, so that no round of buying and selling gains anything. */
export function resalePrice({ cost, bundle }: { cost: number; bundle: number }, count: number): number {
  return Math.floor((cost * count) / (2 * bundle));
}
