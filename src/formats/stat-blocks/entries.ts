/** Cuts a text's lines into blocks: each head, its name, and the lines that are its own. */
import { isShipBlock, MAX_BLOCKS } from "./block.ts";
import { labelOf } from "./details.ts";
import { type Found, type Head, onlyMentionsScores, statHeads } from "./heads.ts";
import { type Line, LONGEST_LINE } from "./lines.ts";
import { beginsAnother, nameFrom, nameLineIn, namesDetachment, strandedName } from "./names.ts";
import { isNameRow, rowLabel } from "./osr-fields.ts";
import { osrHead } from "./osr.ts";
import { REACH } from "./thresholds.ts";
import { travellerHead } from "./traveller.ts";
import { isScale } from "./wrapping.ts";

const MAY_BE_HEAD = /[\d½]|armo|armat|UPP|^\W*(attac|STR\b)|(HP|PF|PS):?$/i;

/** A head, with the other lines that are its own. */
interface Entry extends Head {
  lines: Line[];
  /** Its name has a line to itself. */
  titled: boolean;
}

/** A line of figures right under a row, such as a second movement, is no name. */
function goesOnWithRow(above: readonly Line[]): boolean {
  const [row, line] = above.slice(-2);
  return (
    above.length > 2 &&
    !!row &&
    !!line &&
    line.after !== "blank" &&
    /\d/.test(line.text) &&
    rowLabel(row) !== undefined &&
    !isNameRow(row)
  );
}

/** Takes the lines just above a head that are neither its name nor the last block's: its scale, or an old-school block's first rows. */
function takeOpening({ block }: Head, above: Line[]): void {
  const rows: string[] = [];
  for (let line = above.at(-1); line && block.name === "" && rows.length < REACH.lines; line = above.at(-1)) {
    const named = above.length > 1 && line.kind !== "heading";
    if (named && isScale(line.text)) block.detachment = true;
    else if (block.source?.system !== "osr" || (rowLabel(line) === undefined && !goesOnWithRow(above))) break;
    else if (isNameRow(line)) block.name = line.text.replace(/^\|? ?[^:|]*[:|] ?| ?\|$/g, "");
    else if (named) rows.unshift(line.text);
    else break;
    above.pop();
  }
  block.notes.push(...rows);
}

/** Names a head from the lines above it. Those above its name are the previous block's, and are left in `above`. */
function entryOf(head: Head, above: Line[], previous: Head | undefined): Entry {
  const { block, line, before, fallback, problems } = head;
  let lines: Line[] = [];
  takeOpening(head, above);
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
  // A row of a table, or what is left of some markup, is easily taken for a name.
  if (/: \S*\d|^[:{<|]|[;|]|\b(AC|HD|Init) [+-]?\d/.test(block.name) && !title?.text.includes("`"))
    problems.push({ kind: "doubtfulName", line, text: block.name });
  return { ...head, lines, titled: title !== undefined && block.name === nameFrom(title) };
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

export function entriesIn(lines: readonly Line[]): Entry[] {
  const entries: Entry[] = [];
  let above: Line[] = [];
  let interrupted = false;
  const handOver = (entry: Entry | undefined): void => {
    if (entry) entry.lines = entry.lines.concat(above);
    above = [];
  };
  for (let place = 0; place < lines.length && entries.length <= MAX_BLOCKS; place++) {
    const line = lines[place];
    if (!line) break;
    let found = headsAt(lines, place, line);
    const last = entries.at(-1);
    // Scores in a note under a block make no actor. After a heading they are another block's.
    if (
      found &&
      last?.titled &&
      !found.heads[0]?.block.source &&
      !interrupted &&
      onlyMentionsScores(line, lines[place - 1])
    ) {
      last.problems.push({ kind: "scoresInNote", line: line.number, text: line.text });
      found = null;
    }
    // Under a heading's block, a bullet with scores may be a second creature or a note.
    else if (found && last?.titled && !interrupted && line.kind === "bullet" && !line.bold)
      found.heads[0]?.problems.push({ kind: "runTogether", line: line.number, text: found.heads[0].block.name });
    interrupted = !found && (interrupted || beginsAnother(line));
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
