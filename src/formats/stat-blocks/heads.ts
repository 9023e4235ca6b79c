/** The head of a block is its numbers, with any name that shares their line. */
import type { Problem, ProblemKind, StatBlock } from "./block.ts";
import { SIZE_TERMS, TERRAIN_TERMS, WORD_TERMS } from "./lexicon.ts";
import type { Line } from "./lines.ts";
import { isDamageAt } from "./qualities.ts";
import { type Run, runsOf } from "./scores.ts";
import { readShipWord, readStatLine } from "./stat-line.ts";
import { ATTACK, EVIDENCE, LONGEST_BEFORE_BRACKETS, LONGEST_DANGLER, NAME, REACH } from "./thresholds.ts";
import {
  clausesOf,
  countWords,
  isClose,
  isDice,
  isJoiner,
  isMark,
  isOpen,
  isSeparator,
  textOf,
  type Token,
  tokenise,
  trimmed,
  wordOf,
} from "./tokens.ts";
import { Wrapped } from "./wrapping.ts";

export interface Head {
  block: StatBlock;
  line: number;
  problems: Omit<Problem, "block">[];
  /** What stood before the name, and belongs to the block before. */
  before: string;
  /** Words before the scores that are a name only if no line above is. */
  fallback: string;
}

export interface Found {
  heads: Head[];
  /** The place after the last line that was used. */
  end: number;
}

export function headAt({ number }: Line, read: (report: (kind: ProblemKind, text: string) => void) => StatBlock): Head {
  const problems: Head["problems"] = [];
  const block = read((kind, text) => problems.push({ kind, line: number, text }));
  return { block, line: number, problems, before: "", fallback: "" };
}

const isEdge = (token: Token): boolean => isMark(token, ",;.:|•·-–—([=");

interface Prefix {
  before: Token[];
  name: Token[];
  /** "Medium", "Land vehicle" or "Detachment". */
  words: Token[][];
}

/** Splits what stands before the scores. In a table's row, the name is the first cell with a word in it. */
function prefixOf(tokens: readonly Token[], { bold }: Line, sized = true): Prefix {
  let name = trimmed(tokens, isEdge);
  const words: Token[][] = [];
  for (let length = 1; length <= 2 && words.length < 3; length++) {
    const text = textOf(name.slice(-length));
    const known =
      (sized && (SIZE_TERMS.read(text) ?? TERRAIN_TERMS.read(text))) || WORD_TERMS.read(text) === "detachment";
    if (!known || (name.length > length && !isMark(name.at(-length - 1), ",;:|-–—("))) continue;
    words.push(name.slice(-length));
    [name, length] = [trimmed(name.slice(0, -length), isEdge), 0];
  }
  if (name.some((token) => isMark(token, "|"))) {
    const marked = name.map((token): Token => (isMark(token, ",;.") ? { ...token, kind: "literal" } : token));
    const cells = clausesOf(marked);
    const cell = cells.find((each) => each.some(({ kind }) => kind === "word")) ?? [];
    return { before: [], name: cell, words: [...words, ...cells.filter((each) => each !== cell)] };
  }
  const stop = name.findLastIndex((token, at) => isMark(token, ".!?") && (token.text !== "." || isSeparator(name, at)));
  const from = !bold && stop < name.length - 1 && countWords(name.slice(0, stop)) > NAME.beforeStop ? stop + 1 : 0;
  return { before: name.slice(0, from), name: name.slice(from), words };
}

/** "bite (d6), 4 HP". */
function isAttackFirst(prefix: readonly Token[]): boolean {
  return (
    isMark(prefix.at(-1), ",") &&
    isClose(prefix.at(-2)) &&
    prefix.some(isDice) &&
    countWords(prefix) <= ATTACK.longestFirst
  );
}

/** Whether these scores begin a block, or are only mentioned, as in "Its bite drains 2 HP, 1 STR". */
function opensBlock(tokens: readonly Token[], { start, end, keys }: Run, line: Line): boolean {
  const ahead = tokens.slice(end, end + REACH.tokens);
  const armed = ahead.some((_, at) => isDamageAt(ahead, at) && (isOpen(ahead[at - 1]) || isJoiner(ahead[0])));
  const weight = keys.size + Number(armed) - Number(!keys.has("hp"));
  const prefix = tokens.slice(Math.max(0, start - REACH.tokens), start);
  const { name } = prefixOf(prefix, line);
  const alone = ahead.length === 0 || isJoiner(ahead[0]) || isOpen(ahead[0]) || isClose(ahead[0]);
  if (name.length === 0 || isAttackFirst(prefix)) return weight >= EVIDENCE.marked || (keys.has("hp") && alone);
  if (countWords(name) > (line.kind === "bullet" && !line.bold ? NAME.longestInBullet : NAME.longest))
    return weight >= EVIDENCE.inProse;
  const marked = line.bold || line.kind === "heading" || isMark(tokens[start - 1], ":|-–—([");
  const brief = countWords(name) <= NAME.brief;
  if (marked && brief && line.kind === "plain" && keys.has("hp") && trimmed(ahead).every(isClose)) return true;
  return weight >= ((marked && (alone || armed)) || (armed && alone && brief) ? EVIDENCE.marked : EVIDENCE.plain);
}

/** Where the name of a block begins, when it has run on from the block before. */
function startOfName(tokens: readonly Token[], from: number, to: number): number {
  let at = to;
  while (at > from && isJoiner(tokens[at - 1])) at -= 1;
  if (isOpen(tokens[at - 1])) at -= 1;
  const ends = (token: Token | undefined): boolean =>
    isClose(token) || isDice(token) || isMark(token, "#") || WORD_TERMS.read(wordOf(token)) === "detachment";
  while (at > from && !ends(tokens[at - 1]) && !isSeparator(tokens, at - 1)) at -= 1;
  return at;
}

function headOf(prefix: readonly Token[], scores: readonly Token[], line: Line): Head {
  if (isAttackFirst(prefix)) return headAt(line, (report) => readStatLine([...prefix, ...scores], report));
  const head = headAt(line, (report) => readStatLine(scores, report));
  const { block } = head;
  const { before, name, words } = prefixOf(prefix, line, block.type !== "creature" || isMark(prefix.at(-1), ","));
  for (const each of words) {
    if (WORD_TERMS.read(textOf(each)) === "detachment") block.detachment = true;
    else if (block.type === "creature" || !readShipWord(each, block)) block.notes.unshift(textOf(each));
  }
  const text = textOf(name);
  const remark = !line.bold && (isMark(prefix.at(-1), ",") || /^(\p{Ll}|Each$)/u.test(text));
  if (!/^(stats?|statistics|statistiche)$/i.test(text))
    Object.assign(remark ? head : block, remark ? { fallback: text } : { name: text });
  return { ...head, before: textOf(before) };
}

/** The Plerion or Cairn blocks that begin on a line: usually one, but several if they have run together. */
export function statHeads(lines: readonly Line[], at: number, line: Line): Found | null {
  const wrapped = new Wrapped(lines, at, line);
  wrapped.takeScores();
  if (!wrapped.hasScores) return null;
  const opening = (tokens: Token[], runs: Run[]): Run | undefined =>
    runs.slice(0, REACH.runs).find((run) => opensBlock(tokens, run, line));
  const sofar = wrapped.tokens;
  const bare = runsOf(sofar);
  // Scores that end their line may get their weight from the attack on the next.
  const mayGrow = sofar.length - (bare[0]?.end ?? 0) <= LONGEST_DANGLER && lines[wrapped.end]?.kind !== "bullet";
  if (!opening(sofar, bare) && !mayGrow) return null;
  wrapped.takeAttacks();
  const { tokens } = wrapped;
  const runs = runsOf(tokens);
  const first = opening(tokens, runs);
  if (!first) return null;

  const starts = [{ name: 0, run: first }];
  let complete = first.keys.has("hp");
  for (const run of runs.filter(
    ({ start, keys, depth }) => start > first.start && keys.has("hp") && depth <= first.depth,
  )) {
    const from = starts.at(-1)?.run.end ?? 0;
    const another = run.keys.size > 1 || tokens.slice(run.end, run.end + REACH.secondBlock).some(isDice);
    if (complete && another) starts.push({ name: startOfName(tokens, from, run.start), run });
    complete = true;
  }
  const heads = starts.map(({ name, run }, index) => {
    const scores = trimmed(tokens.slice(run.start, starts[index + 1]?.name), (token) => isMark(token, "#"));
    const head = headOf(tokens.slice(name, run.start), scores, index > 0 ? { ...line, bold: true } : line);
    if (index > 0) head.problems.push({ kind: "runTogether", line: line.number, text: head.block.name });
    return head;
  });
  heads[0]?.problems.push(
    ...wrapped.problems.map(({ kind, line: { number, text } }) => ({ kind, line: number, text })),
  );
  return { heads, end: wrapped.end };
}

/** Whether a line under a block only mentions scores, as in "Calls up servants (2 HP, 8 STR)". `before` is the line above. */
export function onlyMentionsScores(line: Line, before: Line | undefined): boolean {
  const tokens = tokenise(line.text);
  const [run] = runsOf(tokens);
  const prefix = tokens.slice(0, run?.start);
  if (!run || line.kind === "heading" || !prefix.some(({ kind }) => kind === "word")) return false;
  const [words, bracketed] = [countWords(prefix), run.depth > 0];
  const labelled = prefix.some((token, at) => isMark(token, ":") && prefix[at + 1]?.kind === "word");
  const prose =
    words > LONGEST_BEFORE_BRACKETS && prefix.filter(({ text }) => /^\p{Ll}/u.test(text)).length * 2 >= words;
  if (line.kind === "bullet") return prose || labelled || (bracketed && !line.bold);
  const runsOn = line.after === "wrap" && before?.kind === "bullet" && /^\p{Ll}/u.test(line.text);
  return runsOn || (bracketed && (prose || labelled));
}
