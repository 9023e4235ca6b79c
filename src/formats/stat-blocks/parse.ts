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
import { labelOf, paragraphsOf, readDetail } from "./details.ts";
import { blockOf } from "./from-actor.ts";
import { type Found, type Head, statHeads } from "./heads.ts";
import { type Line, linesOf, LONGEST_LINE } from "./lines.ts";
import { asText, at } from "./loose.ts";
import { nameFrom, nameLineIn, namesDetachment, strandedName } from "./names.ts";
import { osrHead } from "./osr.ts";
import { equipTraveller, travellerHead } from "./traveller.ts";

export interface Parsed {
  blocks: StatBlock[];
  problems: Problem[];
}

const LONGEST_QUOTE = 120;

const MAY_BE_HEAD = /[\d½]|armo|armat|UPP|(HP|PF|PS):?$/i;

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
    const block = fromCairnActor(actor, report) ?? blockOf(actor);
    if (block) limitEntries(block, report);
    if (block) blocks.push(block);
    else problems.push(problem("notAnActor", 0, asText(at(actor, "name") ?? each) || "{…}", null));
  }
  return { blocks, problems };
}

/** A head, with the other lines that are its own. */
interface Entry extends Head {
  lines: Line[];
}

/** Names a head from the lines above it. Those above its name are the previous block's, and are left in `above`. */
function entryOf(head: Head, above: Line[], previous: Head | undefined): Entry {
  const { block, line, before, fallback, problems } = head;
  let lines: Line[] = [];
  if (before !== "")
    above.push({ number: line, text: before, kind: "plain", bold: false, italic: false, after: "wrap" });
  const last = above.at(-1);
  // The lines above a bare Traveller profile are more likely the last one's skills than a name.
  const skills = previous?.block.source?.system === "traveller" && last?.kind === "plain" && /\d/.test(last.text);
  const place = block.name === "" && !skills ? nameLineIn(above) : -1;
  const title = above[place];
  if (title && (fallback === "" || title.kind === "heading" || title.bold)) {
    lines = above.splice(place).slice(1);
    block.name = nameFrom(title);
    if (fallback !== "") block.notes.unshift(fallback);
  } else if (block.name === "" && fallback !== "") block.name = fallback;
  else if (block.name === "") {
    block.name = skills ? "" : strandedName(above, previous);
    const animal = block.source?.system === "traveller" && block.source.kind !== "";
    if (!animal) problems.push({ kind: block.name === "" ? "noName" : "runTogether", line, text: block.name });
  }
  block.detachment ||= !isShipBlock(block) && namesDetachment(block.name);
  return { ...head, lines };
}

/** Backticks, or HP beside WIL, mark a line as ours, whatever else it has in it. */
function headsAt(lines: readonly Line[], place: number, line: Line): Found | null {
  const { kind, text } = line;
  if (kind === "page" || text.length > LONGEST_LINE || !MAY_BE_HEAD.test(text)) return null;
  if (kind === "bullet" && labelOf(text)) return null;
  const ours = text.includes("`") || (/(HP|PF|PS)\b/.test(text) && /\b(WIL|VOL|SYS|SIS)\b/.test(text));
  const foreign = ours ? null : (travellerHead(lines, place, line) ?? osrHead(lines, place, line));
  return foreign ?? statHeads(lines, place, line);
}

function entriesIn(lines: readonly Line[]): Entry[] {
  const entries: Entry[] = [];
  let above: Line[] = [];
  const handOver = (entry: Entry | undefined): void => {
    if (entry) entry.lines = entry.lines.concat(above);
    above = [];
  };
  for (let place = 0; place < lines.length && entries.length <= MAX_BLOCKS; place++) {
    const line = lines[place];
    if (!line) break;
    const found = headsAt(lines, place, line);
    if (!found) above.push(line);
    for (const head of found?.heads ?? []) {
      const previous = entries.at(-1);
      const entry = entryOf(head, above, previous);
      if (!previous) [above, entry.lines] = [above.concat(entry.lines), []];
      handOver(previous ?? entry);
      entries.push(entry);
    }
    if (found) place = found.end - 1;
  }
  handOver(entries.at(-1));
  return entries;
}

/**
 * Reads every stat block in a text: Plerion's, the Cairn family's, Traveller's and old-school ones, or actors as JSON.
 * It never throws. What it could not read, or could read in two ways, is in `problems`.
 */
export function parseStatBlocks(text: string): Parsed {
  if (typeof text !== "string") return { blocks: [], problems: [] };
  if (text.length > MAX_TEXT) return refusal("tooLong");
  const unfenced = text.trim().replace(/^```\w*\s*|```$/g, "");
  if (/^(\[\s*)?\{\s*"/.test(unfenced)) return parseActors(unfenced);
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
    for (const line of paragraphsOf(entry.lines)) readDetail(line, block, reportAt(line.number));
    if (block.source?.system === "traveller") equipTraveller(block, block.source);
    limitEntries(block, reportAt(entry.line));
    return block;
  });
  return { blocks, problems: problems.sort((a, b) => a.line - b.line) };
}
