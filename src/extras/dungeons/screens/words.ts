import { isOneOf } from "../../../rules/terms.ts";
import { t } from "../../shared/language.ts";
import type { GearData, SpiritData } from "../models.ts";
import { isWeapon } from "../rules/arms.ts";
import { DOMAINS } from "../rules/magic.ts";
import { ABILITIES } from "../rules/terms.ts";

/** One of our domains is read in the reader's language, and any other as it was typed. */
export const domainName = (domain: string): string =>
  isOneOf(DOMAINS, domain) ? t(`Dungeons.Domain.${domain}`) : domain;

export function domainsOf({ first, second }: SpiritData): string[] {
  return [first, second].filter(Boolean).map(domainName);
}

/** Blank for one that it does not know, since anyone can post a card. */
export function sourceName(source: string): string {
  if (isOneOf(ABILITIES, source)) return t(`Dungeons.Ability.${source}.Name`);
  return isOneOf(["weapon", "level", "hide"], source) ? t(`Dungeons.Source.${source}`) : "";
}

export function gearFact(gear: GearData): string {
  if (gear.kind === "armor" || gear.kind === "shield")
    return `${t("Dungeons.Field.armor")} ${gear.kind === "shield" ? "+" : ""}${gear.armor}`;
  return isWeapon(gear) ? gear.damage : "";
}
