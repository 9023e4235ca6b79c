import { goodOf, type LedgerRow, ledgerRows, worldNameOf } from "../../actions/trade/ledger.ts";
import { dealLine, mayUndo } from "../../actions/trade/trading.ts";
import { textOf } from "../../chat/report.ts";
import { formatNumber, formatSigned, t } from "../../common/language.ts";
import { actorByUuid } from "../../common/lookup.ts";
import { toCsv } from "../../formats/csv.ts";
import { clockLabel } from "../../platform/labels.ts";
import { sum } from "../../rules/dice/formula.ts";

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
function rowsOf(ship: Actor.Implementation | undefined): LedgerRow[] {
  return ledgerRows().filter((row) => row.ship === ship?.uuid || (game.user.isGM && !actorByUuid(row.ship)));
}

/** Null unless it is the sale of something that was paid for. */
const profitOf = ({ credits, cost }: LedgerRow): number | null => (cost < 0 ? credits + cost : null);

export function ledgerView(ship: Actor.Implementation | undefined, limit: number) {
  const rows = rowsOf(ship);
  const standing = rows.filter(({ undone }) => !undone);
  const views = rows
    .toReversed()
    .slice(0, limit)
    .map((row) => {
      const [what, profit, own] = [textOf(dealLine(row)), profitOf(row), ship && row.ship === ship.uuid];
      return {
        ...row,
        what,
        worldName: worldNameOf(row),
        by: own ? row.by : `${row.by} · ${row.shipName}`,
        when: clockLabel(row.at),
        credits: formatSigned(row.credits),
        profit: profit !== null && formatSigned(profit),
        canUndo: ship && own && !row.undone && mayUndo(ship, row),
      };
    });
  return {
    rows: views,
    more: rows.length > limit && formatNumber(rows.length - limit),
    credits: formatSigned(sum(standing.map(({ credits }) => credits))),
    profit: formatSigned(sum(standing.map((row) => profitOf(row) ?? 0))),
  };
}

export function exportLedger(ship: Actor.Implementation | undefined): void {
  const rows = rowsOf(ship).map((row) => {
    const { number, at, shipName, by, quantity, credits, undone } = row;
    const goods = [goodOf(row).name, quantity, t(goodOf(row).unit), Math.abs(credits / quantity)];
    return [
      number,
      clockLabel(at),
      shipName,
      by,
      worldNameOf(row),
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
