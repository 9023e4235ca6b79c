/** Traveller and Cepheus characters and animals, and the book's conversion of them. */
import { readAttacks } from "./attacks.ts";
import { type StatBlock, statBlock } from "./block.ts";
import { type Found, headAt } from "./heads.ts";
import { fold } from "./lexicon.ts";
import { type Line, rejoined } from "./lines.ts";
import { NAME, REACH } from "./thresholds.ts";
import { clausesOf, balanced, isDice, isOpen, tokenise } from "./tokens.ts";

export interface TravellerSource {
  system: "traveller";
  upp: string;
  /** An animal has Instinct and Pack where a person has Education and Social Standing. */
  characteristics: Record<"str" | "dex" | "end" | "int", number> &
    (Record<"edu" | "soc", number> | Record<"instinct" | "pack", number>);
  psi: number | null;
  /** An animal's line has no name, but says "Grazer" or the like. */
  kind: string;
  wearing: TravellerArmor | null;
}

export const TRAVELLER_ARMOR = ["jack", "cloth", "battleDress"] as const;
export type TravellerArmor = (typeof TRAVELLER_ARMOR)[number];

/** Above this a converted score is flagged, but not clamped. */
export const USUAL_MAXIMUM = 18;

export function standingOf({ characteristics }: TravellerSource): number {
  return "soc" in characteristics ? characteristics.soc : characteristics.pack;
}

export function convertTraveller(source: TravellerSource): Pick<StatBlock, "hp" | "armor" | "abilities"> {
  const { str, dex, end, int } = source.characteristics;
  return {
    hp: Math.ceil(end / 2),
    armor: source.wearing ? TRAVELLER_ARMOR.indexOf(source.wearing) + 1 : 0,
    abilities: { str: str + end, dex: dex * 2, wil: int + standingOf(source) },
  };
}

/** Traveller's digits leave out I and O. */
const DIGITS = "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ";
const UPP = /(?<![\p{L}\d,.#-])([\dA-HJ-NP-Z]{6})(?:-([\dA-HJ-NP-Z]))?(?![\p{L}\d-]|[.,]\d)/gu;
const SPELLED = [
  /STR|FOR|Strength/,
  /DEX|DES|Dexterity/,
  /END|RES|Endurance/,
  /INT|Intellect|Intelligence/,
  /EDU|IST|Education/,
  /SOC|Social(?: Standing)?/,
].map(({ source }) => new RegExp(`\\b(?:${source})(?::? ?\\|? ?(\\d{1,2})|:? (?:\\| )?([A-F]))\\b`, "i"));
const ANIMAL = /\d ?kg\b|#(App|Inc)/i;
const PERSON = /\bUPP\b|\b(Age|Età):? \d|\d (terms?|period[oi])\b/i;

interface Profile {
  values: number[];
  psi: number | null;
  /** Where it begins in its line. */
  at: number;
  lines: number;
}

/** Six such characters may as well be a price or a word, so a profile needs a sign of Traveller, or to stand by a name. */
function profileIn({ text, kind }: Line, below = ""): Profile | null {
  const signed = ANIMAL.test(text) || PERSON.test(text);
  for (const { 0: whole, 1: upp = "", 2: psi, index } of text.matchAll(UPP)) {
    const before = text.slice(0, index);
    const named =
      kind !== "bullet" &&
      !/(\b|\d)(HP|PF|PS)\b/i.test(below) &&
      index + whole.length === text.length &&
      !/[:\d]/.test(before);
    const likely =
      /^[1-9A-F]{6}$/.test(upp) &&
      named &&
      before.split(" ").length <= (PERSON.test(below) ? NAME.longestProfiled : NAME.longestUnsigned);
    if (!(/UPP:? $/.test(before) || (/\d/.test(upp) && !/KG$|000/.test(upp) && (signed || likely)))) continue;
    const values = Array.from(upp, (digit) => DIGITS.indexOf(digit));
    return { values, psi: psi ? DIGITS.indexOf(psi) : null, at: index, lines: 1 };
  }
  return null;
}

/** "STR 7, DEX 12, END 6, INT 10, EDU 8, SOC 11", on one line or several. */
function spelledOut(lines: readonly Line[], at: number, line: Line): Profile | null {
  const first = SPELLED[0]?.exec(line.text);
  for (let count = 1; first && count <= SPELLED.length; count++) {
    const next = lines[at + count - 1]?.text ?? "";
    if (count > 1 && SPELLED[0]?.test(next)) return null;
    if (next.length > REACH.row || !SPELLED.some((pattern) => pattern.test(next))) return null;
    const text = rejoined(lines.slice(at, at + count).map((each) => each.text));
    const values = SPELLED.map((pattern) => pattern.exec(text) ?? []).map(([, number, digit]) =>
      digit ? DIGITS.indexOf(digit.toUpperCase()) : Number(number),
    );
    if (values.every((value) => value < DIGITS.length)) return { values, psi: null, at: first.index, lines: count };
  }
  return null;
}

/** The six labels in a row, over a row of their values. */
function tabled(line: Line, below = ""): Profile | null {
  const [labels = [], cells = []] = [line.text, below].map((text) => text.split(/[ |,]+/).filter(Boolean));
  const headed = labels.length === SPELLED.length && SPELLED.every((pattern, at) => pattern.test(`${labels[at]} 0`));
  const values = cells.map((cell) =>
    /^\d{1,2}$/.test(cell) ? Number(cell) : /^[A-F]$/.test(cell) ? DIGITS.indexOf(cell) : Infinity,
  );
  return headed && values.length === labels.length && values.every((value) => value < DIGITS.length)
    ? { values, psi: null, at: 0, lines: 2 }
    : null;
}

function nameIn(text: string, at: number): string {
  const name = text.slice(0, at).replace(/^[| ]{1,9}|[ :|(,–—-]{0,9}(?:UPP)?[ :|(,–—-]{0,9}$/g, "");
  const words = name.split(" ");
  // Ranks and titles make a name long, but nearly all of its words have capitals.
  const titled =
    words.length <= NAME.longestProfiled && words.filter((word) => /^\p{Ll}/u.test(word)).length * 3 <= words.length;
  return words.length <= NAME.longestUnsigned || titled ? name : "";
}

export function travellerHead(lines: readonly Line[], at: number, line: Line): Found | null {
  const profile =
    line.text.length > REACH.row
      ? null
      : (tabled(line, lines[at + 1]?.text) ?? spelledOut(lines, at, line) ?? profileIn(line, lines[at + 1]?.text));
  if (!profile) return null;
  const [str = 0, dex = 0, end = 0, int = 0, fifth = 0, sixth = 0] = profile.values;
  const animal = ANIMAL.test(line.text) && !PERSON.test(line.text);
  const source: TravellerSource = {
    system: "traveller",
    upp: profile.values.map((value) => DIGITS[value]).join(""),
    characteristics: {
      str,
      dex,
      end,
      int,
      ...(animal ? { instinct: fifth, pack: sixth } : { edu: fifth, soc: sixth }),
    },
    psi: profile.psi,
    kind: (animal && /kg[ |]{1,9}(\p{L}[\p{L} ]*)/iu.exec(line.text)?.[1]?.trim()) || "",
    wearing: null,
  };
  const notes = [rejoined(lines.slice(at, at + profile.lines).map(({ text }) => text))];
  const name = animal ? "" : nameIn(line.text, profile.at);
  const head = headAt(line, () => statBlock({ ...convertTraveller(source), name, notes, source }));
  return { heads: [head], end: at + profile.lines };
}

/** Jack-of-all-Trades, however it is shortened, is a skill. So is whatever has a level, as "Battle Dress-1" has. */
const WORN: Record<TravellerArmor, RegExp> = {
  jack: /\bjack\b(?![ -]+of?\b|-\d)|\bgiacca\b/,
  cloth: /\bcloth\b|\btessuto\b/,
  battleDress: /\bbattle ?dress\b(?!-\d)|\b(tuta|armatura) da battaglia\b(?!-\d)/,
};

/** Its armor and weapons are among the lines below its profile, which are all in its notes by now. */
export function equipTraveller(block: StatBlock, source: TravellerSource): void {
  const notes = block.notes.filter(({ length }) => length <= REACH.row);
  const text = fold(
    notes
      .filter((note) => !/^(skills?|abilità|competenze)\b/i.test(note))
      .join("\n")
      .replace(block.name, ""),
  );
  source.wearing = TRAVELLER_ARMOR.findLast((armor) => WORN[armor].test(text)) ?? null;
  const armed = notes
    .flatMap((note) => clausesOf(balanced(tokenise(note))))
    .filter((clause) => clause.some((token, at) => at > 1 && isDice(token) && isOpen(clause[at - 1])));
  const found = statBlock();
  readAttacks(armed, found, () => {});
  Object.assign(block, convertTraveller(source), { attacks: [...block.attacks, ...found.attacks] });
}
