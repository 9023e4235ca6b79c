/** The labelled fields of an old-school block, in a line or in rows, and how many lines they take. */
import { COLUMN_TERMS } from "./lexicon.ts";
import { type Line, rejoined } from "./lines.ts";
import { REACH } from "./thresholds.ts";

/** Where two labels begin alike, the first list wins. */
const FIELDS = {
  lookalike:
    "Attack (?:Bonus|Modifier|Mod|Rolls?|Matrix)|Special (?:Attacks?|Defen[cs]es?|Abilities)|Damage Reduction|Challenge Level(?:/XP)?|Level ?/ ?X\\.?P\\.?",
  ac: "Armou?r Class|Classe (?:d['’]|dell['’])?Armatura|Armou?r|Armatura|AAC|AC|CA|AV",
  hd: "Hit Dice|Hit Die|Dadi Vita|HD|DV",
  level: "Level|Livello|LVL|Lvl|LV",
  attacks: "(?:No\\.?|Number|#) of Attacks|Attacks?|Attacc(?:o|hi)|ATK|Atk|ATT|Att|#ATT?",
  damage: "Damage(?: ?/ ?Attack)?|Dann[oi]|Dmg|DMG|Dam|(?<=, )D(?= \\d+(?:d|-)\\d)",
  morale: "Morale|ML",
  /** Only games with ascending AC have these. */
  modern: "Init|Act",
  other:
    "THAC0|Move(?:ment)?|Movimento|Speed|Velocità|MV|Saving Throws?|Save As|Saves?|Tiri Salvezza|SV|TS|Alignment|Allineamento|AL|XP|PX|" +
    "(?:(?:No\\.|Number) )?Appearing|NA|No\\. Enc\\.|Frequency|Treasure Type|Hoard Class|Tesoro|TT|Hit Points|HP|SP|Crit",
};
type Kind = keyof typeof FIELDS;

const KINDS = Object.keys(FIELDS).filter((kind): kind is Kind => kind in FIELDS);
const LABELS = Object.values(FIELDS)
  .map((names) => `(${names})`)
  .join("|");
const [ANY_CASE, AS_WRITTEN] = [
  new RegExp(`(?<!\\p{L})(?:${LABELS})(?!\\p{L})`, "giu"),
  new RegExp(`^(?:${LABELS})$`, "u"),
];

export interface Field {
  kind: Kind;
  at: number;
  label: string;
  value: string;
}

/** A label in another case than the usual counts only where it could be nothing else: before a colon, or opening a clause. */
function isLabel(text: string, { 0: label, index }: RegExpExecArray, lower: boolean): boolean {
  const [before, after] = [
    text.slice(Math.max(0, index - 2), index),
    text.slice(index + label.length, index + label.length + 3),
  ];
  return (
    AS_WRITTEN.test(label) ||
    after.startsWith(":") ||
    (/^(armou?r class|hit dic?e)$/i.test(label) && /^ \d/.test(after)) ||
    (lower && !/^hp$/i.test(label) && after.startsWith(" ")) ||
    (/^$|[;,|] ?$/.test(before) && /^ ?[|\d]/.test(after) && !/^hp$/i.test(label))
  );
}

export function fieldsOf(text: string): Field[] {
  const found: RegExpExecArray[] = [];
  let [depth, read] = [0, 0];
  // A line that was typed with no capitals shows it in the two labels that are no words.
  const lower = /\bac \d/.test(text) && /\bhd \d/.test(text);
  // This avoids `matchAll`, which would copy the pattern for every line.
  for (let match = ANY_CASE.exec(text); match; match = ANY_CASE.exec(text)) {
    // A word in brackets, as in "bite (Save or die)", belongs to the field that it stands in.
    for (; found.length > 0 && read < match.index; read++)
      depth += Number(text[read] === "(") - Number(text[read] === ")");
    if (depth > 0 || !isLabel(text, match, lower)) continue;
    found.push(match);
    [depth, read] = [0, match.index];
  }
  return found.map((match, index) => ({
    kind: KINDS[match.slice(1).findIndex(Boolean)] ?? "other",
    at: match.index,
    label: match[0],
    value: text
      .slice(match.index + match[0].length, found[index + 1]?.index)
      .replace(/^[ :|.=]{1,9}|[ ,;|]{1,9}$/g, ""),
  }));
}

const ROW = /^\|? ?([\p{L}%#][\p{L}\d%#./&'’ ()-]{0,29}?) ?[:|] ?(.*)$/u;

/** The label of a line such as "Diet: carrion", or undefined. */
export function rowLabel({ text, kind }: Line): string | undefined {
  const [, label, value] = (kind !== "heading" && text.length <= REACH.row && ROW.exec(text)) || [];
  return value ? label : undefined;
}

export const isNameRow = (line: Line): boolean => COLUMN_TERMS.read(rowLabel(line) ?? "") === "name";

const opens = ([first]: readonly Field[]): boolean => (first?.at ?? Infinity) <= 2;

/** Whether a line begins with a field that the conversion would have used. */
export function opensWithScore(text: string): boolean {
  const fields = text.length > REACH.row ? [] : fieldsOf(text);
  return (
    opens(fields) && /^(ac|hd|attacks|damage|morale)$/.test(fields[0]?.kind ?? "") && /\d/.test(fields[0]?.value ?? "")
  );
}

/** Each line is looked at from several starts. */
const known = new WeakMap<Line, Field[]>();

function fieldsIn(line: Line): Field[] {
  const fields = known.get(line) ?? (line.text.length > REACH.row ? [] : fieldsOf(line.text));
  known.set(line, fields);
  return fields;
}

const nextLevel = new WeakMap<readonly Line[], { from: number; at: number }>();

/** Without Hit Dice or a level in reach there is no block, and gathering rows from every line would be slow. */
function hasLevelNear(lines: readonly Line[], from: number): boolean {
  let found = nextLevel.get(lines);
  if (!found || from < found.from || from > found.at) {
    const has = (line: Line | undefined): boolean =>
      !line || fieldsIn(line).some(({ kind }) => kind === "hd" || kind === "level") || /\b(Hit|Dadi)$/.test(line.text);
    found = { from, at: from };
    while (!has(lines[found.at])) found.at++;
    nextLevel.set(lines, found);
  }
  return found.at < Math.min(lines.length, from + REACH.lines);
}

/** The rows from here on, with their wrapping undone. A second Hit Dice or Armor Class is the next monster's. */
export function gatherRows(lines: readonly Line[], at: number): { rows: string[]; end: number } {
  if (!hasLevelNear(lines, at)) return { rows: [], end: at };
  const rows: string[][] = [];
  const seen = new Set<string>();
  let [kept, end] = [0, at];
  for (let place = at; place < at + REACH.lines; place++) {
    const line = lines[place];
    if (!line) break;
    const fields = fieldsIn(line);
    const own = opens(fields) && line.kind !== "heading";
    // With no colon, or nothing after it, a row is known by the field below it.
    const next = lines[place + 1];
    const between =
      rows.length > 0 &&
      line.kind !== "heading" &&
      line.after !== "blank" &&
      next !== undefined &&
      next.after !== "blank" &&
      /^\p{Lu}/u.test(line.text) &&
      fields.length === 0 &&
      opens(fieldsIn(next)) &&
      !lines[place - 1]?.text.endsWith(",");
    const unknown =
      !own &&
      (between || rowLabel(line) !== undefined) &&
      !isNameRow(line) &&
      !(fields.length > 1 && rows.length === 0);
    const wrapped =
      !own &&
      !unknown &&
      line.after === "wrap" &&
      line.kind === "plain" &&
      (/^[\p{Ll}\d(+]/u.test(line.text) || fields.length > 1 || lines[place - 1]?.text.endsWith(","));
    const counted = unknown
      ? fields.filter(({ label, at: from }) => fields.length > 1 || line.text[from + label.length] === ":")
      : fields;
    const repeats = counted.some(({ kind }) => seen.has(kind) && /^(hd|ac|level)$/.test(kind));
    if (
      rows.length === 0
        ? fields.length < (own ? 1 : 2)
        : repeats || !(own || wrapped || unknown) || /\bWIL\b/.test(line.text)
    )
      break;
    for (const { kind } of counted) seen.add(kind);
    if (wrapped && rows.length > 0) rows.at(-1)?.push(line.text);
    else rows.push([line.text]);
    // A row that we do not know is the block's only if one that we do know follows it.
    if (unknown ? counted.length > 0 : !wrapped || kept === rows.length) [kept, end] = [rows.length, place + 1];
  }
  return { rows: rows.slice(0, kept).map(rejoined), end };
}

/** The fields of a row after the first. Under a label that we do not know, only those with a colon count. */
export function fieldsOfRow(text: string): Field[] {
  const fields = fieldsOf(text);
  if (opens(fields)) return fields;
  const inner = fields.filter(
    ({ label, at }) => at > text.indexOf(":") && (text[at + label.length] === ":" || /[;|] ?$/.test(text.slice(0, at))),
  );
  return [
    { kind: "other", at: 0, label: text.slice(0, inner[0]?.at).replace(/^[| ]+|[ ,;|]{1,9}$/g, ""), value: "" },
    ...inner,
  ];
}
