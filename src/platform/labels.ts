import { formatNumber, t } from "../common/language.ts";
import type { TextLink } from "../formats/links.ts";
import { formatDamage } from "../rules/dice/damage-dice.ts";
import { abilityOf, type ShipAbility } from "../rules/ships/terms.ts";
import type { Ability, Condition, Tag } from "../rules/terms.ts";
import { DAY, dayOf } from "../rules/time/clock.ts";

/** A short word with its explanation on hover. */
export interface Chip {
  label: string;
  hint: string;
}

export function chip(key: string): Chip {
  return { label: t(`${key}.Label`), hint: t(`${key}.Hint`) };
}

export function tagChips(tags: readonly Tag[], bulky = false): Chip[] {
  return [...(bulky ? ["bulky"] : []), ...tags].map((tag) => chip(`Tag.${tag}`));
}

export function conditionChips(conditions: readonly Condition[]): Chip[] {
  return conditions.map((condition) => chip(`Condition.${condition}`));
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
    ...(harm ? [t(`Harm.${harm}`)] : []),
    ...tags.map((tag) => t(`Tag.${tag}.Label`)),
    ...(ignoresArmor ? [t("Hazard.Direct")] : []),
  ];
  const main = loses
    ? t("Link.Loss", { dice, ability: t(`Ability.${loses}.Short`) })
    : t(link.ship ? "Link.Hull" : "Link.Damage", { dice });
  return words.length > 0 ? `${main} (${words.join(", ")})` : main;
}
