import * as v from "valibot";
import { MAX_SCORE } from "../common/fields.ts";
import { between } from "../common/schemas.ts";
import { iconPath } from "../common/templates.ts";
import {
  BONUS_SCORES,
  bonusIn,
  type ItemEffect,
  itemEffect,
  MAX_BONUS,
  RESULTS,
  TIME_UNITS,
  TRIGGERS,
} from "../rules/combat/item-effects.ts";
import { parseDamage } from "../rules/dice/damage-dice.ts";
import { ABILITIES, type Condition, CONDITIONS, DAMAGE_TYPES, type Harm, HARMS, TAGS } from "../rules/terms.ts";
import { type Good, GOOD_KEYS, GOODS } from "../rules/trade/goods.ts";

/** `CONFIG.PLERION`, and the entries that the referee has added to its lists in this world. */
export const TERM_LISTS = ["tags", "conditions", "damageTypes"] as const;
export type TermList = (typeof TERM_LISTS)[number];

export interface Term {
  /** A language key, or else plain text. So is `hint`. */
  label: string;
  hint?: string;
  img?: string;
  /** A tag's go with the item that has it. A condition's hold for as long as it does. */
  effects?: Partial<ItemEffect>[];
  /** For a condition: its bearer cannot act, or has impaired attacks or saves. */
  stops?: boolean;
  impairsAttacks?: boolean;
  impairsSaves?: boolean;
}

export type Terms = Record<TermList, Partial<Record<string, Term>>>;

export interface OpenLists extends Terms {
  goods: Partial<Record<string, Good & { label: string; img?: string }>>;
}

const ICONS: Record<(typeof CONDITIONS)[number], string> = {
  critical: "bleeding-wound",
  stabilised: "heart-beats",
  stunned: "knocked-out-stars",
  poisoned: "poison-bottle",
  cowed: "terror",
  deprived: "stomach",
  paralysed: "frozen-body",
  delirious: "spiral-bloom",
  routed: "run",
  stimulated: "syringe",
  invisible: "invisible-face",
  dead: "death-skull",
};

export function bookLists(): OpenLists {
  const texts = (key: string): Term => ({ label: `PLERION.${key}.Label`, hint: `PLERION.${key}.Hint` });
  const listed = <Word extends string, Entry>(words: readonly Word[], entry: (word: Word) => Entry) =>
    Object.fromEntries(words.map((word) => [word, entry(word)]));
  return {
    tags: listed(TAGS, (tag) => texts(`Tag.${tag}`)),
    conditions: listed(CONDITIONS, (id) => ({ ...texts(`Condition.${id}`), img: iconPath(ICONS[id]) })),
    damageTypes: listed(DAMAGE_TYPES, (type) => ({ label: `PLERION.Harm.${type}` })),
    goods: listed(GOOD_KEYS, (good) => ({ ...GOODS[good], label: `PLERION.Market.Good.${good}` })),
  };
}

let own: Terms | null = null;

export function ownTerms(): Terms {
  return (own ??= { tags: {}, conditions: {}, damageTypes: {}, ...game.settings.get("plerion", "ownTerms") });
}

export function forgetOwnTerms(): void {
  own = null;
}

export function keysOf(list: TermList): string[] {
  return Object.keys({ ...CONFIG.PLERION[list], ...ownTerms()[list] });
}

/** Undefined once its module is gone, or the referee has removed it. */
export function termOf(list: TermList, key: string): Term | undefined {
  return [ownTerms()[list], CONFIG.PLERION[list]].find((terms) => Object.hasOwn(terms, key))?.[key];
}

/** What a being can be immune to. */
export function allHarms(): Harm[] {
  return [...new Set([...keysOf("damageTypes"), ...HARMS])];
}

const GivenEffect = v.partial(
  v.object({
    trigger: v.picklist(TRIGGERS),
    save: v.nullable(v.picklist(ABILITIES)),
    result: v.picklist(RESULTS),
    dice: v.pipe(
      v.string(),
      v.check((dice) => parseDamage(dice) !== null),
    ),
    damageType: v.nullable(v.pipe(v.string(), v.nonEmpty())),
    score: v.picklist(BONUS_SCORES),
    amount: between(-MAX_BONUS, MAX_BONUS),
    condition: v.pipe(v.string(), v.nonEmpty()),
    lasts: between(0, MAX_SCORE),
    unit: v.picklist(TIME_UNITS),
  }),
);

/** A module's malformed effect is reported and left out, so that the cards which would carry it can still be posted. */
export function effectsOfTerm(list: TermList, key: string): ItemEffect[] {
  const bonus = list === "conditions" && bonusIn(key);
  if (bonus) return [itemEffect({ trigger: "working", ...bonus })];
  return (termOf(list, key)?.effects ?? []).flatMap((given) => {
    const parsed = v.safeParse(GivenEffect, given);
    if (!parsed.success) console.error(`CONFIG.PLERION.${list}.${key}: ${v.summarize(parsed.issues)}`);
    return parsed.success ? itemEffect(parsed.output) : [];
  });
}

/** The added conditions that have one of these rules. */
export function conditionsThat(rule: "stops" | "impairsAttacks" | "impairsSaves"): Condition[] {
  return keysOf("conditions").filter((key) => termOf("conditions", key)?.[rule]);
}

/** Whether a status is one that Plerion lists on sheets, as opposed to core's or another module's. */
export function isCondition(status: string): boolean {
  return termOf("conditions", status) !== undefined || bonusIn(status) !== null;
}
