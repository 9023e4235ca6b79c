import { formatSpan, t } from "../../common/language.ts";
import type { GearData } from "../../data/items/gear.ts";
import { dayTime } from "../../platform/clock.ts";
import { saveTitle } from "../../platform/labels.ts";
import { chargeAt, obstacleTo } from "../../rules/inventory/artifacts.ts";

/** What an artifact asks of its user. */
export function artifactTerms({ activation: { minWil, save } }: GearData): string {
  return [minWil > 0 && t("Artifact.MinWil", { wil: minWil }), save && saveTitle(save)].filter(Boolean).join(" · ");
}

/** Why its holder cannot use it now, if there is a reason that the row does not already show. */
export function artifactTrouble({ activation, charge }: GearData, wil: number): string {
  const now = dayTime();
  const current = chargeAt(charge, activation, now);
  const obstacle = obstacleTo(current, activation, wil);
  if (obstacle === "recharging") return t("Artifact.ReadyIn", { time: formatSpan((current.readyAt ?? now) - now) });
  return obstacle === "weak-will" ? t("Artifact.TooWeak", { wil: activation.minWil }) : "";
}
