/** What stands in an attack's brackets: its dice, then its qualities. */
import { MAX_DICE, parseDamage } from "../../rules/dice/damage-dice.ts";
import { ABILITIES, DAMAGE_TYPES, isOneOf } from "../../rules/terms.ts";
import { type BlockAttack, diceFields, type Report } from "./block.ts";
import { CONDITION_TERMS, COUNTED, FORM_TERMS, HARM_TERMS, SCORE_TERMS, TAG_TERMS, WORD_TERMS } from "./lexicon.ts";
import { ATTACK } from "./thresholds.ts";
import { clausesOf, isDice, isMark, textOf, type Token, trimmed, wordOf } from "./tokens.ts";

/** The place after dice such as `d8 + d8` or `d4 +2`. */
export function endOfDice(tokens: readonly Token[], at: number): number {
  let end = at + 1;
  while (isMark(tokens[end], "+-") && end - at <= 2 * MAX_DICE) {
    const plus = isMark(tokens[end], "+");
    const [term, unit] = [tokens[end + 1], wordOf(tokens[end + 2])];
    const flat = term?.kind === "number" && (plus || !term.spaced) && !SCORE_TERMS.read(unit) && !COUNTED.test(unit);
    if (!flat && !(plus && isDice(term))) break;
    end += 2;
  }
  return end;
}

/** Whether the dice here are damage, and not "1d4 rounds" or "groups of d6". */
export function isDamageAt(tokens: readonly Token[], at: number): boolean {
  if (!isDice(tokens[at])) return false;
  return (
    !/^(of|di|for|per|every|ogni)$/.test(wordOf(tokens[at - 1])) && !COUNTED.test(wordOf(tokens[endOfDice(tokens, at)]))
  );
}

/** Dice past the limits are named, and leave the attack with none. */
export function readDice(tokens: readonly Token[], into: BlockAttack, report: Report): void {
  const written = tokens.map(({ text }) => text.replace(/kh?1$/i, "").replace(/[x×] ?1d/i, "xd")).join("");
  const damage = parseDamage(written);
  if (damage) Object.assign(into, diceFields(damage));
  else report("badDice", textOf(tokens));
}

export function isTimes(tokens: readonly Token[]): boolean {
  return tokens.length >= 2 && /^(?:[x×] ?\d+|\d+ ?[x×])(?!\p{L})/iu.test(textOf(tokens.slice(0, 3)));
}

/** Sets the quality that these words are, if they are one. */
export function readQuality(tokens: readonly Token[], into: BlockAttack): boolean {
  if (tokens.length > ATTACK.longestQuality) return false;
  const text = textOf(tokens);
  const [tag, harm, form, word] = [
    TAG_TERMS.read(text),
    HARM_TERMS.read(text),
    FORM_TERMS.read(text),
    WORD_TERMS.read(text),
  ];
  const [first, rest] = [tokens[0], textOf(tokens.slice(1))];
  const condition = WORD_TERMS.read(wordOf(first)) === "inflicts" && CONDITION_TERMS.read(rest);
  if (tag === "blast") into.blast = true;
  else if (tag) into.tags = [...new Set([...into.tags, tag])];
  else if (isOneOf(DAMAGE_TYPES, harm)) into.damageType = harm;
  else if (form) into.form = form;
  else if (word === "bulky") into.bulky = true;
  else if (condition) into.inflicts = condition;
  else if (first?.kind === "number" && into.dice.length === 0 && WORD_TERMS.read(rest) === "damage")
    Object.assign(into, diceFields(parseDamage(first.text) ?? { dice: [], bonus: 0 }));
  else return word === "damage" || word === "detachment";
  return true;
}

/** "WIL save", "tiro salvezza su VOL" or "save vs STR". Gives whether the words say nothing more. */
function readSave(tokens: readonly Token[], into: BlockAttack): boolean {
  const words = tokens.map(wordOf);
  const at = words.findIndex((word) => WORD_TERMS.read(word) === "save");
  const near = at < 0 ? [] : [at - 1, at + 1, at + 2].map((place) => tokens[place]?.text ?? "");
  const ability = near.map((text) => text !== "for" && SCORE_TERMS.read(text)).find((key) => isOneOf(ABILITIES, key));
  if (!ability || words.some((word) => word.startsWith("critic"))) return false;
  into.save ??= ability;
  return words.filter((word) => !/^(tiro|su|di|vs)$/.test(word)).length === 2;
}

/** What is not a quality becomes the attack's effect. Gives whether everything was one. */
export function readQualities(tokens: readonly Token[], into: BlockAttack, report: Report): boolean {
  const unread: string[] = [];
  for (const clause of clausesOf(tokens).map((each) => trimmed(each))) {
    if (clause.length === 0 || readQuality(clause, into) || readSave(clause, into)) continue;
    if (isTimes(clause)) report("times", `${into.name} (${textOf(clause)})`);
    into.blast ||= clause.some(
      (token, at) => TAG_TERMS.read(wordOf(token)) === "blast" && !/^(no|not|non|senza)$/.test(wordOf(clause[at - 1])),
    );
    unread.push(textOf(clause));
  }
  into.effect = [into.effect, ...unread].filter(Boolean).join(", ");
  return unread.length === 0;
}

/** The place of the first damage dice that are in no further brackets, or -1. */
export function damageIn(tokens: readonly Token[]): number {
  let depth = 0;
  return tokens.findIndex((token, at) => {
    depth += Number(isMark(token, "([")) - Number(isMark(token, ")]"));
    return depth === 0 && isDamageAt(tokens, at);
  });
}

/** Reads all that is in an attack's brackets. Later dice, as in "d8, d12 against robots", stay words. */
export function readBrackets(inner: readonly Token[], into: BlockAttack, report: Report): boolean {
  const at = damageIn(inner);
  if (at < 0) return readQualities(inner, into, report);
  const end = endOfDice(inner, at);
  readDice(inner.slice(at, end), into, report);
  // Dice inside a sentence stay in it.
  const sentence = at > 2 && inner.slice(at - 2, at).every(({ kind }) => kind === "word");
  const comma: Token = { kind: "mark", text: ",", spaced: false };
  return readQualities(sentence ? inner : [...inner.slice(0, at), comma, ...inner.slice(end)], into, report);
}
