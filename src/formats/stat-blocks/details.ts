/** The lines under a block's scores. A few begin with a label that we know, and the rest are notes. */
import { parseDamage } from "../../rules/dice/damage-dice.ts";
import { DAMAGE_TYPES, HARMS, isOneOf } from "../../rules/terms.ts";
import { parseWholeNumber } from "../numbers.ts";
import { readAttacks } from "./attacks.ts";
import { isShipBlock, MAX_ENTRIES, type Report, type StatBlock } from "./block.ts";
import { readCritical } from "./critical.ts";
import { HARM_TERMS, type Label, LABEL_TERMS } from "./lexicon.ts";
import { type Line, LONGEST_LINE, rejoined, withoutBackticks } from "./lines.ts";
import { opensWithScore } from "./osr-fields.ts";
import { listOf, readParts } from "./parts.ts";
import { balanced, clausesOf, isDice, tokenise } from "./tokens.ts";

export const AMOUNT_LIMITS = { price: 999_999_999_999, credits: 999_999_999_999, fuel: 999_999, passengers: 999 };
export const MAX_THING_COUNT = 9999;

const LABELLED =
  /^([\p{L}. ]{4,20}?) ?(?:\((`[^`]+`|[^()`]+)\)(?: #(\d+))?)?: ?|^(Armi|Moduli|Weapons|Modules) (?=\d)/u;

/** The label that a line begins with, the attack that it names in brackets (`#2` for the second of a name), and the rest. */
export function labelOf(text: string): { label: Label; about: string; nth: number; rest: string } | null {
  const [whole = "", colon, about = "", nth = "1", bare] = LABELLED.exec(text) ?? [];
  const label = LABEL_TERMS.read(colon ?? bare ?? "");
  return label ? { label, about: withoutBackticks(about), nth: Number(nth), rest: text.slice(whole.length) } : null;
}

/** "20,000,000", "20 mln" or "1.5 million credits". */
function amountOf(text: string): number | null {
  const [, figure = "", millions] =
    /^(\d[\d.,' ]{0,20}?) ?(m|mln|mcr|millions?|milion[ei])?(?: ?(?:cr|credit[si]))?\.?$/i.exec(text) ?? [];
  const amount = millions ? Math.round(Number(figure.replace(",", ".")) * 1_000_000) : parseWholeNumber(figure)?.value;
  return amount !== undefined && Number.isSafeInteger(amount) ? amount : null;
}

function readAbout(label: Label, about: string, nth: number, text: string, block: StatBlock): boolean {
  const named = [block.attacks, block.specials, block.parts].flatMap((list) => list.slice(0, MAX_ENTRIES));
  const subject = named.filter(({ name }) => name === about)[nth - 1];
  if (subject && label === "effect") subject.effect = text;
  if (subject && label === "detail") subject.description.push(text);
  return subject !== undefined && (label === "effect" || label === "detail");
}

function readList(label: Label, text: string, block: StatBlock, report: Report): boolean {
  if (label === "talents" || label === "gear") {
    const listed = listOf(text);
    if (listed.some(({ brackets }) => brackets.length > 0)) return false;
    const type = label === "gear" ? label : "talent";
    for (const { name, count } of listed)
      block.things.push({ name, type, count: Math.min(count, MAX_THING_COUNT), made: null });
  } else if (isShipBlock(block))
    for (const part of readParts(text, label === "weapons", report)) block.parts.push(part);
  else {
    const tokens = tokenise(text);
    if (label === "modules" || !tokens.some(isDice)) return false;
    readAttacks(clausesOf(balanced(tokens)), block, report);
  }
  return true;
}

/** Gives false, having changed nothing, if the line is not one of the labelled ones or says more than they do. */
function readLabelled(text: string, block: StatBlock, report: Report): boolean {
  const { label, about = "", nth = 1, rest = "" } = labelOf(text) ?? {};
  if (!label) return false;
  if (about !== "") return readAbout(label, about, nth, withoutBackticks(rest), block);
  const ship = isShipBlock(block);
  if (label === "description") block.description.push(withoutBackticks(rest));
  else if (label === "numberAppearing") {
    if (ship || !parseDamage(rest)) return false;
    block[label] = rest;
  } else if (label === "immune" || label === "resistant" || label === "vulnerable") {
    const harms = rest
      .replace(/\.$/, "")
      .split(",")
      .map((word) => HARM_TERMS.read(word.trim()));
    const known = harms.filter((harm) => isOneOf(label === "immune" ? HARMS : DAMAGE_TYPES, harm));
    if (ship || known.length < harms.length) return false;
    block[label] = [...new Set(known)];
  } else if (label === "price" || label === "fuel" || label === "passengers" || label === "credits") {
    const amount = amountOf(rest);
    if (amount === null || amount > AMOUNT_LIMITS[label] || (!ship && label !== "credits")) return false;
    block[label] = amount;
  } else
    return (
      label !== "effect" && label !== "detail" && rest.length <= LONGEST_LINE && readList(label, rest, block, report)
    );
  return true;
}

/** Whether a line is the rest of the one before it. */
function runsOn(line: Line, before: Line | undefined): boolean {
  if (!before || line.kind !== "plain" || line.after !== "wrap" || before.kind === "heading") return false;
  if (line.bold || line.text.startsWith("|") || labelOf(line.text)) return false;
  return (
    /^\p{Ll}/u.test(line.text) ||
    /[,\u00AD]$/.test(before.text) ||
    (before.kind === "bullet" && !/[.!?)]$/.test(before.text))
  );
}

/** Lines with their wrapping undone. A page number stays a line of its own, after the paragraph that it broke. */
export function paragraphsOf(lines: readonly Line[]): Line[] {
  const groups: Line[][] = [];
  let open: Line[] = [];
  for (const [at, line] of lines.entries()) {
    const overleaf = lines[at - 1]?.kind === "page" && /^\p{Ll}/u.test(line.text);
    if (line.kind === "page") groups.push([line]);
    else if (runsOn(overleaf ? { ...line, after: "wrap" } : line, open.at(-1))) open.push(line);
    else groups.push((open = [line]));
  }
  return groups.flatMap((group) => (group[0] ? { ...group[0], text: rejoined(group.map(({ text }) => text)) } : []));
}

/** A bullet is a note as it stands. Any other line is kept as one too, and named. One that is not the block's `own` sets nothing. */
export function readDetail({ kind, text }: Line, block: StatBlock, report: Report, own = true): void {
  if (kind === "page") report("pageNumber", text);
  else if (!own || !(readLabelled(text, block, report) || readCritical(text, block))) {
    block.notes.push(withoutBackticks(text));
    // Another game's block has many rows that mean nothing here, but one that would have counted is named.
    const counts = (!own && labelOf(text)) || (block.source?.system === "osr" && opensWithScore(text));
    if ((kind !== "bullet" && !block.source) || counts || text.length > LONGEST_LINE) report("unread", text);
  }
}
