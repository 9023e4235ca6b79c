import type { Line } from "../../data/messages/report.ts";
import { houseValues, today } from "../../operations/records.ts";
import { contentText } from "../../platform/content-language.ts";
import { billOnCredit } from "../../rules/campaign/debts.ts";
import type { Debt } from "../../rules/campaign/records.ts";

/** A bill that the crew's ship does not pay now. */
export function yardDebt(id: string, cost: number): Debt {
  const creditor = contentText("PLERION.Debt.Yard");
  return billOnCredit({ id, creditor, faction: "", reason: "" }, cost, today(), houseValues());
}

export function creditLine({ owed, instalment }: Debt, days = houseValues().period): Line {
  return { key: "Debt.OnCredit", words: { owed, instalment, days } };
}
