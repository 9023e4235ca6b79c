import { growthLine } from "../../actions/combat/hit-state.ts";
import { textOf } from "../../platform/lines.ts";
import { formatSigned, formatSpan, t } from "../../common/language.ts";
import type { ImplantData } from "../../data/items/implant.ts";
import type { ScarData } from "../../data/items/scar.ts";
import { settledTime } from "../../platform/clock.ts";
import { serviceSetting } from "../../platform/settings.ts";
import { serviceDue } from "../../rules/cybernetics/maintenance.ts";
import { ABILITIES } from "../../rules/terms.ts";

/** What is amiss with an implant, if anything. */
export function implantTrouble({ installed, malfunctioning, recoveringUntil }: ImplantData): string {
  if (!installed) return t("Inventory.NotInstalled");
  if (malfunctioning) return t("Implant.Malfunctioning");
  return recoveringUntil === null ? "" : t("Implant.Recovering", { time: formatSpan(recoveringUntil - settledTime()) });
}

export function implantState(implant: ImplantData): string {
  const now = settledTime();
  const due = serviceDue(
    { ...implant.maintenance, servicedAt: implant.servicedAt ?? now },
    serviceSetting("serviceDays"),
  );
  const service = implant.working && due !== null ? t("Implant.ServiceDue", { time: formatSpan(due - now) }) : "";
  return [implantTrouble(implant) || t("Implant.Working"), service].filter(Boolean).join(" · ");
}

export function implantBonuses(implant: ImplantData): string {
  const scores = [...ABILITIES, "armor" as const].filter((score) => implant.bonusTo(score) > 0);
  const name = (score: string): string => t(score === "armor" ? "Vitals.Armor" : `Ability.${score}.Short`);
  return scores.map((score) => `${formatSigned(implant.bonusTo(score))} ${name(score)}`).join(", ");
}

export function scarFact({ place, growth, row }: ScarData): string {
  const marked = place && row !== 6 && game.i18n.has(`PLERION.Scar.Place.${place}`) ? t(`Scar.Place.${place}`) : "";
  return [marked, growth && growth.before !== growth.after ? textOf(growthLine(growth)) : ""]
    .filter(Boolean)
    .join(" · ");
}
