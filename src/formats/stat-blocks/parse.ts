import {
  isShipBlock,
  MAX_BLOCKS,
  MAX_ENTRIES,
  MAX_TEXT,
  type Problem,
  type ProblemKind,
  type Report,
  type StatBlock,
} from "./block.ts";
import { fromCairnActor, parseJson } from "./cairn.ts";
import { paragraphsOf, readDetail } from "./details.ts";
import { entriesIn } from "./entries.ts";
import { blockOf } from "./from-actor.ts";
import { fromKettlewright } from "./kettlewright.ts";
import { linesOf } from "./lines.ts";
import { asText, at } from "./loose.ts";
import { beginsAnother, namesDetachment } from "./names.ts";
import { type SheetRow, spreadsheetRows } from "./spreadsheet.ts";
import { equipTraveller } from "./traveller.ts";

export interface Parsed {
  blocks: StatBlock[];
  problems: Problem[];
}

const LONGEST_QUOTE = 120;

function problem(kind: ProblemKind, line: number, text: string, block: number | null): Problem {
  return { kind, line, text: text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text, block };
}

const refusal = (kind: ProblemKind): Parsed => ({ blocks: [], problems: [problem(kind, 0, "", null)] });

function limitEntries(block: StatBlock, report: Report): void {
  for (const list of [block.attacks, block.specials, block.parts, block.things]) {
    const [first] = list.splice(MAX_ENTRIES);
    if (first) report("tooManyEntries", first.name);
  }
}

/** One actor, a list of them, or one on each line as in an old compendium file. */
function parseActors(text: string): Parsed {
  const whole = parseJson(text);
  const rows = whole === undefined ? text.split(/[\r\n]+/).filter((row) => row.trim() !== "") : [];
  if (whole === undefined && parseJson(rows[0] ?? "") === undefined) return refusal("badJson");
  const found: unknown[] = Array.isArray(whole) ? whole : whole === undefined ? rows : [whole];
  if (found.length > MAX_BLOCKS) return refusal("tooMany");
  const { blocks, problems }: Parsed = { blocks: [], problems: [] };
  for (const each of found) {
    const actor = typeof each === "string" ? parseJson(each) : each;
    const report: Report = (kind, words) => problems.push(problem(kind, 0, words, blocks.length));
    const block = fromCairnActor(actor, report) ?? fromKettlewright(actor, report) ?? blockOf(actor);
    if (block) limitEntries(block, report);
    if (block) blocks.push(block);
    else problems.push(problem("notAnActor", 0, asText(at(actor, "name") ?? each) || "{…}", null));
  }
  return { blocks, problems };
}

/**
 * Reads every stat block in a text: Plerion's, the Cairn family's, Traveller's and old-school ones, a spreadsheet, or actors as JSON.
 * It never throws. What it could not read, or could read in two ways, is in `problems`.
 */
export function parseStatBlocks(text: string): Parsed {
  if (typeof text !== "string") return { blocks: [], problems: [] };
  if (text.length > MAX_TEXT) return refusal("tooLong");
  const unfenced = text.trim().replace(/^```\w*\s*|```$/g, "");
  if (/^(\[\s*)?\{\s*"/.test(unfenced)) return parseActors(unfenced);
  const rows = spreadsheetRows(text);
  return (rows && parseRows(rows)) ?? parseText(text);
}

/** Each row is read as a text of its own. Null if none of them holds a block, since it may be no spreadsheet after all. */
function parseRows(rows: readonly SheetRow[]): Parsed | null {
  if (rows.length > MAX_BLOCKS) return refusal("tooMany");
  const { blocks, problems }: Parsed = { blocks: [], problems: [] };
  for (const { line, name, text, notes, unread, all } of rows) {
    const read = parseText(`### ?\n${text}`);
    const [block] = read.blocks;
    if (!block || read.blocks.length > 1) {
      problems.push(problem("badRow", line, all, null));
      continue;
    }
    const report: Report = (kind, words) => void problems.push(problem(kind, line, words, blocks.length));
    block.name = name || (block.name === "?" ? "" : block.name);
    block.detachment ||= !isShipBlock(block) && namesDetachment(block.name);
    if (block.name === "") report("noName", "");
    for (const each of read.problems) report(each.kind, each.text);
    for (const cell of unread) report("unread", cell);
    for (const note of [...unread, ...notes]) readDetail({ ...BULLET, text: note }, block, report);
    if (block.source?.system === "traveller") equipTraveller(Object.assign(block, { attacks: [] }), block.source);
    limitEntries(block, report);
    blocks.push(block);
  }
  return blocks.length > 0 ? { blocks, problems } : null;
}

const BULLET = { number: 0, kind: "bullet", bold: false, italic: false, after: "blank" } as const;

function parseText(text: string): Parsed {
  const lines = linesOf(text);
  const entries = entriesIn(lines);
  if (entries.length > MAX_BLOCKS) return refusal("tooMany");
  if (entries.length === 0)
    return { blocks: [], problems: paragraphsOf(lines).map((line) => problem("unread", line.number, line.text, null)) };

  const problems: Problem[] = [];
  const blocks = entries.map((entry, index) => {
    const { block } = entry;
    const reportAt =
      (line: number): Report =>
      (kind, words) =>
        void problems.push(problem(kind, line, words, index));
    for (const { kind, line, text: words } of entry.problems) reportAt(line)(kind, words);
    let own = true;
    for (const line of paragraphsOf(entry.lines)) {
      own &&= line.number < entry.line || !beginsAnother(line);
      readDetail(line, block, reportAt(line.number), own);
    }
    if (block.source?.system === "traveller") equipTraveller(block, block.source);
    limitEntries(block, reportAt(entry.line));
    return block;
  });
  return { blocks, problems: problems.sort((a, b) => a.line - b.line) };
}
