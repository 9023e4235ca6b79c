import type { Dice } from "../dice/seeded.ts";
import { type Debt, MAX_SUM, newRecord } from "./records.ts";
import type { Values } from "./values.ts";

type Lender = Pick<Debt, "id" | "creditor" | "faction" | "reason">;

export function firstDebt(
  lender: Lender,
  today: number,
  { debtUnit, instalmentPercent, period }: Values,
  dice: Dice,
): Debt {
  const owed = (dice(6) + dice(6)) * debtUnit;
  return newRecord("debts", {
    ...lender,
    owed,
    instalment: Math.ceil((owed * instalmentPercent) / 100),
    due: today + period,
  });
}

export function billOnCredit(lender: Lender, owed: number, today: number, { billInstalments, period }: Values): Debt {
  return newRecord("debts", { ...lender, owed, instalment: Math.ceil(owed / billInstalments), due: today + period });
}

/** What the next instalment still asks for. */
export function nextInstalment({ owed, instalment, ahead }: Debt): number {
  return Math.min(owed, Math.max(0, instalment - ahead));
}

/** An early payment counts towards the next instalment, and no further. */
export function afterPayment(debt: Debt, credits: number): Debt {
  return { ...debt, owed: debt.owed - credits, ahead: Math.min(debt.instalment, debt.ahead + credits) };
}

/** An instalment is paid whole or not at all. One that is missed adds a share of itself to the debt. */
export function fallDue(
  debt: Debt,
  purse: number,
  today: number,
  { latePercent, period }: Values,
): { debt: Debt; paid: number; missed: number } {
  const [asked, next] = [nextInstalment(debt), { ahead: 0, due: today + period }];
  if (asked <= purse) return { debt: { ...debt, ...next, owed: debt.owed - asked }, paid: asked, missed: 0 };
  const owed = Math.min(MAX_SUM, debt.owed + Math.ceil((asked * latePercent) / 100));
  return { debt: { ...debt, ...next, owed, missed: debt.missed + 1 }, paid: 0, missed: asked };
}
