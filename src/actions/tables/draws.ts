import { Refusal, requireReferee, saved } from "../../common/refusal.ts";
import { iconPath } from "../../common/templates.ts";
import type { Line } from "../../data/messages/report.ts";
import { linksIn } from "../../formats/links.ts";
import { postReport } from "../../operations/cards.ts";
import { inContentLanguage } from "../../platform/content-language.ts";
import { packTables } from "../../platform/content.ts";
import { rollDice } from "../../platform/dice.ts";
import { linkLabel } from "../../platform/labels.ts";
import { customTable, keyOfTable, loadTable } from "../../platform/tables.ts";
import { type Draw, readTable, shifted, tableDice } from "../../rules/tables/table.ts";

/** A row, or "Name" for the table's. The book's own are shown in each reader's language where we have it. */
export function tableLine(table: string, row: string, name: string): Line {
  const known = !customTable(table) && game.i18n.has(`PLERION.Table.${table}.${row}`);
  return { key: known ? `Table.${table}.${row}` : "Report.Named", words: { name } };
}

export const namedLine = (name: string): Line => ({ key: "Report.Named", words: { name } });

/** A text with each of its links written out, and then a line with a button for each. `cause` names what is rolled. */
export function linesOfText(text: string, cause: string, ship = ""): Line[] {
  const found = linksIn(text);
  const plain = found.reduce(
    (rest, { source, link }) => rest.replace(source, () => inContentLanguage(() => linkLabel(link))),
    text,
  );
  const buttons = found.map(({ command, words, link }): Line => ({
    ...namedLine(inContentLanguage(() => linkLabel(link))),
    offer: "link",
    subject: JSON.stringify({ command, words, cause, ship }),
  }));
  return plain === "" ? [] : [namedLine(plain), ...buttons];
}

/** Rolls on a table and posts the row. */
export async function drawOn(key: string, secret = false, shift?: { by: number; line: Line }): Promise<Draw> {
  const table = await loadTable(key);
  const { results, rolls } = await rollDice(tableDice(table), { keep: "all" });
  const draw = shifted(table, readTable(table, results), shift?.by ?? 0);
  const lines = [
    { ...tableLine(key, draw.row.key, draw.row.text), dice: results },
    ...(shift ? [shift.line] : []),
    ...(draw.row.about ?? []).flatMap((text) => linesOfText(text, draw.row.text)),
  ];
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

export function countedLine(name: string, count: number): Line {
  return { key: count > 1 ? "Trade.Counted" : "Report.Named", words: { name, count } };
}
