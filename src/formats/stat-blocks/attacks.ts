/**
 * What follows the scores:
 *
 *     clause = phrase { [ conjunction ] phrase }
 *     phrase = name "(" dice, qualities ")" | name dice qualities | dice name | "(" dice name ")" | name "(" qualities ")" | remark
 */
import { blockAttack, type BlockAttack, MAX_ENTRIES, type Report, type StatBlock } from "./block.ts";
import { namedAttack } from "./kinds.ts";
import { FORM_TERMS, LABEL_TERMS, SCORE_TERMS, WORD_TERMS } from "./lexicon.ts";
import {
  damageIn,
  endOfDice,
  isDamageAt,
  isTimes,
  readBrackets,
  readDice,
  readQualities,
  readQuality,
} from "./qualities.ts";
import { ATTACK } from "./thresholds.ts";
import {
  clausesOf,
  countWords,
  isClose,
  isConjunction,
  isDice,
  isJoiner,
  isMark,
  isOpen,
  pairsOf,
  textOf,
  type Token,
  trimmed,
  wordOf,
} from "./tokens.ts";

interface Phrase {
  /** What stands before the brackets. */
  words: Token[];
  /** The insides of each pair. */
  brackets: Token[][];
  all: Token[];
  /** The conjunction that joins it to what went before, or blank. */
  joined: string;
}

function phraseOf(tokens: Token[]): Phrase {
  // The marks that open "+1 sword", ".45 pistol" and "e-whip" are part of the name.
  const start = tokens.findIndex((token, at) => {
    const next = tokens[at + 1];
    const glued =
      next?.spaced === false &&
      (isMark(token, "+.") ? next.kind === "number" : token.kind === "word" && isMark(next, "-"));
    return glued || !isJoiner(token);
  });
  const all = tokens.slice(Math.max(0, start));
  const pairs = pairsOf(all);
  const first = all.findIndex(isOpen);
  const brackets: Token[][] = [];
  for (let at = first, end = pairs.get(at); end !== undefined; at = end + 1, end = pairs.get(at))
    brackets.push(all.slice(at + 1, end));
  const named = first < 0 ? all : all.slice(0, first);
  const words = named.slice(0, named.findLastIndex((token) => !isJoiner(token)) + 1);
  const labelled = LABEL_TERMS.read(wordOf(words[0])) === "weapons" && isMark(words[1], ":");
  const name = labelled ? words.slice(2) : words;
  // "2 × claw" is a claw. Two attacks on one target would keep the highest die anyway.
  const counted = name[0]?.kind === "number" && /^[x×]$/i.test(name[1]?.text ?? "") && name[2]?.kind === "word";
  return {
    words: counted ? name.slice(2) : name,
    brackets,
    all,
    joined: textOf(tokens.slice(0, 1).filter(isConjunction)),
  };
}

/** A phrase ends after its brackets or, where its dice have none, at the conjunction or the name that follows them. */
function phrasesOf(clause: Token[]): Phrase[] {
  let [bare, diceFirst] = [false, false];
  const lastDice = clause.findLastIndex(isDice);
  const breaks = (at: number, phrase: Token[]): boolean => {
    const [token, before] = [clause[at], clause[at - 1]];
    if (isDice(before) && !bare) [bare, diceFirst] = [true, phrase.slice(-3, -1).every(isJoiner) && phrase.length < 3];
    const parted =
      bare && at < lastDice && (isConjunction(token) || isMark(token, "/")) && !(diceFirst && isDice(before));
    const ends = parted || (isClose(before) && !isOpen(token));
    if (ends) bare = false;
    return ends;
  };
  return clausesOf(clause, breaks).map(phraseOf);
}

/** "pistol" is a name before it is a quality. */
function isName(words: readonly Token[]): boolean {
  return words.length > 0 && (FORM_TERMS.read(textOf(words)) !== undefined || !readQuality(words, blockAttack()));
}

/** Where dice have no name before them, the words beside them in the brackets are one, unless they are a quality. */
function takeName(inner: readonly Token[]): [name: string, rest: Token[]] {
  const at = damageIn(inner);
  const end = endOfDice(inner, at);
  const others = [...clausesOf(inner.slice(0, at)), ...clausesOf(inner.slice(end))].map((each) => trimmed(each));
  const name = others.find(isName);
  const taken = new Set(name);
  return [textOf(name ?? []), inner.filter((token) => !taken.has(token))];
}

/** `club d6 bulky`, `d6 club` or `d6 (club)`. */
function bareAttack({ words, brackets }: Phrase, report: Report): BlockAttack | null {
  const at = words.findIndex((_, place) => isDamageAt(words, place));
  if (at < 0) return null;
  const end = endOfDice(words, at);
  const [before, after] = [trimmed(words.slice(0, at)), trimmed(words.slice(end))];
  const sentence = countWords(before) > (SCORE_TERMS.read(wordOf(after[0])) ? 1 : ATTACK.longestBareName);
  if (sentence || countWords(after) > ATTACK.longestBareName) return null;
  const made = namedAttack(textOf(before));
  readDice(words.slice(at, end), made, report);
  for (const extra of [after, ...brackets].filter(({ length }) => length > 0)) {
    if (made.name === "" && isName(extra)) made.name = textOf(extra);
    else readQualities(extra, made, report);
  }
  return made;
}

function bracketedAttack({ words, brackets }: Phrase, report: Report): BlockAttack[] {
  const first = brackets.findIndex((inner) => damageIn(inner) >= 0);
  if (first < 0) return [];
  const name = [textOf(words), ...brackets.slice(0, first).map((inner) => `(${textOf(inner)})`)].join(" ").trim();
  const made: BlockAttack[] = [];
  for (const inner of brackets.slice(first, first + MAX_ENTRIES)) {
    const last = made.at(-1);
    if (last && damageIn(inner) < 0) {
      readQualities(inner, last, report);
      continue;
    }
    const [own, rest] = last || name === "" ? takeName(inner) : [name, inner];
    const next = namedAttack(own);
    readBrackets(rest, next, report);
    made.push(next);
  }
  return made;
}

/** A save, flat damage, or nothing but qualities. */
function special({ words, brackets: [inner, another] }: Phrase): BlockAttack | null {
  if (!inner || another || words.length === 0 || words.some(isDice)) return null;
  const made = namedAttack(textOf(words));
  const plain = readQualities(inner, made, () => {}) && WORD_TERMS.read(textOf(inner)) !== "detachment";
  return (plain && inner.length > 0) || made.save || made.bonus > 0 ? made : null;
}

function isKeyword(words: readonly Token[]): boolean {
  return /^(detachment|machine)$/.test(WORD_TERMS.read(textOf(words)) ?? "");
}

/** Takes a horror game's cost in sanity, such as "INS 1/1d6", out of a clause and into the notes. Its dice are no attack's. */
function withoutSanity(clause: Token[], block: StatBlock, report: Report): Token[] {
  const isCost = (token: Token | undefined): boolean =>
    isDice(token) || token?.kind === "number" || isMark(token, "/:+");
  const isLabel = (token: Token, at: number): boolean =>
    WORD_TERMS.read(wordOf(token)) === "sanity" ||
    (/^[A-Z]{3,4}$/.test(token.text) &&
      clause[at + 1]?.kind === "number" &&
      isMark(clause[at + 2], "/") &&
      isDice(clause[at + 3]));
  let depth = 0;
  const at = clause.findIndex((token, place) => {
    depth += Number(isOpen(token)) - Number(isClose(token));
    return depth === 0 && isLabel(token, place);
  });
  if (at < 0) return clause;
  const start = clause.slice(0, at).every(isCost) ? 0 : at;
  let end = at + 1 + Number(/^(loss|cost|check)$/.test(wordOf(clause[at + 1])));
  const close = pairsOf(clause).get(end);
  if (
    close !== undefined &&
    clause.slice(end + 1, close).every(isCost) &&
    clause.slice(end, close).some((token) => isMark(token, "/"))
  )
    end = close + 1;
  else while (isCost(clause[end])) end += 1;
  const cost = clause.slice(start, end);
  if (!cost.some(isCost)) return clause;
  block.notes.push(textOf(cost));
  report("unknownScore", textOf(cost));
  return [...clause.slice(0, start), ...clause.slice(end)];
}

/** Adds the attacks in these clauses to a block, and puts all else in its notes. */
export function readAttacks(clauses: readonly Token[][], block: StatBlock, report: Report): void {
  /** Plain words that may turn out to open a list, as in "sword, bite or claw (d6)". */
  let listed: string[] = [];
  let last: BlockAttack | undefined;
  const endList = (): void => {
    if (listed.length > 0) block.notes.push(listed.join(", "));
    listed = [];
  };

  for (const phrase of clauses.flatMap((clause) => phrasesOf(withoutSanity(clause, block, report)))) {
    const { words, brackets, all, joined } = phrase;
    const bracketed = bracketedAttack(phrase, report);
    const found = bracketed.length > 0 ? bracketed : [bareAttack(phrase, report) ?? []].flat();
    const [first] = found;
    if (first && listed.length > 0 && listed.length < ATTACK.longestBareName && (joined || words.some(isConjunction))) {
      first.name = [...listed, `${joined} ${first.name}`.trim()].join(", ");
      listed = [];
    }
    if (first) {
      first.name ||= listed.pop() ?? "";
      endList();
      for (const each of found) {
        each.name ||= last?.name ?? "";
        (each.dice.length > 0 ? block.attacks : block.specials).push((last = each));
      }
      continue;
    }
    const only = brackets.length === 0 ? words : words.length === 0 && brackets.length === 1 ? brackets[0] : null;
    if (only && (only.length === 0 || isKeyword(only))) {
      endList();
      block.machine ||= WORD_TERMS.read(textOf(only)) === "machine";
    } else if (only && last && isTimes(only)) {
      report("times", `${last.name} ${textOf(only)}`);
      readQualities(only, last, () => {});
    } else if (!(only && last && listed.length === 0 && !joined && isTag(only) && readQuality(only, last))) {
      const ability = special(phrase);
      const plain = brackets.length === 0 && !joined && countWords(words) <= ATTACK.longestListed;
      if (!plain) endList();
      if (ability) block.specials.push(ability);
      else (plain ? listed : block.notes).push(textOf(trimmed(all)));
      const doubtful =
        all.some(isDice) ||
        words.every(({ kind }) => kind !== "word") ||
        words.some(({ text }) => SCORE_TERMS.read(text));
      if (!ability && doubtful) report("unread", textOf(all));
    }
  }
  endList();
}

/** The two qualities that are also written after an attack's brackets. */
function isTag(words: readonly Token[]): boolean {
  const probe = blockAttack();
  return readQuality(words, probe) && (probe.blast || probe.bulky);
}
