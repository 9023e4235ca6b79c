import { MAX_ENTRIES, type StatBlock } from "./block.ts";
import { fold, WORD_TERMS } from "./lexicon.ts";
import { withoutBackticks } from "./lines.ts";

/** "Critical Damage: the victim is swallowed" says what an attack does on a failed critical save. */
const LABELLED = /^([\p{L} ]{4,24}?) ?(?::|[-–—] ) ?(\S.*)$/u;

export function opensCritical(word: string): boolean {
  return WORD_TERMS.spellings("critical").some((spelling) => fold(spelling).split(" ")[0] === word);
}

/** It goes to the attacks that it names, or else to all of them. Gives false if the text is not that, or there is no attack. */
export function readCritical(text: string, block: StatBlock): boolean {
  const [, label = "", rest = ""] = LABELLED.exec(text) ?? [];
  const attacks = block.attacks.slice(0, MAX_ENTRIES).filter(({ save }) => save === null);
  if (WORD_TERMS.read(label) !== "critical" || attacks.length === 0) return false;
  const [effect, words] = [withoutBackticks(rest), fold(rest)];
  const named = attacks.filter(({ name }) => name !== "" && words.includes(fold(name)));
  for (const attack of named.length > 0 ? named : attacks)
    attack.effect = [attack.effect, effect].filter(Boolean).join(". ");
  return true;
}
