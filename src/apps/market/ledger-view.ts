import {
  goodOf,
  ledgerEntries,
  type LedgerEntry,
  type LedgerRow,
  ledgerRows,
  worldNameOf,
} from "../../actions/trade/ledger.ts";
import { dealLine, mayUndo, requestUndo } from "../../actions/trade/trading.ts";
import { dataOf } from "../../common/dom.ts";
import { formatNumber, formatSigned, t } from "../../common/language.ts";
import { actorByUuid } from "../../common/lookup.ts";
import { renderTemplate } from "../../common/templates.ts";
import { toCsv } from "../../formats/csv.ts";
import { clockLabel } from "../../platform/labels.ts";
import { textOf } from "../../platform/lines.ts";
import { sum } from "../../rules/dice/formula.ts";
import { sendWithOverloadPrompt } from "../prompts/trade.ts";

const COLUMNS = [
  "number",
  "when",
  "ship",
  "by",
  "world",
  "good",
  "quantity",
  "unit",
  "price",
  "credits",
  "profit",
  "undone",
];

/** A ship's own rows. The referee also sees those of ships that are gone, which no other page would show. */
function rowsOf(ship: Actor.Implementation | undefined): (LedgerRow | LedgerEntry)[] {
  return [...ledgerRows(), ...ledgerEntries()]
    .filter((row) => row.ship === ship?.uuid || (game.user.isGM && !actorByUuid(row.ship)))
    .sort((a, b) => a.number - b.number);
}

/** Null unless it is the sale of something that was paid for. */
const profitOf = (row: LedgerRow | LedgerEntry): number | null =>
  "cost" in row && row.cost < 0 ? row.credits + row.cost : null;

/** The table, with the latest rows first. */
export function ledgerTable(ship: Actor.Implementation | undefined, limit: number): Promise<string> {
  const rows = rowsOf(ship);
  const standing = rows.filter(({ undone }) => !undone);
  const views = rows
    .toReversed()
    .slice(0, limit)
    .map((row) => {
      const [trade, profit, own] = ["line" in row ? null : row, profitOf(row), ship && row.ship === ship.uuid];
      return {
        ...row,
        what: textOf("line" in row ? row.line : dealLine(row)),
        worldName: trade && worldNameOf(trade),
        by: own ? row.by : [row.by, row.shipName].filter(Boolean).join(" · "),
        when: clockLabel(row.at),
        credits: formatSigned(row.credits),
        profit: profit !== null && formatSigned(profit),
        canUndo: ship && own && trade && !row.undone && mayUndo(ship, trade),
      };
    });
  return renderTemplate("market/ledger", {
    rows: views,
    more: rows.length > limit && formatNumber(rows.length - limit),
    credits: formatSigned(sum(standing.map(({ credits }) => credits))),
    profit: formatSigned(sum(standing.map((row) => profitOf(row) ?? 0))),
  });
}

export function undoTradeAt(button: HTMLElement): Promise<unknown> {
  const undo = { id: foundry.utils.randomID(), row: dataOf(button, "row") ?? "" };
  return sendWithOverloadPrompt((overload) => requestUndo({ ...undo, overload }));
}

export function exportLedger(ship: Actor.Implementation | undefined): void {
  const rows = rowsOf(ship).map((row) => {
    const { number, at, shipName, by, credits, undone } = row;
    const goods =
      "line" in row
        ? ["", textOf(row.line), "", "", ""]
        : [worldNameOf(row), goodOf(row).name, row.quantity, t(goodOf(row).unit), Math.abs(credits / row.quantity)];
    return [
      number,
      clockLabel(at),
      shipName,
      by,
      ...goods,
      credits,
      profitOf(row) ?? "",
      undone ? t("Market.Column.undone") : "",
    ];
  });
  // Where the comma is the decimal mark, as in Italian, spreadsheets expect semicolons.
  const separator = formatNumber(0.5).includes(",") ? ";" : ",";
  const csv = toCsv([COLUMNS.map((column) => t(`Market.Column.${column}`)), ...rows], separator);
  foundry.utils.saveDataToFile(csv, "text/csv", "plerion-ledger.csv");
}
