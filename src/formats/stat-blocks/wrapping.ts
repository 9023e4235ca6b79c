/** Finds how many lines one stat line has been broken over. */
import type { ProblemKind } from "./block.ts";
import { LABEL_TERMS, SCORE_TERMS, type ScoreKey, TAG_TERMS, WORD_TERMS } from "./lexicon.ts";
import { type Line, LONGEST_LINE, rejoined, SOFT_HYPHEN } from "./lines.ts";
import { isDamageAt } from "./qualities.ts";
import { firstScoreAt, type Run, runsOf, scoreAt } from "./scores.ts";
import { ATTACK, REACH } from "./thresholds.ts";
import {
  countWords,
  isClose,
  isDice,
  isJoiner,
  isMark,
  isOpen,
  type Token,
  tokenise,
  trimmed,
  wordOf,
} from "./tokens.ts";

/** Whether a line holds attacks and nothing else, unlike "Hunts in packs (2d6) at night." */
export function isAttackLine(tokens: readonly Token[]): boolean {
  const first = tokens.findIndex((_, at) => isDamageAt(tokens, at));
  if (first < 0) return false;
  const labelled = LABEL_TERMS.read(wordOf(tokens[0])) === "weapons" && isMark(tokens[1], ":");
  const name = tokens.slice(labelled ? 2 : 0, first);
  const rest = tokens.slice(tokens.findLastIndex((token) => isClose(token) || isDice(token)) + 1);
  const sentence = countWords(trimmed(rest)) > ATTACK.longestTail || (isMark(rest.at(-1), ".!?") && rest.length > 1);
  const prose = name.some((token) => isMark(token, ":") || /^(in|groups?|packs?|grupp[oi])$/.test(wordOf(token)));
  const bracketed = name.some(isOpen) || rest.length === 0;
  return labelled || (!sentence && !prose && bracketed && countWords(name) <= ATTACK.longestName);
}

/** A line that says only that the block is a detachment. */
export function isScale(text: string): boolean {
  return text.length <= REACH.row && WORD_TERMS.read(text.replace(/[().:]/g, "").replace("-", " ")) === "detachment";
}

/** A stat line, as far as it has been put together. */
export class Wrapped {
  readonly #lines: readonly Line[];
  readonly #texts: string[] = [];
  readonly #keys = new Set<ScoreKey>();
  readonly #first: Line;
  #tail: Token[] = [];
  #run: Run | undefined;
  #depth = 0;
  #length = 0;
  #armed = false;
  /** The place after its last line. */
  end: number;
  readonly problems: { kind: ProblemKind; line: Line }[] = [];

  constructor(lines: readonly Line[], at: number, first: Line) {
    [this.#lines, this.#first, this.end] = [lines, first, at + 1];
    this.#add(first.text);
  }

  get tokens(): Token[] {
    return this.#texts.length === 1 ? this.#tail : tokenise(rejoined(this.#texts));
  }

  get hasScores(): boolean {
    return this.#keys.size > 0;
  }

  /** Takes in the lines that go on with its scores. */
  takeScores(): void {
    this.#takeWhile((line, tokens) => this.#scoresGoOn(line, tokens));
  }

  /** Takes in the lines that go on with its attacks too. */
  takeAttacks(): void {
    this.#takeWhile((line, tokens, at) => this.#scoresGoOn(line, tokens) || this.#attacksGoOn(line, tokens, at));
  }

  #add(text: string): void {
    const tokens = tokenise(text.replace(SOFT_HYPHEN, ""));
    // A score may be split between the two lines.
    const bridge = this.#danglers;
    const runs = runsOf([...bridge, ...tokens]);
    for (const run of runs) for (const key of run.keys) this.#keys.add(key);
    const last = runs.at(-1);
    this.#run = last && { ...last, end: last.end - bridge.length };
    for (const token of tokens) this.#depth = Math.max(0, this.#depth + Number(isOpen(token)) - Number(isClose(token)));
    this.#armed ||= tokens.some(isDice);
    this.#length += text.length;
    this.#texts.push(text);
    this.#tail = tokens;
  }

  /** The last word or number, if it is not the end of a score. */
  get #danglers(): Token[] {
    return this.#run?.end === this.#tail.length ? [] : this.#tail.slice(isMark(this.#tail.at(-1), ":") ? -2 : -1);
  }

  get #broken(): boolean {
    return /\p{L}[-\u00AD]$/u.test(this.#texts.at(-1)?.slice(-2) ?? "");
  }

  #takeWhile(goesOn: (line: Line, tokens: Token[], at: number) => boolean): void {
    while (this.#texts.length < REACH.lines) {
      const page = this.#lines[this.end]?.kind === "page" ? this.#lines[this.end] : undefined;
      const at = this.end + (page ? 1 : 0);
      const line = this.#lines[at];
      if (!line || line.kind === "heading" || line.kind === "page" || this.#length + line.text.length > LONGEST_LINE)
        return;
      const next: Line = page ? { ...line, after: "wrap" } : line;
      const tokens = tokenise(line.text);
      if (!goesOn(next, tokens, at)) return;
      if (page) this.problems.push({ kind: "pageNumber", line: page });
      this.#mend(next, tokens);
      this.#add(line.text);
      this.end = at + 1;
    }
  }

  /** A forced break parts two phrases. A hyphen goes if the word is one of ours, and is otherwise in doubt. */
  #mend(line: Line, [first]: Token[]): void {
    const last = this.#texts.pop() ?? "";
    const word = `${this.#tail.at(-2)?.text}${first?.text}`;
    const hyphen = /\p{L}-$/u.test(last.slice(-2));
    const known = hyphen && [SCORE_TERMS, TAG_TERMS, WORD_TERMS].some((terms) => terms.read(word));
    const apart = isScale(last) || isScale(line.text);
    const parted = (apart || line.after === "break" || line.kind === "bullet") && this.#depth === 0 && !isOpen(first);
    if (hyphen && !known)
      this.problems.push({ kind: "brokenWord", line: { ...line, text: `${this.#tail.at(-2)?.text}-${first?.text}` } });
    this.#texts.push(
      known ? last.slice(0, -1) + SOFT_HYPHEN : parted && !this.#splitsScore([first ?? []].flat()) ? `${last};` : last,
    );
  }

  #splitsScore(tokens: readonly Token[]): boolean {
    const danglers = this.#danglers;
    const score = danglers.length > 0 ? scoreAt([...danglers, ...tokens.slice(0, 6)], 0) : null;
    return score !== null && score.end > danglers.length && !score.keys.some((key) => this.#keys.has(key));
  }

  #scoresGoOn(line: Line, tokens: Token[]): boolean {
    const opening = firstScoreAt(
      tokens,
      tokens.slice(0, 3).findIndex((token) => !isJoiner(token)),
    );
    if (
      this.#first.kind !== "heading" &&
      line.kind === "plain" &&
      (this.hasScores || !opening) &&
      this.#splitsScore(tokens)
    )
      return true;
    if (this.hasScores && this.#broken && line.kind === "plain") return true;
    if (!opening || !this.hasScores || opening.keys.some((key) => this.#keys.has(key))) return false;
    const repeats = runsOf(tokens)[0]?.keys.has("hp") && this.#keys.has("hp");
    const sentence = tokens[opening.end]?.kind === "word" && !scoreAt(tokens, opening.end) && !tokens.some(isOpen);
    return !repeats && !(sentence && line.kind === "bullet") && (this.#run !== undefined || this.#armed);
  }

  #attacksGoOn(line: Line, tokens: Token[], at: number): boolean {
    const other = runsOf(tokens).find(({ keys, depth }) => keys.has("hp") && depth <= 1);
    if (other) return tokens.slice(0, other.start).some(isDice) && line.kind === "plain" && line.after === "wrap";
    const closes = this.#depth > 0 && tokens.some(isClose);
    const below = tokenise(this.#lines[at + 1]?.text.slice(0, 60) ?? "");
    if (!closes && !tokens.some(isDice) && runsOf(below).some(({ start, keys }) => start < 3 && keys.has("hp")))
      return false;
    if (isScale(line.text)) return true;
    if (this.#keys.has("eng") || this.#keys.has("sys")) return false;
    const last = this.#tail.at(-1);
    if (line.kind === "bullet") return (!this.#armed || this.#first.kind === "bullet") && isAttackLine(tokens);
    const firstArms = line.after === "break" && !this.#armed && tokens.some((_, place) => isDamageAt(tokens, place));
    if (closes || firstArms || isAttackLine(tokens)) return true;
    const rest = this.#lines[at + 1];
    const broken = rest?.kind === "plain" && rest.after === "wrap" && /^[\p{Ll}(]/u.test(rest.text);
    if (broken && isAttackLine([...tokens, ...tokenise(rest.text.slice(0, 200))])) return true;
    if (line.after === "blank") return false;
    const runsOn = /^[\p{Ll}(]/u.test(line.text) && !isMark(last, ".");
    return runsOn || this.#depth > 0 || (isJoiner(last) && !isMark(last, ".|"));
  }
}
