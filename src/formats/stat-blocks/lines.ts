/** Takes the Markdown, HTML and typesetting out of pasted text, and keeps what they said about each line. */
import { diceReader, HAS_HP, SCORE_TERMS } from "./lexicon.ts";

export interface Line {
  /** In the text as it was given, counted from 1. */
  number: number;
  /** With single spaces. Backticks are still in it. */
  text: string;
  kind: "heading" | "bullet" | "plain" | "page";
  /** It begins in bold. */
  bold: boolean;
  italic: boolean;
  /** What parts it from the line before: a line end that may be a mere wrap, a forced break, or a blank line. */
  after: "wrap" | "break" | "blank";
}

/** A longer line is kept as a note, unread. */
export const LONGEST_LINE = 30_000;

const ENTITIES = new Map(
  Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " ", shy: "", times: "×", rsquo: "’" }),
);

export function decodeEntities(html: string): string {
  return html.replace(/&(?:#(\d{1,6})|#x([\da-f]{1,5})|([a-z]{2,6}));/gi, (whole, ten?: string, hex?: string) => {
    const code = ten ? Number(ten) : hex ? Number.parseInt(hex, 16) : null;
    return code === null ? (ENTITIES.get(whole.slice(1, -1)) ?? whole) : String.fromCodePoint(code);
  });
}

export function singleSpaced(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

const LITERAL = /(`[^`]+`)/;
const FORMATTING = /<\/?(?:a|b|i|u|p|em|strong|span|div|sup|small|ul|ol|li|h[1-6])(?: [^<>]*)?>/gi;

/** Applies a change to all that is not between backticks. */
function outsideLiterals(text: string, change: (part: string) => string): string {
  if (!text.includes("`")) return change(text);
  return text
    .split(LITERAL)
    .map((part, at) => (at % 2 === 0 ? change(part) : part))
    .join("");
}

function withoutMarkup(text: string): string {
  const bare = text
    .replace(FORMATTING, "")
    .replace(/\[([^[\]]*)\]\((?!\d*d\d)[^()\s]*\)/g, "$1")
    .replace(/\{[:#][^{}]*\}/g, "")
    .replace(/\\([^\p{L}\d\s])|\*+|~~|(?<![\p{L}\d_])_+|(?<!_)_+(?![\p{L}\d_])/gu, "$1");
  return decodeEntities(bare);
}

export function withoutBackticks(text: string): string {
  return text.replace(/`([^`]+)`/g, "$1");
}

/** Ligatures and full-width forms are spelled out. A soft hyphen that ends a line is kept, to mark the broken word. */
function withoutTypesetting(text: string): string {
  return text
    .replace(/[\u200B\u200E\u200F\u2060\uFEFF]|(?<![^\n -~])[\u200C\u200D]|\u00AD(?![ \t]?(?:[\r\n]|$))/g, "")
    .replace(/[\uFB00-\uFB06\uFF01-\uFF5E]/g, (letters) => letters.normalize("NFKC"))
    .replace(/[\u2010\u2011\u2212]/g, "-")
    .replace(/\p{M}{9,}/gu, "")
    .normalize("NFC");
}

const PAGE_NUMBER = /^[-–—]? ?(?:(?:page|pagina|pag|p)\.? ?)?\d{1,4}(?: ?(?:\/|of|di) ?\d{1,4})? ?[-–—]?$/i;
const HEADING = /^(?:#{1,6}(?!#|App|Inc) ?|<h[1-6]>)/;
const BULLET = /^(?:[-*–—] |\+ (?!\d*d\d|\d+\))|[•◦▪●‣·\uF0B7] ?|\d{1,3}[.)] |<li>)/;

function lineOf(raw: string, number: number, after: Line["after"]): Line {
  // Most lines have nothing to take out.
  if (/^[A-Za-z][ -%'-),-;A-Za-z]*$/.test(raw) && !/  | $|^p/i.test(raw))
    return { number, text: raw, kind: "plain", bold: false, italic: false, after };
  const spaced = singleSpaced(raw).replace(/^[> ]+/, "");
  const [opening = ""] = HEADING.exec(spaced) ?? BULLET.exec(spaced) ?? [];
  // A list's number is part of a name or a note, but not of a stat line.
  const numbered = /^\d/.test(opening) && !HAS_HP.test(spaced);
  const rest = numbered ? spaced : spaced.slice(opening.length);
  const heading = HEADING.test(opening);
  const text = singleSpaced(outsideLiterals(rest.replace(heading ? / ?#{2,6}$| #$/ : /\\$/, ""), withoutMarkup));
  const page = PAGE_NUMBER.test(spaced) || (opening === "" && PAGE_NUMBER.test(text));
  return {
    number,
    text: page ? spaced : text,
    kind: heading ? "heading" : page ? "page" : opening ? "bullet" : "plain",
    bold: /^(?:\| ?)?(?:\*\*|__|<b>|<strong>)/.test(rest),
    italic: /^[*_][^*_ ]/.test(rest),
    after,
  };
}

function cellsOf(raw: string): string[] {
  const cells = raw.includes("\t") ? raw.split("\t") : raw.trim().replace(/^\|/, "").split("|");
  return cells.map((cell) => singleSpaced(cell.replaceAll("*", "")));
}

/** A score of Traveller's, or of an old-school game. */
export function isForeignHeading(cell: string): boolean {
  return /^(END|Endurance|Intellect|Intelligence|RES|EDU|Education|SOC|Social(?: Standing)?|HD|Hit Dice|DV|AC|Armou?r Class|CA|LVL?|Level|ML|Morale)$/i.test(
    cell,
  );
}

/** Under a header that names scores, a table's bare numbers get their labels. The header itself gives null. */
function tableReader(): (raw: string) => string | null {
  let labels: string[] = [];
  return (raw) => {
    const cells = /[|\t]/.test(raw) ? cellsOf(raw) : [];
    const named = cells.map((cell) => (SCORE_TERMS.read(cell) || isForeignHeading(cell) ? cell : ""));
    const header = named.filter(Boolean).length >= 2 && !cells.some((cell) => /^[+-]?\d/.test(cell));
    const oldSchool = header && cells.some((cell) => /^(HD|Hit Dice|DV|LVL?|Level)$/i.test(cell));
    const armed = cells.map((cell, at) =>
      oldSchool && /^(Attacks?|Atk|Damage|Dmg)$/i.test(cell) ? cell : (named[at] ?? ""),
    );
    if (header || cells.length === 0) labels = header ? armed : [];
    if (header) return null;
    if (labels.length === 0) return raw;
    const traveller = labels.some((label) => /^(END|RES|EDU)/i.test(label));
    // Under Traveller's characteristics there is often a row of their modifiers.
    if (traveller && cells.some((cell, at) => labels[at] && /^\(?[+-]\d/.test(cell))) return null;
    const labelled = (cell: string, label: string): string =>
      (SCORE_TERMS.read(label) ? /\d/.test(cell) || traveller : cell !== "") ? `${label} ${cell}` : "";
    return cells.map((cell, at) => (labels[at] ? labelled(cell, labels[at]) : cell)).join(" | ");
  };
}

/** A lone number is no page's if it follows "10 DEX, WIL", or comes before "HP, 12 STR". */
function reclaimNumber(above: Line | undefined, line: Line): void {
  const isLabel = (pattern: RegExp, text: string): boolean =>
    SCORE_TERMS.read(pattern.exec(text)?.[1] ?? "") !== undefined;
  if (above?.kind === "page" && isLabel(/^(\p{L}+)(?:[,.]|$)/u, line.text)) above.kind = "plain";
  if (above && line.kind === "page" && isLabel(/(?:^|, )(\p{L}+):?$/u, above.text.slice(-16))) line.kind = "plain";
}

const RULE = /^(?:[-=_*|:+#>~ \t]*|```\w*)$/;

/** What opens a box on a site or in a notebook, as in `:::statblock`, `> [!note]` or `{{monster`. A title may follow it. */
const FENCE =
  /^[> ]{0,8}(?:(?::{3,9}|~{3,9}|!!!) ?(?:[a-z][\w-]{0,30})?(?: ?\{[^{}]{0,80}\})?|\[![\w-]{1,30}\][+-]?|\{\{[\w,:-]{0,60}$|\}\}$|\{%[^%]{0,80}%\})/;

function withoutFence(raw: string): string {
  const [fence] = FENCE.exec(raw) ?? [];
  return fence
    ? raw
        .slice(fence.length)
        .trim()
        .replace(/^["[](.*)["\]]$/, "$1")
    : raw;
}

/** The lines that say something. A `<br>` makes two lines with one number. */
export function linesOf(text: string): Line[] {
  const raws = withoutTypesetting(text).split(/\r\n|[\n\r\u0085\u2028\u2029]/);
  const frontMatter = raws[0] === "---" && /^[a-z_]+: /.test(raws[1] ?? "") ? raws.indexOf("---", 1) : -1;
  const fromTable = tableReader();
  const lines: Line[] = [];
  let after: Line["after"] = "blank";
  const withDice = diceReader(text);
  for (const [at, fenced] of raws.entries()) {
    if (at <= frontMatter) continue;
    const raw = withDice(withoutFence(fenced));
    const rule = RULE.test(raw);
    const row = rule && raw.includes("|") ? null : fromTable(raw);
    const last = lines.at(-1);
    if (last?.kind === "plain" && last.number === at && /^={3,}$/.test(raw)) last.kind = "heading";
    if (rule && row !== null) after = "blank";
    if (rule || row === null) continue;
    const parts = outsideLiterals(row, (part) => part.replace(/<\/?br ?\/?>/gi, "\n")).split("\n");
    for (const [index, part] of parts.entries()) {
      const line = lineOf(part, at + 1, index > 0 && after === "wrap" ? "break" : after);
      if (line.text === "") after = line.after;
      else {
        if (line.after === "wrap") reclaimNumber(lines.at(-1), line);
        lines.push(line);
        after = part.trimEnd().endsWith("\\") ? "break" : "wrap";
      }
    }
  }
  return lines;
}

export const SOFT_HYPHEN = "\u00AD";

/** Puts a wrapped line back together. A word that was broken at a hyphen keeps it, unless it was a soft one. */
export function rejoined(texts: readonly string[]): string {
  return texts
    .map((text, at) => (at === texts.length - 1 || /\p{L}[-\u00AD]$/u.test(text.slice(-2)) ? text : `${text} `))
    .join("")
    .replaceAll(SOFT_HYPHEN, "");
}
