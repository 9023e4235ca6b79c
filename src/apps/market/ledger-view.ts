import { type LedgerRow, ledgerRows } from "../../actions/trade/ledger.ts";
import { dealLine, mayUndo } from "../../actions/trade/trading.ts";
import { textOf } from "../../chat/report.ts";
import { formatNumber, formatSigned, t } from "../../common/language.ts";
import { actorByUuid } from "../../common/lookup.ts";
import { toCsv } from "../../formats/csv.ts";
import { clockLabel } from "../../platform/labels.ts";
import { sum } from "../../rules/dice/formula.ts";
import { GOODS } from "../../rules/trade/goods.ts";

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
    const { number, at, shipName, by, worldName, good, quantity, credits, undone } = row;
    const goods = [
      t(`Market.Good.${good}`),
      quantity,
      t(`Ship.Unit.${GOODS[good].unit}`),
      Math.abs(credits / quantity),
    ];
    return [
      number,
      clockLabel(at),
      shipName,
      by,
      worldName,
      ...goods,
      credits,
      profitOf(row) ?? "",
      undone ? t("Market.Column.undone") : "",
    ];
  });
  const csv = toCsv([COLUMNS.map((column) => t(`Market.Column.${column}`)), ...rows]);
  foundry.utils.saveDataToFile(csv, "text/csv", "plerion-ledger.csv");
}
