/** One Plerion or Cairn stat line, from its first score on. */
import { SHIP_LOAD } from "../../rules/ships/load.ts";
import { SHIP_ABILITIES, SIZES } from "../../rules/ships/terms.ts";
import { ABILITIES } from "../../rules/terms.ts";
import { readAttacks } from "./attacks.ts";
import { limitOf, type Report, type StatBlock, statBlock } from "./block.ts";
import { opensCritical, readCritical } from "./critical.ts";
import { type ScoreKey, SIZE_TERMS, TERRAIN_TERMS, WORD_TERMS } from "./lexicon.ts";
import { damageIn } from "./qualities.ts";
import { type Score, scoreAt } from "./scores.ts";
import {
  balanced,
  clausesOf,
  isClose,
  isDice,
  isJoiner,
  isMark,
  isOpen,
  textOf,
  type Token,
  trimmed,
  wordOf,
} from "./tokens.ts";

type Scores = Map<ScoreKey, number[]>;

/** Reads "Medium" or "Land vehicle", which stand among a ship's scores. */
export function readShipWord(tokens: readonly Token[], block: StatBlock): boolean {
  const text = tokens.length < 3 ? textOf(tokens) : "";
  const [size, terrain] = [SIZE_TERMS.read(text), TERRAIN_TERMS.read(text)];
  if (size) block.size = size;
  if (size && block.assumed) block.assumed = block.assumed.filter((key) => key !== "size");
  if (block.assumed?.length === 0) delete block.assumed;
  if (terrain) Object.assign(block, { type: "vehicle", terrain });
  return Boolean(size ?? terrain);
}

/** "2 arm (d6)" is an attack, and so is "1 STR drain (d6)" once STR is known. */
function isAttack(clause: readonly Token[], { keys, end }: Score, scores: Scores): boolean {
  const armed = clause[end - 1]?.text === "arm" && isOpen(clause[end]) && isDice(clause[end + 1]);
  return armed || (keys.some((key) => scores.has(key)) && end < clause.length && !scoreAt(clause, end));
}

/** Takes the scores off the front of a clause, and gives the place where the rest begins. */
function takeScores(clause: readonly Token[], scores: Scores, report: Report): number {
  let end = 0;
  for (let at = 0; at < clause.length;) {
    const score = scoreAt(clause, at);
    if (!score && isJoiner(clause[at])) at += 1;
    else if (!score || isAttack(clause, score, scores)) break;
    else {
      const text = textOf(clause.slice(at, score.end));
      for (const key of score.keys) {
        const [value = 0, other = value] = score.values;
        if (scores.has(key)) report("repeated", text);
        else if (score.stray || (key !== "load" && value !== other)) report("twoValues", text);
        else if (value > limitOf(key)) report("capped", text);
        if (!scores.has(key)) scores.set(key, score.values);
      }
      at = end = score.end;
    }
  }
  return end;
}

function isUnknownScore(clause: readonly Token[]): boolean {
  return clause.length === 2 && /^(\d+ ?[A-Z]{2,4}|[A-Z]{2,4} ?\d+)$/.test(textOf(clause));
}

function fillScores(block: StatBlock, scores: Scores, report: Report): void {
  const value = (key: ScoreKey, usual: number): number => Math.min(scores.get(key)?.[0] ?? usual, limitOf(key));
  const count = (keys: readonly ScoreKey[]): number => keys.filter((key) => scores.has(key)).length;
  const ship = count(SHIP_ABILITIES) + count(["load"]) > count(ABILITIES) && count(["eng", "sys", "load"]) > 0;
  const [own, foreign] = ship ? [SHIP_ABILITIES, ABILITIES] : [ABILITIES, [...SHIP_ABILITIES, "load" as const]];
  block.hp = value("hp", block.hp);
  block.armor = value("armor", 0);
  block.abilities = Object.fromEntries(own.map((key) => [key, value(key, 10)]));
  for (const key of foreign.filter((each) => scores.has(each))) {
    const text = `${value(key, 0)} ${key.toUpperCase()}`;
    block.notes.push(text);
    report("unknownScore", text);
  }
  const assumed = (["hp", "armor", ...own] as const).filter((key) => !scores.has(key));
  if (assumed.length > 0) block.assumed = assumed;
  if (!ship) return;
  const [used = 0, max] = scores.get("load") ?? [];
  block.type = "starship";
  if (max !== undefined) block.load = { used, max };
  block.size = SIZES.find((size) => SHIP_LOAD[size] === max) ?? block.size;
}

/** A detachment anywhere on the line counts. Beside other words, it may be one only some of the time. */
function readDetachment(clauses: readonly Token[][], block: StatBlock, report: Report): void {
  for (const clause of clauses) {
    block.detachment ||= WORD_TERMS.read(textOf(clause)) === "detachment";
    const at = clause.findIndex((token) => WORD_TERMS.read(wordOf(token)) === "detachment");
    if (at < 0) continue;
    block.detachment = true;
    const before = clause.slice(0, at);
    const hedged =
      before.some((token) => /^(of|di|if|se|when|as|in)$/.test(wordOf(token))) || clause[at + 1]?.kind === "word";
    if (hedged) report("sometimesDetachment", textOf(clause));
  }
}

/** From "Critical damage:" on, the line is a note, whatever dice it has. */
function startOfNote(tokens: readonly Token[]): number {
  let depth = 0;
  const at = tokens.findIndex((token, place) => {
    depth += Number(isOpen(token)) - Number(isClose(token));
    if (depth > 0 || !(/^(special|speciale|notes?)$/.test(wordOf(token)) || opensCritical(wordOf(token)))) return false;
    const opens = isJoiner(tokens[place - 1]) || isClose(tokens[place - 1]);
    return opens && tokens.slice(place + 1, place + 3).some((each) => isMark(each, ":"));
  });
  return at < 0 ? tokens.length : at;
}

export function readStatLine(written: readonly Token[], report: Report): StatBlock {
  const all = balanced(written);
  const note = startOfNote(all);
  const tokens = all.slice(0, note);
  const clauses = clausesOf(tokens, (at) => isClose(tokens[at - 1]) && scoreAt(tokens, at) !== null);
  const lastScored = clauses.findLastIndex((clause) => scoreAt(clause, 0));
  const block = statBlock();
  const scores: Scores = new Map();
  const others: Token[][] = [];
  for (const [index, clause] of clauses.entries()) {
    const end = takeScores(clause, scores, report);
    const rest = end > 0 ? trimmed(clause.slice(end)) : clause;
    const armed = rest.some(isDice) && !(isOpen(rest[0]) && (index < lastScored || damageIn(rest.slice(1, -1)) < 0));
    if (rest.length === 0) continue;
    if (isUnknownScore(rest)) {
      block.notes.push(textOf(rest));
      report("unknownScore", textOf(rest));
    } else if (end === 0 || armed || WORD_TERMS.read(textOf(rest))) others.push(rest);
    else {
      block.notes.push(textOf(clause));
      if (!isOpen(rest[0])) report("unread", textOf(clause));
    }
  }
  fillScores(block, scores, report);
  if (!scores.has("hp")) report("noHp", textOf(tokens));
  readDetachment(clauses, block, report);
  block.detachment ||= all.slice(note).some((token) => WORD_TERMS.read(wordOf(token)) === "detachment");
  if (block.type === "starship" && SHIP_LOAD[block.size] !== block.load?.max)
    block.assumed = [...(block.assumed ?? []), "size"];
  const attacks = others.filter((clause) => block.type === "creature" || !readShipWord(clause, block));
  readAttacks(attacks, block, report);
  const rest = textOf(all.slice(note));
  if (rest !== "" && !readCritical(rest, block)) block.notes.push(rest);
  return block;
}
