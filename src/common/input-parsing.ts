import { parseWholeNumber } from "../formats/numbers.ts";
import { type DamageDice, formatDamage, MAX_DICE, MAX_FACES, parseDamage } from "../rules/dice/damage-dice.ts";
import { parseFormula } from "../rules/dice/formula.ts";
import { MAX_NAME } from "../rules/terms.ts";
import { formatNumber } from "./language.ts";
import { Refusal, showingRefusals } from "./refusal.ts";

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

export function readFormula(text: string): string {
  if (!parseFormula(text)) throw new Refusal("Formula", { text });
  return text.trim();
}

export function readName(text: string): string {
  if (text.trim() === "") throw new Refusal("BlankName");
  if (text.length > MAX_NAME) throw new Refusal("LongName", { max: MAX_NAME });
  return text;
}

/** The same limit for a name that comes by any other way. Says why when the answer is no. */
export async function allowsName(name: string): Promise<boolean> {
  return name.length <= MAX_NAME || (await showingRefusals(() => readName(name))) !== null;
}

/** Another encoding than UTF-8, or a file that is not text, arrives with replacement characters or NULs. */
export async function readTextFile(file: File): Promise<string> {
  const text = await file.text();
  const damaged = text.includes("\uFFFD") || text.slice(0, 200).split("\0").length > 3 || /^(%PDF|\{\\rtf)/.test(text);
  if (damaged) throw new Refusal("Import.NotText", { name: file.name });
  return text;
}
