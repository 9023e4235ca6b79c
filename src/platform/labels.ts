import { formatNumber, formatSigned, t } from "../common/language.ts";
import type { TextLink } from "../formats/links.ts";
import { type Bonus, bonusIn, type BonusScore } from "../rules/combat/item-effects.ts";
import { formatDamage } from "../rules/dice/damage-dice.ts";
import { abilityOf, type ShipAbility } from "../rules/ships/terms.ts";
import { ABILITIES, type Ability, type Condition, type Harm, HARMS, isOneOf, type Tag } from "../rules/terms.ts";
import { DAY, dayOf } from "../rules/time/clock.ts";
import { type TermList, termOf } from "./open-lists.ts";

/** A short word with its explanation on hover. */
export interface Chip {
  label: string;
  hint: string;
  /** It is good news, where a condition is usually bad. */
  boon?: boolean;
}

export function chip(key: string): Chip {
  return { label: t(`${key}.Label`), hint: t(`${key}.Hint`) };
}

/** A language key, or else plain text. */
export const wording = (text: string): string => (game.i18n.has(text) ? game.i18n.localize(text) : text);

export function bonusScoreLabel(score: BonusScore, vehicle = false): string {
  if (isOneOf(ABILITIES, score)) return t(`Ability.${abilityOf(score, vehicle)}.Short`);
  return t(
    score === "slots" ? "FIELDS.slots.label" : score === "armor" ? "Vitals.Armor" : vehicle ? "Ship.Hull" : "Vitals.Hp",
  );
}

export function bonusLabel({ score, amount }: Bonus, vehicle = false): string {
  return `${bonusScoreLabel(score, vehicle)} ${formatSigned(amount)}`;
}

/** An entry whose module is gone goes by its key. */
export function termChip(list: TermList, key: string, vehicle = false): Chip {
  const [term, bonus] = [termOf(list, key), list === "conditions" && bonusIn(key)];
  if (bonus) return { label: bonusLabel(bonus, vehicle), hint: t("Homebrew.PassingBonus"), boon: bonus.amount > 0 };
  if (term) return { label: wording(term.label), hint: wording(term.hint ?? "") };
  return { label: key.replace(/^own-/, ""), hint: t("Homebrew.Undefined") };
}

export function tagChips(tags: readonly Tag[], bulky = false): Chip[] {
  return [...(bulky ? [chip("Tag.bulky")] : []), ...tags.map((tag) => termChip("tags", tag))];
}

export function conditionLabel(condition: Condition): string {
  return termChip("conditions", condition).label;
}

export function harmLabel(harm: Harm): string {
  return isOneOf(HARMS, harm) ? t(`Harm.${harm}`) : termChip("damageTypes", harm).label;
}

export function saveTitle(ability: Ability | ShipAbility): string {
  return t("Save.Title", { ability: t(`Ability.${ability}.Short`) });
}

export function clockLabel(now: number): string {
  const time = new Date((now - dayOf(now) * DAY) * 1000).toISOString().slice(11, 16);
  return t("Crew.Clock", { day: formatNumber(dayOf(now) + 1), time });
}

export function linkLabel(link: TextLink): string {
  if (link.kind === "save") {
    return (
      saveTitle(abilityOf(link.ability, link.ship === true)) +
      (link.stance === "normal" ? "" : ` (${t(`Stance.${link.stance}`)})`)
    );
  }
  const { damage, harm, loses, tags, ignoresArmor } = link;
  const dice = formatDamage(damage);
  const words = [
    ...(harm ? [harmLabel(harm)] : []),
    ...tags.map((tag) => t(`Tag.${tag}.Label`)),
    ...(ignoresArmor ? [t("Hazard.Direct")] : []),
  ];
  const main = loses
    ? t("Link.Loss", { dice, ability: t(`Ability.${loses}.Short`) })
    : t(link.ship ? "Link.Hull" : "Link.Damage", { dice });
  return words.length > 0 ? `${main} (${words.join(", ")})` : main;
}
