/** Old-school stat lines and tables, and the book's conversion of them. */
import { readAttacks } from "./attacks.ts";
import { type BlockAttack, MAX_BLOCK_SCORE, type Report, type StatBlock, statBlock } from "./block.ts";
import { type Found, headAt } from "./heads.ts";
import { fold, WORD_TERMS } from "./lexicon.ts";
import { type Line, rejoined } from "./lines.ts";
import { balanced, clausesOf, tokenise } from "./tokens.ts";

export interface OsrSource {
  system: "osr";
  hd: number;
  hdModifier: number;
  acDescending: number | null;
  acAscending: number | null;
  morale: number | null;
  /** Guessed from its carrying a weapon. */
  humanoid: boolean;
}

const FIELDS = {
  ac: "Armou?r Class|Classe (?:d['’]|dell['’])?Armatura|Armou?r|Armatura|AC|CA",
  hd: "Hit Dice|Dadi Vita|HD|DV",
  attacks: "No\\. of Attacks|Attacks?|Attacc(?:o|hi)|Atk|Att|#AT",
  damage: "Damage|Dann[oi]|Dmg",
  morale: "Morale|ML",
  other:
    "THAC0|Move(?:ment)?|Movimento|Speed|Velocità|MV|Saving Throws|Save As|Saves?|Tiri Salvezza|SV|TS|Alignment|Allineamento|AL|XP|PX|(?:No\\.|Number) Appearing|NA|Treasure Type|Tesoro|TT",
};
const KINDS = Object.keys(FIELDS);
const FIELD = new RegExp(
  `(?<![\\p{L}])(?:${Object.values(FIELDS)
    .map((names) => `(${names})`)
    .join("|")})(?![\\p{L}])`,
  "gu",
);
const MOST_LINES = 24;
const LONGEST_ROW = 1000;

interface Field {
  kind: string;
  at: number;
  label: string;
  value: string;
}

function fieldsOf(text: string): Field[] {
  // `matchAll` copies its pattern, which costs more than searching a line that has no field.
  const found = text.search(FIELD) < 0 ? [] : [...text.matchAll(FIELD)];
  return found.map((match, index) => ({
    kind: KINDS[match.slice(1).findIndex(Boolean)] ?? "",
    at: match.index,
    label: match[0],
    value: text
      .slice(match.index + match[0].length, found[index + 1]?.index)
      .replace(/^[ :|.=]{1,9}|[ ,;|]{1,9}$/g, ""),
  }));
}

const ARMOR_FROM_AC = [12, 14, 16];
const HUMANOID_HP = 4;
const LEAST_ARMED_DIE = 6;

/** House: armor 1, 2 and 3 begin at ascending AC 12, 14 and 16, which are descending 7, 5 and 3. */
export function convertOsr(source: OsrSource): { hp: number; armor: number; wil: number } {
  const { hd, acAscending, acDescending, morale, humanoid } = source;
  const ac = acAscending ?? 19 - (acDescending ?? 9);
  return {
    hp: Math.min(MAX_BLOCK_SCORE, Math.max(Math.floor(hd), humanoid ? HUMANOID_HP : 1)),
    armor: ARMOR_FROM_AC.filter((least) => ac >= least).length,
    wil: morale ?? 10,
  };
}

const WEAPON =
  /\b(weapons?|sword|dagger|knife|spear|axe|club|mace|staff|sling|(short|long|cross)?bow|javelin|dart|arm[ai]|spada|pugnale|coltello|lancia|ascia|clava|mazza|bastone|fionda|arco|balestra)\b/;

function isArmed({ name }: BlockAttack): boolean {
  return WEAPON.test(fold(name));
}

/** A lone AC under 10 is descending. "4 [15]" gives both. */
function armorClass(text: string): Pick<OsrSource, "acAscending" | "acDescending"> {
  const [, first, second] = /^\[?([-–]?\d{1,3})(?: ?\[(\d{1,3})\])?/.exec(text) ?? [];
  const value = first === undefined ? null : Number(first.replace("–", "-"));
  if (second !== undefined) return { acDescending: value, acAscending: Number(second) };
  return value !== null && value < 10
    ? { acDescending: value, acAscending: null }
    : { acDescending: null, acAscending: value };
}

function hitDice(text: string): Pick<OsrSource, "hd" | "hdModifier"> | null {
  if (/^(½|1\/2|1d[1-4]\b|\d+ ?(hp|pf|hit point))/i.test(text)) return { hd: 0.5, hdModifier: 0 };
  const [, count, modifier = "0"] = /^(\d{1,3})(?:d8)?(?: ?([+-] ?\d{1,3}))?/.exec(text) ?? [];
  return count === undefined ? null : { hd: Number(count), hdModifier: Number(modifier.replace(" ", "")) };
}

/** The dice are in the damage field if there is one, and the names in either. Bonuses to hit mean nothing here. */
function readOsrAttacks(named: string, damage: string, block: StatBlock, report: Report): void {
  const written = (damage || named)
    .replace(/^[+-]\d+ /, "")
    .replace(/(d\d+) ?(hp|pf)\b/gi, "$1")
    .replace(/\b1 ?[x×] (?=\p{L})/gu, "")
    .replace(/ (or|o) (by weapon|per arma|come arma)/gi, "")
    .replace(/(?<=\p{L}) \+ /gu, ", ");
  if (WORD_TERMS.read(written) === "none") return;
  readAttacks(clausesOf(balanced(tokenise(written))), block, report);
  const names = damage ? named.split(/[,/+]| or | o /).map((name) => name.trim().replace(/^1 /, "")) : [];
  for (const [at, each] of block.attacks.entries()) {
    if (at === 0 ? each.name === "" : each.name === block.attacks[at - 1]?.name) each.name = names[at] ?? each.name;
    const small = each.dice.every((die) => Number(die.slice(1)) < LEAST_ARMED_DIE);
    if (isArmed(each) && small) Object.assign(each, { dice: [`d${LEAST_ARMED_DIE}`], bonus: 0 });
  }
}

/** The lines from here on that are made of fields. A second Hit Dice or Armor Class is the next monster's. */
function gather(lines: readonly Line[], at: number): string[] {
  const texts: string[] = [];
  const seen = new Set<string>();
  for (const line of lines.slice(at, at + MOST_LINES)) {
    const fields = line.text.length > LONGEST_ROW ? [] : fieldsOf(line.text);
    const wrapped =
      line.after === "wrap" && line.kind === "plain" && (/^[\p{Ll}\d(]/u.test(line.text) || fields.length > 1);
    const repeats = fields.some(({ kind }) => seen.has(kind) && (kind === "hd" || kind === "ac"));
    const opens = (fields[0]?.at ?? Infinity) <= 2 && line.kind !== "heading";
    if (texts.length === 0 ? fields.length < (opens ? 1 : 2) : repeats || !(opens || wrapped)) break;
    for (const { kind } of fields) seen.add(kind);
    texts.push(line.text);
  }
  return texts;
}

export function osrHead(lines: readonly Line[], at: number, line: Line): Found | null {
  const texts = gather(lines, at);
  if (texts.length === 0) return null;
  const text = rejoined(texts);
  const fields = fieldsOf(text);
  const valueOf = (kind: string): string => fields.find((field) => field.kind === kind)?.value ?? "";
  const dice = hitDice(valueOf("hd"));
  const ac = armorClass(valueOf("ac"));
  const morale = /^\d{1,3}/.exec(valueOf("morale"))?.[0];
  if (!dice || (ac.acAscending ?? ac.acDescending ?? morale) === undefined || /\b(WIL|VOL|CTRL)\b/.test(text))
    return null;

  const head = headAt(line, (report) => {
    const block = statBlock({ name: text.slice(0, fields[0]?.at).replace(/^[| ]{1,9}|[ :|(,–—-]{1,9}$/g, "") });
    readOsrAttacks(valueOf("attacks"), valueOf("damage"), block, report);
    const humanoid = block.attacks.some(isArmed) || WEAPON.test(fold(valueOf("attacks")));
    block.source = { system: "osr", ...dice, ...ac, morale: morale ? Number(morale) : null, humanoid };
    const { hp, armor, wil } = convertOsr(block.source);
    block.notes.push(fields.map(({ label, value }) => `${label} ${value}`).join("; "));
    return { ...block, hp, armor, abilities: { ...block.abilities, wil } };
  });
  return { heads: [head], end: at + texts.length };
}
