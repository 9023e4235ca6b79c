import * as v from "valibot";
import { requireReferee } from "../../common/refusal.ts";
import { iconPath } from "../../common/templates.ts";
import type { Line } from "../../data/messages/report.ts";
import { type CardOptions, postReport, referees, type ReportCard, reportStep } from "../../operations/cards.ts";
import type { PlanStep } from "../../operations/steps.ts";
import { loadContentTexts } from "../../platform/content-language.ts";
import { quietDie, rollAsNeeded } from "../../platform/dice.ts";
import { loadAllTables } from "../../platform/tables.ts";
import { seededDice } from "../../rules/dice/seeded.ts";
import { EVENT_TABLES, rollEvent, type TravelEvent } from "../../rules/galaxy/travel.ts";
import { type Party, PartySchema, rollParty } from "../../rules/tables/encounters.ts";
import { detailOf, ENCOUNTER, type Surroundings } from "../../rules/tables/happenings.ts";
import type { Tables } from "../../rules/tables/table.ts";
import { effectLine } from "../ships/labels.ts";
import { linesOfText, tableLine } from "../tables/draws.ts";
import { type EventPlace, happeningLines } from "../tables/happenings.ts";
import { ownCreatures } from "../tables/roster.ts";
import { newSeed } from "./generate.ts";

/** An event's card, which is for the referee to bring into play. */
/** Where it happens. */
export interface EventSetting extends Surroundings, EventPlace {
  /** Decides its details. */
  seed: string;
}

async function eventReport(
  { draws, failure }: TravelEvent,
  tables: Tables,
  setting: EventSetting,
): Promise<[ReportCard, CardOptions, string]> {
  const [[first], card] = [draws, foundry.utils.randomID()];
  const rolled = draws.map(({ table, row, results }): Line => ({
    ...tableLine(table, row.key, row.text),
    dice: results,
  }));
  const detail = first && detailOf(first.table, first.row, setting, tables, seededDice(setting.seed, "event"));
  const lines = [
    ...rolled,
    ...(detail ? await happeningLines(detail, card, setting) : []),
    ...(first && !detail ? linesOfText(first.row.about?.[0] ?? "", first.row.text, setting.ship) : []),
    ...(failure ? [{ ...effectLine(failure), offer: "open", subject: setting.ship }] : []),
  ];
  const title = tableLine(first?.table ?? "", "Name", tables(first?.table ?? "").name);
  return [{ img: iconPath("ringed-planet"), title, lines }, { speaker: null, audience: referees() }, card];
}

export async function eventStep(event: TravelEvent, tables: Tables, setting: EventSetting): Promise<PlanStep> {
  return reportStep(...(await eventReport(event, tables, setting)));
}

export const isEncounter = ({ draws }: TravelEvent): boolean => draws[0]?.row.key === ENCOUNTER;

const Ahead = v.fallback(v.pipe(v.string(), v.parseJson(), v.record(v.string(), PartySchema)), {});

/** The event of a day on unknown ground, or of one room of a wreck that is no site. Each keeps its next encounter rolled ahead. */
export async function explore(kind: "day" | "room"): Promise<void> {
  requireReferee();
  const [tables, own] = await Promise.all([loadAllTables(), ownCreatures(), loadContentTexts()]);
  const { value: event } = await rollAsNeeded([], true, (dice) => rollEvent(EVENT_TABLES[kind], tables, dice));
  const ahead = v.parse(Ahead, game.settings.get("plerion", "nextEncounters"));
  const roll = (): Party => rollParty(tables, quietDie, kind === "day" ? ["trek"] : [], own);
  const next = ahead[kind] ?? roll();
  await postReport(...(await eventReport(event, tables, { seed: newSeed(), words: ["wreck"], next })));
  if (!ahead[kind] || isEncounter(event))
    await game.settings.set(
      "plerion",
      "nextEncounters",
      JSON.stringify({ ...ahead, [kind]: isEncounter(event) ? roll() : next }),
    );
}
