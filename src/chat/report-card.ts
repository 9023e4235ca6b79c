/** A report's card, and the buttons that it can offer the referee. */
import { formatNumber, t } from "../common/language.ts";
import { actorByUuid, requireActor } from "../common/lookup.ts";
import { vehicleOf } from "../data/actors/models.ts";
import { ReportData } from "../data/messages/report.ts";
import { openDays, timeline } from "../platform/clock.ts";
import { load, openTool } from "../platform/lazy.ts";
import { dayOf } from "../rules/time/clock.ts";
import type { CardControl } from "./attack-controls.ts";
import { lineView, textOf } from "./report.ts";

interface Offer {
  run(subject: string): Promise<unknown>;
  /** Whether there is still anything to do. The card follows this. */
  isOpen?(subject: string): boolean;
}

/** The subject is the day that the clock had come to. Older cards have none. */
const areDaysOpen = (day: string): boolean => openDays() > 0 && (day === "" || timeline().upkeepDay < Number(day));

const OFFERS: Partial<Record<string, Offer>> = {
  stabilise: {
    run: async (actor) => (await load("actions/characters/stabilise")).requestStabilising({ actor }),
    isOpen: (actor) => ["critical", "poisoned"].some((status) => actorByUuid(actor)?.statuses.has(status)),
  },
  job: {
    async run(subject) {
      const [ship, id = ""] = subject.split(" ");
      await (await load("apps/ships/prompts")).promptJob(requireActor(ship), id);
    },
    isOpen(subject) {
      const [ship, job] = subject.split(" ");
      return vehicleOf(actorByUuid(ship))?.state.jobs.some(({ id }) => id === job) ?? false;
    },
  },
  creator: { run: () => openTool("creator") },
  starMap: { run: () => openTool("starMap") },
  rules: { run: () => openTool("rules") },
  upkeep: { run: async () => (await load("apps/prompts/days")).promptDays({ kind: "settle" }), isOpen: areDaysOpen },
  setDate: {
    run: async () => (await load("actions/time/upkeep")).requestDateOnly({ at: game.time.worldTime }),
    isOpen: areDaysOpen,
  },
};

export const REPORT_CONTROLS: Partial<Record<string, CardControl>> = {
  offer: async (_message, { dataset: { offer = "", subject = "" } }) => OFFERS[offer]?.run(subject),
  undoReport: async (message) => (await load("actions/campaign/undo")).requestUndoing({ card: message.id ?? "" }),
};

function reportLine(line: ReportData["lines"][number]) {
  const { offer: name, subject } = line;
  const offer = Object.hasOwn(OFFERS, name) ? OFFERS[name] : undefined;
  const open = offer?.isOpen?.(subject ?? "") ?? true;
  if (name === "setDate" && !open) return [];
  const days = name === "upkeep" && {
    text: open
      ? t("Upkeep.Open", { days: formatNumber(openDays()) })
      : t(dayOf(game.time.worldTime) < Number(subject) ? "Upkeep.TurnedBack" : "Upkeep.Settled"),
  };
  const button = offer && open && game.user.isGM && { name, subject, label: t(`Report.Offer.${name}`) };
  return { ...lineView(line), ...days, offer: button };
}

export function reportView(report: ReportData) {
  const { img, title, lines, undo } = report;
  return {
    img,
    title: textOf(title),
    lines: lines.flatMap(reportLine),
    canUndo: !undo?.undoneBy && report.mayUndo(game.user),
    undone: undo?.undoneBy && t("Card.UndoneBy", { name: undo.undoneBy }),
  };
}
