import { CONJUNCTIONS, fold, SCORE_TERMS } from "./lexicon.ts";

export interface Token {
  /** A "literal" stood between backticks, and is a name whatever it looks like. */
  kind: "literal" | "dice" | "number" | "word" | "mark";
  text: string;
  /** A space stands before it. */
  spaced: boolean;
}

const TOKEN =
  /( ?)(?:`([^`]+)`|((?<![\p{L}\d])(?:\d+ ?[x×] ?)?\d*d\d+(?:kh?1?)?)|(\d+)|(and\/or|\p{L}[\p{L}\p{M}'’]*)|([^ ]))/giu;

/** Splits one line, whose spaces must be single. */
export function tokenise(text: string): Token[] {
  const tokens: Token[] = [];
  // This avoids `matchAll`, which would copy the pattern for every line.
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const [, space, literal, dice, number, word, mark = ""] = match;
    const kind = literal ? "literal" : dice ? "dice" : number ? "number" : word ? "word" : "mark";
    tokens.push({ kind, text: literal ?? dice ?? number ?? word ?? mark, spaced: space !== "" });
  }
  return tokens;
}

export function textOf(tokens: readonly Token[]): string {
  return tokens.map(({ text, spaced }, at) => (spaced && at > 0 ? ` ${text}` : text)).join("");
}

export function isMark(token: Token | undefined, marks: string): boolean {
  return token?.kind === "mark" && marks.includes(token.text);
}

/** A word as it is compared, or blank for any other token. */
export function wordOf(token: Token | undefined): string {
  return token?.kind === "word" ? fold(token.text) : "";
}

export const isDice = (token: Token | undefined): boolean => token?.kind === "dice";
export const isOpen = (token: Token | undefined): boolean => isMark(token, "([");
export const isClose = (token: Token | undefined): boolean => isMark(token, ")]");

/** The last letters of "Mark I" and "Ray Y" are none. */
export function isConjunction(token: Token | undefined): boolean {
  return isMark(token, "&") || (CONJUNCTIONS.has(wordOf(token)) && !/^[IY]$/.test(token?.text ?? ""));
}

/** What can stand between two phrases without belonging to either. */
export function isJoiner(token: Token | undefined): boolean {
  return isMark(token, ",;.:|•·/+-–—\\") || isConjunction(token);
}

/** The full stops of "St. Elmo", "vs. fire" and "9.5" end nothing. */
export function isSeparator(tokens: readonly Token[], at: number): boolean {
  if (!isMark(tokens[at], ".")) return isMark(tokens[at], ",;|•·");
  const before = tokens[at - 1]?.text ?? "";
  const short = /^(\p{Lu}\p{Ll}?|Mrs|Arm|vs|p|pg|ft)$/u.test(before);
  const inside = tokens[at + 1]?.spaced === false && !isClose(tokens[at - 1]) && !SCORE_TERMS.read(before);
  return !short && !inside;
}

export function countWords(tokens: readonly Token[]): number {
  return tokens.filter(({ kind, spaced }, at) => kind !== "mark" && (spaced || at === 0)).length;
}

export function trimmed(tokens: readonly Token[], isLoose: (token: Token) => boolean = isJoiner): Token[] {
  const firm = (token: Token): boolean => !isLoose(token);
  return tokens.slice(Math.max(0, tokens.findIndex(firm)), tokens.findLastIndex(firm) + 1);
}

/** For each opening bracket that is closed, the place of its closing one. */
export function pairsOf(tokens: readonly Token[]): Map<number, number> {
  const pairs = new Map<number, number>();
  const open: number[] = [];
  for (const [at, token] of tokens.entries()) {
    if (isOpen(token)) open.push(at);
    const from = isClose(token) ? open.pop() : undefined;
    if (from !== undefined) pairs.set(from, at);
  }
  return pairs;
}

/** Closes each bracket that was left open, before the next phrase with brackets of its own. A stray `)` becomes `;`. */
export function balanced(tokens: readonly Token[]): Token[] {
  const pairs = pairsOf(tokens);
  const closers = new Set(pairs.values());
  const mark = (text: string): Token => ({ kind: "mark", text, spaced: false });
  const result: Token[] = [];
  let [unclosed, pause] = [false, -1];
  const close = (): void => {
    if (unclosed) result.splice(pause < 0 ? result.length : pause, 0, mark(")"));
    unclosed = false;
  };
  for (const [at, token] of tokens.entries()) {
    if (isOpen(token)) {
      close();
      [unclosed, pause] = [!pairs.has(at), -1];
    } else if (isSeparator(tokens, at) || (pause < 0 && isConjunction(token))) pause = result.length;
    result.push(isClose(token) && !closers.has(at) ? mark(";") : token);
  }
  pause = -1;
  close();
  return result;
}

/** Splits balanced tokens at each separator that is outside brackets, and wherever `breaks` says. */
export function clausesOf(tokens: readonly Token[], breaks?: (at: number, clause: Token[]) => boolean): Token[][] {
  const clauses: Token[][] = [];
  let clause: Token[] = [];
  let depth = 0;
  for (const [at, token] of tokens.entries()) {
    const ends = depth === 0 && isSeparator(tokens, at);
    if (clause.length > 0 && (ends || (depth === 0 && breaks?.(at, clause)))) {
      clauses.push(clause);
      clause = [];
    }
    if (!ends) clause.push(token);
    depth += Number(isOpen(token)) - Number(isClose(token));
  }
  return clause.length > 0 ? [...clauses, clause] : clauses;
}
