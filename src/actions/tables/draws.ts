import { Refusal, requireReferee, saved } from "../../common/refusal.ts";
import { iconPath } from "../../common/templates.ts";
import type { Line } from "../../data/messages/report.ts";
import { postReport } from "../../operations/cards.ts";
import { packTables } from "../../platform/content.ts";
import { rollDice } from "../../platform/dice.ts";
import { customTable, keyOfTable, loadTables } from "../../platform/tables.ts";
import { type Draw, readTable, tableDice } from "../../rules/tables/table.ts";

/** A row, or "Name" for the table's. The book's own are shown in each reader's language where we have it. */
export function tableLine(table: string, row: string, name: string): Line {
  const known = !customTable(table) && game.i18n.has(`PLERION.Table.${table}.${row}`);
  return { key: known ? `Table.${table}.${row}` : "Report.Named", words: { name } };
}

/** Rolls on a table and posts the row. */
export async function drawOn(key: string, secret = false): Promise<Draw> {
  const table = (await loadTables([key]))(key);
  const { results, rolls } = await rollDice(tableDice(table), { keep: "all" });
  const draw = readTable(table, results);
  const lines = [{ ...tableLine(key, draw.row.key, draw.row.text), dice: results }];
  await postReport(
    { img: iconPath("rolling-dices"), title: tableLine(key, "Name", table.name), lines },
    { speaker: null, rolls, secret },
  );
  return draw;
}

/** Copies a table into the world, where the referee can edit it and every generator finds it. */
export async function customiseTable(key: string): Promise<RollTable.Implementation> {
  requireReferee();
  const original = (await packTables()).find((table) => keyOfTable(table) === key);
  if (!original) throw new Refusal("NoTable", { key });
  const known = customTable(key);
  if (known) return known;
  const { name, img, description, formula, flags } = original.toObject();
  const results = original.results.map((result) => {
    const [low = 0, high = low] = result.range.flat();
    return { ...result.toObject(), range: [low, high] satisfies [number, number] };
  });
  return saved(await RollTable.implementation.create({ name, img, description, formula, flags, results }));
}
