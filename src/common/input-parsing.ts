import { type DamageDice, formatDamage, MAX_DICE, MAX_FACES, parseDamage } from "../rules/dice/damage-dice.ts";
import { parseWholeNumber } from "../formats/numbers.ts";
import { formatNumber } from "./language.ts";
import { Refusal } from "./refusal.ts";

/** Where no negative makes sense a sign is refused, since `+5` may have meant "add five". */
export function readWhole(text: string, min: number, max: number): number {
  const typed = parseWholeNumber(text);
  if (typed && typed.value >= min && typed.value <= max && (min < 0 || !typed.signed)) return typed.value;
  throw new Refusal("WholeNumber", { text, min: formatNumber(min), max: formatNumber(max) });
}

export function requireDice(text: string): DamageDice {
  const dice = parseDamage(text);
  if (!dice) throw new Refusal("Dice", { text, dice: MAX_DICE, faces: formatNumber(MAX_FACES) });
  return dice;
}

/** Dice in the book's spelling, or blank. */
export function readDice(text: string): string {
  return text.trim() === "" ? "" : formatDamage(requireDice(text));
}
