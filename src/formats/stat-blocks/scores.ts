/** The scores of a stat line: `4 HP`, `STR: 12`, `No Armor`, `9/20 Load`, `10 INT/ENG/SYS`. */
import { parseFormula } from "../../rules/dice/formula.ts";
import { isOnlyInCapitals, LONGEST_LABEL, SCORE_TERMS, type ScoreKey, WORD_TERMS } from "./lexicon.ts";
import { LONGEST_REMARK } from "./thresholds.ts";
import { isClose, isDice, isJoiner, isMark, isOpen, pairsOf, type Token, wordOf } from "./tokens.ts";

export interface Score {
  keys: ScoreKey[];
  /** Two for `6/14` or `3-6`, and the least and the most for dice. */
  values: number[];
  /** The place after its last token. */
  end: number;
  /** It ends in a digit that means nothing. */
  stray?: boolean;
}

/** "for" and "will" are more often English than they are scores. */
function labelAt(tokens: readonly Token[], at: number): ScoreKey | undefined {
  const token = tokens[at];
  if (token?.kind !== "word" || token.text.length > LONGEST_LABEL) return undefined;
  const prose = /^(for|will|control)$/.test(token.text) && tokens[at + 1]?.kind === "word";
  return prose || isOnlyInCapitals(token.text) ? undefined : SCORE_TERMS.read(token.text.replace(/^d['’]/i, ""));
}

const isNumber = (token: Token | undefined): boolean => token?.kind === "number";
const isNone = (token: Token | undefined): boolean => WORD_TERMS.read(token?.text ?? "") === "none";

function valueAt(tokens: readonly Token[], at: number): Omit<Score, "keys"> | null {
  const [first, between, second] = tokens.slice(at, at + 3);
  if (!first || !isNumber(first)) return null;
  const paired = second && isNumber(second) && isMark(between, "/-–") && !between?.spaced && !second.spaced;
  return paired
    ? { values: [Number(first.text), Number(second.text)], end: at + 3 }
    : { values: [Number(first.text)], end: at + 1 };
}

function valueFirst(tokens: readonly Token[], at: number): Score | null {
  const token = tokens[at];
  if (token?.kind === "word")
    return labelAt(tokens, at + 1) === "armor" && isNone(token) ? { keys: ["armor"], values: [0], end: at + 2 } : null;
  const rolled = token && isDice(token) && labelAt(tokens, at + 1) === "hp" && parseFormula(token.text);
  if (rolled) {
    const most = rolled.dice.reduce((total, { faces }) => total + faces, 0);
    return { keys: ["hp"], values: [Math.ceil((rolled.dice.length + most) / 2), most], end: at + 2 };
  }
  const value = valueAt(tokens, at);
  if (!value) return null;
  let { end, values } = value;
  if (isOpen(tokens[end]) && isNumber(tokens[end + 1]) && isClose(tokens[end + 2]))
    [end, values] = [end + 3, [...values, Number(tokens[end + 1]?.text)]];
  if (/^(di|de|of)$/.test(wordOf(tokens[end]))) end += 1;
  if (wordOf(tokens[end]) === "hit" && /^(protection|points?)$/.test(wordOf(tokens[end + 1])))
    return { keys: ["hp"], values, end: end + 2 };
  const keys: ScoreKey[] = [];
  for (let key = labelAt(tokens, end); key && keys.length < 3; key = labelAt(tokens, end)) {
    keys.push(key);
    const shared = isMark(tokens[end + 1], "/") && labelAt(tokens, end + 2) && !isNumber(tokens[end + 3]);
    end += shared ? 2 : 1;
    if (!shared) break;
  }
  // A digit that is stuck to the label, as in "16 HP0, 3 Armor", is a footnote's mark or a slip.
  const [stuck, after] = [tokens[end], tokens[end + 1]];
  const stray =
    isNumber(stuck) &&
    !stuck?.spaced &&
    !labelAt(tokens, end + 1) &&
    (!labelAt(tokens, end + 2) || (isNumber(after) && keys.includes("hp"))) &&
    (!after || isJoiner(after) || isNumber(after));
  return keys.length > 0 ? { keys, values, end: end + Number(stray), stray } : null;
}

function labelFirst(tokens: readonly Token[], at: number): Score | null {
  const key = labelAt(tokens, at);
  if (!key) return null;
  const shortened = /^arm$/i.test(tokens[at]?.text ?? "") && isMark(tokens[at + 1], ".");
  const from = at + (shortened || isMark(tokens[at + 1], ":=+") ? 2 : 1);
  if (key === "armor" && isNone(tokens[from])) return { keys: [key], values: [0], end: from + 1 };
  const value = tokens[at]?.text === "for" ? null : valueAt(tokens, from);
  return value && { keys: [key], ...value };
}

export function scoreAt(tokens: readonly Token[], at: number): Score | null {
  const kind = tokens[at]?.kind;
  return kind === "mark" || kind === "literal" ? null : (valueFirst(tokens, at) ?? labelFirst(tokens, at));
}

/** In "Living Armor 4 HP" and "Guard 2 HP 4", labels and numbers pair off only if the first belongs to the name. */
export function firstScoreAt(tokens: readonly Token[], at: number): Score | null {
  const score = scoreAt(tokens, at);
  if (!score) return null;
  let end = score.end;
  for (let next = scoreAt(tokens, end); next && end - at < 30; next = scoreAt(tokens, end)) end = next.end;
  const odd = labelAt(tokens, at)
    ? labelAt(tokens, end) !== undefined
    : isNumber(tokens[end + Number(isMark(tokens[end], ":"))]) && tokens[end + 1]?.kind !== "word";
  return odd && scoreAt(tokens, score.end - 1) ? null : score;
}

/** Scores that follow each other, with at most a remark between any two. */
export interface Run {
  start: number;
  end: number;
  keys: Set<ScoreKey>;
  /** How many brackets it is inside. */
  depth: number;
}

function nextScore(tokens: readonly Token[], from: number, pairs: Map<number, number>): Score | null {
  let [at, others] = [from, 0];
  for (let steps = 0; at < tokens.length && others <= LONGEST_REMARK && steps < 12; steps++) {
    const parted = others === 0 || isMark(tokens[at - 1], ",;|");
    const score = scoreAt(tokens, at);
    if (score && parted) return score;
    if (score?.keys.includes("hp") || isClose(tokens[at]) || tokens[at]?.text === "and") return null;
    if (!isJoiner(tokens[at]) && !pairs.has(at)) others += 1;
    at = (pairs.get(at) ?? at) + 1;
  }
  return null;
}

export function runsOf(tokens: readonly Token[]): Run[] {
  const pairs = pairsOf(tokens);
  const closers = new Set(pairs.values());
  const runs: Run[] = [];
  for (let at = 0, depth = 0; at < tokens.length; at++) {
    depth += Number(pairs.has(at)) - Number(closers.has(at));
    const first = firstScoreAt(tokens, at);
    if (!first) continue;
    const run = { start: at, end: first.end, keys: new Set(first.keys), depth };
    for (let next = nextScore(tokens, run.end, pairs); next; next = nextScore(tokens, run.end, pairs)) {
      const { keys, end } = next;
      if (keys.includes("hp") && run.keys.has("hp")) break;
      for (const key of keys) run.keys.add(key);
      run.end = end;
    }
    runs.push(run);
    at = run.end - 1;
  }
  return runs;
}
