/** Each card in one line. It is stored for everyone to read, so it names no hidden token and gives nobody's scores. */
import { format, t } from "../common/language.ts";
import { actorByUuid } from "../common/lookup.ts";
import { WHOLE_KEY } from "../common/refusal.ts";
import { vehicleOf } from "../data/actors/models.ts";
import { AttackData, type CardStrike } from "../data/messages/attack.ts";
import { GroupSaveData, hasPassed, type Saver } from "../data/messages/group-save.ts";
import { ItemCardData } from "../data/messages/item.ts";
import { ReportData } from "../data/messages/report.ts";
import { SaveData } from "../data/messages/save.ts";
import { isPublic } from "../operations/visibility.ts";
import { saveTitle } from "../platform/labels.ts";
import { abilityOf } from "../rules/ships/terms.ts";
import { textOf } from "../platform/lines.ts";

const MAX_LENGTH = 600;

function attackSummary({ strikes, targets }: AttackData): string {
  const blows = strikes.map((strike) =>
    [strike.attacker && isPublic(strike.attacker) && strike.attacker.name, strikeName(strike)]
      .filter(Boolean)
      .join(": "),
  );
  const hit = targets.filter(isPublic).map(({ name, receipt }) => {
    const state = receipt ? (receipt.undone ? "undone" : "applied") : "pending";
    return `${name} (${t(`Card.State.${state}`)})`;
  });
  return [blows, hit].flatMap((list) => [...new Set(list)].join(", ") || []).join(" → ");
}

function groupSummary(save: GroupSaveData): string {
  const savers = save.savers.filter(isPublic);
  const results = savers.map((saver) => {
    const passed = hasPassed(saver, save.stance);
    return `${saver.name} (${t(passed === null ? "Save.Due" : `Group.${save.purpose}.${passed ? "passed" : "failed"}`)})`;
  });
  return titled(groupTitle(save, savers), results.join(", "));
}

function titled(title: string, detail: string): string {
  return detail ? `${title}: ${detail}` : title;
}

function summaryOf(system: unknown): string | null {
  if (system instanceof AttackData) return attackSummary(system);
  if (system instanceof GroupSaveData) return groupSummary(system);
  if (system instanceof ItemCardData) return system.name;
  if (system instanceof ReportData)
    return titled(
      textOf(system.title),
      system.lines
        .filter(({ tone }) => tone !== "stat")
        .map(textOf)
        .join(" · "),
    );
  if (!(system instanceof SaveData)) return null;
  return titled(saveTitle(system.ability), `${system.roll}, ${t(system.passed ? "Save.Passed" : "Save.Failed")}`);
}

export function summarise({ system }: ChatMessage.Implementation): string | null {
  const summary = summaryOf(system);
  return summary && summary.length > MAX_LENGTH ? `${summary.slice(0, MAX_LENGTH)}…` : summary;
}

export function strikeName(strike: CardStrike): string {
  const key = strike.label.startsWith(WHOLE_KEY) ? strike.label.slice(1) : `PLERION.${strike.label}`;
  if (!strike.weaponName && strike.label && game.i18n.has(key)) return format(key);
  return strike.weaponName || t(strike.attacker ? "Attack.Unarmed" : strike.loses ? "Attack.Loss" : "Attack.Damage");
}

/** Ships alone save with their own scores. */
export function groupTitle(
  { purpose, ability }: Pick<GroupSaveData, "purpose" | "ability">,
  shown: readonly Saver[],
): string {
  const ships = shown.length > 0 && shown.every(({ actor }) => vehicleOf(actorByUuid(actor)));
  return t(`Group.${purpose}.Title`, { save: saveTitle(abilityOf(ability, ships)) });
}
