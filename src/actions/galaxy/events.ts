import { requireReferee } from "../../common/refusal.ts";
import { iconPath } from "../../common/templates.ts";
import type { Line } from "../../data/messages/report.ts";
import { type CardOptions, postReport, referees, type ReportCard } from "../../operations/cards.ts";
import { rollAsNeeded } from "../../platform/dice.ts";
import { loadTables } from "../../platform/tables.ts";
import { EVENT_TABLES, rollEvent, type TravelEvent } from "../../rules/galaxy/travel.ts";
import type { Tables } from "../../rules/tables/table.ts";
import { effectLine } from "../ships/labels.ts";
import { tableLine } from "../tables/draws.ts";

/** An event is for the referee to bring into play. */
export function eventReport({ draws, failure }: TravelEvent, tables: Tables): [ReportCard, CardOptions] {
  const name = (table: string): Line => tableLine(table, "Name", tables(table).name);
  const lines = draws.map(({ table, row, results }): Line => ({
    ...tableLine(table, row.key, row.text),
    dice: results,
  }));
  const title = name(draws[0]?.table ?? "");
  return [
    { img: iconPath("ringed-planet"), title, lines: [...lines, ...(failure ? [effectLine(failure)] : [])] },
    { speaker: null, audience: referees() },
  ];
}

/** The event of a day on unknown ground, or of one room of a wreck. */
export async function explore(kind: "day" | "room"): Promise<void> {
  requireReferee();
  const tables = await loadTables([]);
  const { value } = await rollAsNeeded([], true, (dice) => rollEvent(EVENT_TABLES[kind], tables, dice));
  await postReport(...eventReport(value, tables));
}
