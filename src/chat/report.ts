import { format, formatNumber, t, type I18nParams } from "../common/language.ts";
import { actorByUuid, requireActor } from "../common/lookup.ts";
import { WHOLE_KEY } from "../common/refusal.ts";
import { vehicleOf } from "../data/actors/models.ts";
import type { Line, ReportData } from "../data/messages/report.ts";
import { load, openTool } from "../platform/lazy.ts";
import type { CardControl } from "./attack-controls.ts";

interface Stored {
  key: string;
  words?: object;
  labels?: object;
  dice?: readonly number[];
  parts?: readonly Stored[];
}

/** Anyone can post a card, and an older one may name a key that has gone, so an unknown key is left blank. */
function known(key: unknown, words?: I18nParams): string {
  if (typeof key === "string" && key.startsWith(WHOLE_KEY)) {
    return game.i18n.has(key.slice(1)) ? format(key.slice(1), words) : String(words?.asPosted ?? "");
  }
  return typeof key === "string" && game.i18n.has(`PLERION.${key}`) ? t(key, words) : "";
}

export function textOf({ key, words = {}, labels = {}, parts = [] }: Stored): string {
  const entries = (object: object): [string, unknown][] => Object.entries(object);
  const filled = [
    ...entries(words).map(
      ([name, word]) => [name, typeof word === "number" ? formatNumber(word) : String(word)] as const,
    ),
    ...entries(labels).map(([name, label]) => [name, known(label)] as const),
  ];
  return known(key, { ...Object.fromEntries(filled), parts: parts.map(textOf).join(", ") });
}

export function lineView(line: Line | Stored): { text: string; dice: readonly number[] } {
  return { text: textOf(line), dice: line.dice ?? [] };
}

/** The buttons that a report can offer the referee. */
export const REPORT_CONTROLS: Partial<Record<string, CardControl>> = {
  async stabilise(_message, { dataset }) {
    const { requestStabilising } = await load("actions/characters/stabilise");
    await requestStabilising({ actor: dataset.subject ?? "" });
  },
  async job(_message, { dataset: { subject = "" } }) {
    const [ship, id = ""] = subject.split(" ");
    await (await load("apps/ships/prompts")).promptJob(requireActor(ship), id);
  },
  creator: () => openTool("creator"),
  starMap: () => openTool("starMap"),
  rules: () => openTool("rules"),
  upkeep: async () => (await load("apps/crew/prompts")).promptUpkeep(false),
};

function isOpenJob(subject: string | null): boolean {
  const [ship, job] = subject?.split(" ") ?? [];
  return vehicleOf(actorByUuid(ship))?.state.jobs.some(({ id }) => id === job) ?? false;
}

/** The ships whose jobs a report offers, and so must follow. */
export function shipsOn({ lines }: ReportData): string[] {
  return lines.flatMap(({ offer, subject }) => (offer === "job" && subject ? subject.split(" ").slice(0, 1) : []));
}

export function reportView({ img, title, lines }: ReportData) {
  return {
    img,
    title: textOf(title),
    lines: lines.map((line) => {
      const { offer: control, subject } = line;
      const offered =
        game.user.isGM && Object.hasOwn(REPORT_CONTROLS, control) && (control !== "job" || isOpenJob(subject));
      return { ...lineView(line), offer: offered && { control, subject, label: t(`Report.Offer.${control}`) } };
    }),
  };
}
