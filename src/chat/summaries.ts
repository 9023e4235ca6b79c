/** Each card in one line. It is stored for everyone to read, so it names no hidden token and gives nobody's scores. */
import { t } from "../common/language.ts";
import { AttackData } from "../data/messages/attack.ts";
import { GroupSaveData, hasPassed } from "../data/messages/group-save.ts";
import { ItemCardData } from "../data/messages/item.ts";
import { ReportData } from "../data/messages/report.ts";
import { SaveData } from "../data/messages/save.ts";
import { isPublic } from "../operations/visibility.ts";
import { saveTitle } from "../platform/labels.ts";
import { strikeName } from "./dice-view.ts";
import { groupTitle } from "./group-save.ts";
import { textOf } from "./report.ts";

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
  if (system instanceof ReportData) return titled(textOf(system.title), system.lines.map(textOf).join(" · "));
  if (!(system instanceof SaveData)) return null;
  return titled(saveTitle(system.ability), `${system.roll}, ${t(system.passed ? "Save.Passed" : "Save.Failed")}`);
}

export function summarise({ system }: ChatMessage.Implementation): string | null {
  const summary = summaryOf(system);
  return summary && summary.length > MAX_LENGTH ? `${summary.slice(0, MAX_LENGTH)}…` : summary;
}
