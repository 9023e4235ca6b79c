import * as v from "valibot";
import { between } from "../common/schemas.ts";
import { MAX_ARMOR, MAX_ARMOR_CAP } from "../rules/combat/armor.ts";
import { BASE_SLOTS } from "../rules/inventory/slots.ts";

/** The book's numbers that a table may change. */
export const BOOK_RULES = {
  armorCap: MAX_ARMOR,
  slots: BASE_SLOTS,
  abilityDice: "3d6",
  hpDice: "1d6",
  creditsDice: "3d6*100",
  enhancedAsPrinted: false,
  ramRule: "rammed",
};

export const MAX_SLOTS = 40;

/** A value that a macro has stored, and that makes no sense, reads as the book's. */
const Stored = v.object({
  armorCap: v.fallback(between(0, MAX_ARMOR_CAP), BOOK_RULES.armorCap),
  slots: v.fallback(between(1, MAX_SLOTS), BOOK_RULES.slots),
  abilityDice: v.fallback(v.string(), BOOK_RULES.abilityDice),
  hpDice: v.fallback(v.string(), BOOK_RULES.hpDice),
  creditsDice: v.fallback(v.string(), BOOK_RULES.creditsDice),
  enhancedAsPrinted: v.fallback(v.boolean(), false),
  ramRule: v.fallback(v.picklist(["rammed", "rammer"]), "rammed"),
});
export type HouseRules = v.InferOutput<typeof Stored>;

let read: HouseRules | null = null;

/** Every actor asks as it is prepared, so the setting is read once until it changes. */
export function houseRules(): HouseRules {
  return (read ??= v.parse(Stored, { ...game.settings.get("plerion", "houseRules") }));
}

export function forgetHouseRules(): void {
  read = null;
}
