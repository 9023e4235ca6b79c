/** A ship's Weapons and Modules lines, and the pack entry that each phrase in them stands for. */
import { blockAttack, type BlockPart, type Report } from "./block.ts";
import { fold, WORD_TERMS } from "./lexicon.ts";
import { readBrackets } from "./qualities.ts";
import {
  balanced,
  clausesOf,
  isClose,
  isConjunction,
  isOpen,
  textOf,
  type Token,
  tokenise,
  trimmed,
} from "./tokens.ts";

export const MAX_PART_COUNT = 30;

/** The book names one module in several ways, so each is known by a word or two. The first that fits wins. */
const MODULES = Object.entries({
  "emergency-power": /emergen/,
  "secondary-reactor": /(secondary|backup) reactor|reattore secondario/,
  bombs: /\bbomb[aes]?\b/,
  "mass-driver": /mass.driver|driver di massa/,
  "main-reactor": /reactor|reattore/,
  "sub-light-drive": /sub.?l(ight|uce)/,
  "odd-drive": /\bodd\b|differen[tz]ial|dispari/,
  "life-support": /life.support|supporto vitale/,
  "escape-pod": /escape|life.?pod|salvataggio/,
  "passenger-quarters": /passe(ng|gg)er/,
  "crew-quarters": /\bcrew\b|equipaggio/,
  "self-destruct": /self.?destruct|autodistruzione/,
  "ecm-array": /\becm\b/,
  "point-defence": /point.defen[cs]e|defen[cs]e point|difesa di punto|punto di difesa/,
  "flight-deck-or-shuttle-bay": /flight deck|shuttle|ponte di volo|hangar/,
  sickbay: /sick.?bay|infirmary|med.?bay|infermeria/,
  "laboratory-or-science-facility": /\blab(orator|\b)|scien(ce|tifica)/,
  "cryogenic-stasis-chambers": /cr[yi]ogenic|\bstasi/,
  "cargo-bay": /cargo|stiva/,
  torpedoes: /torped|silur/,
  "combat-drones": /\bdron[ei]/,
  "stealth-package": /stealth/,
  "integrated-artificial-intelligence": /artificial|^(ai|ia)$/,
  "interior-scanners": /scanner/,
});

const GUNS = Object.entries({
  "blaster-cannon": /blaster/,
  "rail-gun": /\brail|rotaia/,
  "laser-gun": /laser guns?|(pistol|cannoncin). laser|laser legger/,
  "laser-cannon": /laser/,
});

const FORWARD = /forward|front|avanti/;

/** The key of the pack entry that a name stands for, or blank. A gun is on a turret unless it is said to point ahead. */
export function partKeyOf(name: string, forward = false): string {
  const text = fold(name);
  const gun = GUNS.find(([, pattern]) => pattern.test(text))?.[0];
  if (gun) return `${gun}-${forward || FORWARD.test(text) ? "forward" : "turret"}`;
  return MODULES.find(([, pattern]) => pattern.test(text))?.[0] ?? "";
}

export interface Listed {
  name: string;
  count: number;
  /** Its name stood between backticks. */
  literal: boolean;
  brackets: Token[];
}

/** Reads "2 × Name (remarks), Name and Name". */
export function listOf(text: string): Listed[] {
  const tokens = balanced(tokenise(text));
  return clausesOf(tokens, (at) => isClose(tokens[at - 1]) && isConjunction(tokens[at])).flatMap((each) => {
    const clause = trimmed(each);
    const open = clause.findIndex(isOpen);
    const words = open < 0 ? clause : clause.slice(0, open);
    const counted = words[0]?.kind === "number" && words.length > 1;
    const name = words.slice(counted ? (/^[x×]$/.test(words[1]?.text ?? "") ? 2 : 1) : 0);
    if (name.length === 0 || WORD_TERMS.read(textOf(name)) === "none") return [];
    return {
      name: textOf(name),
      count: counted ? Number(words[0]?.text) : 1,
      literal: name[0]?.kind === "literal",
      brackets: open < 0 ? [] : clause.slice(open + 1, clause.findLastIndex(isClose)),
    };
  });
}

/** In "sickbay and cargo bay" each half is a part, but "search and rescue gear" is one. */
function halves(entry: Listed): Listed[] {
  const names = entry.literal || entry.brackets.length > 0 ? [] : entry.name.split(/ (?:and|e) /);
  if (names.length !== 2 || !names.every((name) => partKeyOf(name))) return [entry];
  return names.flatMap((name, at) => listOf(name).map((half) => (at === 0 ? { ...half, count: entry.count } : half)));
}

export function readParts(text: string, guns: boolean, report: Report): BlockPart[] {
  return listOf(text)
    .flatMap(halves)
    .map(({ name, count, literal, brackets }) => {
      const made = blockAttack({ name, form: !literal && FORWARD.test(fold(name)) ? "forward" : "turret" });
      readBrackets(brackets, made, report);
      const key = literal ? "" : partKeyOf(name, made.form === "forward");
      if (key === "" && !literal) report("unknownPart", name);
      if (count > MAX_PART_COUNT) report("capped", `${count} ${name}`);
      const gun = key === "" ? guns : /-(turret|forward)$/.test(key);
      return { ...made, key, gun, count: Math.min(count, MAX_PART_COUNT) };
    });
}
