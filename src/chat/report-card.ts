/** A report's card. */
import { formatNumber, t } from "../common/language.ts";
import { actorsIn } from "../common/lookup.ts";
import { creditsOn, isFallen } from "../data/actors/models.ts";
import { ReportData } from "../data/messages/report.ts";
import { openDays } from "../platform/clock.ts";
import { load } from "../platform/lazy.ts";
import { dayOf } from "../rules/time/clock.ts";
import type { CardControl } from "./attack-controls.ts";
import { OFFERS } from "./offers.ts";
import { lineView, textOf } from "../platform/lines.ts";

export const REPORT_CONTROLS: Partial<Record<string, CardControl>> = {
  offer: async (_message, { dataset: { offer = "", subject = "" } }) => OFFERS[offer]?.run(subject),
  undoReport: async (message) => (await load("actions/campaign/undo")).requestUndoing({ card: message.id ?? "" }),
};

function reportLine(line: ReportData["lines"][number]) {
  const { offer: name, subject, tone, detail } = line;
  const offer = Object.hasOwn(OFFERS, name) ? OFFERS[name] : undefined;
  const open = offer?.isOpen?.(subject ?? "") ?? true;
  const offered = offer && open && (offer.isFor?.(subject ?? "") ?? game.user.isGM);
  if (offer?.alone && !offered) return [];
  const closed = dayOf(game.time.worldTime) < Number(subject) ? "Upkeep.TurnedBack" : "Upkeep.Settled";
  const days = name === "upkeep" && { text: open ? t("Upkeep.Open", { days: formatNumber(openDays()) }) : t(closed) };
  const button = offered && { name, subject, label: t(`Report.Offer.${name}`) };
  const gone = !open && /^(take|split)/.test(name);
  const purses = name === "split" &&
    open && { text: t("Loot.Credits", { credits: formatNumber(creditsOn(actorsIn(subject ?? "").filter(isFallen))) }) };
  return { ...lineView(line), ...days, ...purses, offer: button, tone, detail, gone };
}

export function reportView(report: ReportData) {
  const { img, title, lines, undo } = report;
  const views = lines.filter(({ tone }) => tone !== "stat").flatMap(reportLine);
  const folded = views.filter(({ detail }) => detail);
  const rolled = lines.some(({ key }) => key === "Ship.Event.save");
  return {
    img,
    title: textOf(title),
    tone: title.tone,
    verdict: rolled && title.tone && t(title.tone === "pass" ? "Save.Passed" : "Save.Failed"),
    stats: lines
      .filter(({ tone }) => tone === "stat")
      .map((line) => ({ label: textOf(line), value: String(Reflect.get(line.words, "value")) })),
    lines: views.filter(({ detail }) => !detail),
    folded,
    // Every line was for someone else, or has been dealt with.
    empty: views.length === 0 && lines.some(({ offer }) => offer !== ""),
    foldLabel: t(lines.some(({ offer, detail }) => detail && offer === "take") ? "Loot.Title" : "Report.Details"),
    canUndo: !undo?.undoneBy && report.mayUndo(game.user),
    undone: undo?.undoneBy && t("Card.UndoneBy", { name: undo.undoneBy }),
  };
}
