/** The one shape of what an item, a tag or a condition does: a trigger, perhaps a save, and a result. */
import { DAY, HOUR, MINUTE, ROUND } from "../time/clock.ts";
import { ABILITIES, type Ability, type Condition, type Harm, isOneOf } from "../terms.ts";

/** "use" is on the user's targets, and "self" on the user. "critical" is a failed save against critical damage. */
export const TRIGGERS = ["use", "self", "hit", "critical", "working"] as const;
export type Trigger = (typeof TRIGGERS)[number];

export const RESULTS = ["damage", "loss", "healing", "condition", "bonus"] as const;
export type EffectResult = (typeof RESULTS)[number];

/** For a vehicle, the first four are its hull, INT, ENG and SYS. */
export const BONUS_SCORES = ["hp", ...ABILITIES, "armor", "slots"] as const;
export type BonusScore = (typeof BONUS_SCORES)[number];

export const TIME_UNITS = ["round", "minute", "hour", "day"] as const;
const SECONDS = { round: ROUND, minute: MINUTE, hour: HOUR, day: DAY };

export const MAX_EFFECTS = 6;
export const MAX_BONUS = 20;

export interface ItemEffect {
  trigger: Trigger;
  /** The victim's save, which avoids the result. */
  save: Ability | null;
  result: EffectResult;
  /** Damage keeps the highest die. A loss or a healing is their sum. */
  dice: string;
  damageType: Harm | null;
  score: BonusScore;
  amount: number;
  condition: Condition;
  /** So many `unit`s. With 0 a condition lasts as it usually does, and a bonus until it is taken off. */
  lasts: number;
  unit: (typeof TIME_UNITS)[number];
}

/** The scores that each result can be about. */
export const SCORES_FOR: Partial<Record<EffectResult, readonly BonusScore[]>> = {
  loss: ABILITIES,
  healing: ["hp", "str"],
  bonus: BONUS_SCORES,
};

/** A whole effect from the parts that are given. A part that does not go with the others is put right. */
export function itemEffect(given: Partial<ItemEffect>): ItemEffect {
  const usual = { trigger: "hit", save: null, result: "condition", dice: "d6", damageType: null, score: "hp" } as const;
  const effect: ItemEffect = { ...usual, amount: 1, condition: "stunned", lasts: 0, unit: "hour", ...given };
  if (effect.trigger === "working") Object.assign(effect, { result: "bonus", save: null });
  if (!isTimed(effect)) effect.lasts = 0;
  const scores = SCORES_FOR[effect.result] ?? BONUS_SCORES;
  return { ...effect, score: scores.includes(effect.score) ? effect.score : (scores[0] ?? "hp") };
}

/** Critical damage has its own clock, which kills. */
export function isTimed({ result, condition }: ItemEffect): boolean {
  return result !== "condition" || condition !== "critical";
}

export function isRolled({ result }: Pick<ItemEffect, "result">): boolean {
  return result === "damage" || result === "loss" || result === "healing";
}

export function secondsOf({ lasts, unit }: ItemEffect): number {
  return lasts * SECONDS[unit];
}

export interface Bonus {
  score: BonusScore;
  amount: number;
}

/** A bonus that passes is a condition, with its timer and its Undo. House: so a second dose only lasts longer. */
export function bonusCondition({ score, amount }: Bonus): Condition {
  return `bonus_${score}_${amount}`;
}

export function bonusIn(condition: Condition): Bonus | null {
  const [, score, amount] = /^bonus_([a-z]+)_(-?\d+)$/.exec(condition) ?? [];
  return isOneOf(BONUS_SCORES, score) ? { score, amount: Number(amount) } : null;
}

export function standingBonuses(effects: readonly ItemEffect[]): Bonus[] {
  return effects.filter(({ trigger, result }) => trigger === "working" && result === "bonus");
}

/** What an attack carries to its target. */
export function strikingEffects(effects: readonly ItemEffect[]): ItemEffect[] {
  return effects.filter(({ trigger }) => trigger === "hit" || trigger === "critical");
}

/** What a use does to its targets, or to its user. */
export function effectsOfUse(effects: readonly ItemEffect[], on: "use" | "self"): ItemEffect[] {
  return effects.filter((effect) => effect.trigger === on || (on === "use" && strikingEffects([effect]).length > 0));
}

export function isHarmful({ result, amount }: ItemEffect): boolean {
  return result === "bonus" ? amount < 0 : result !== "healing";
}
