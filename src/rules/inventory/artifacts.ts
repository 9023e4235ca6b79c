import { DAY } from "../time/clock.ts";
import { afterUse } from "./item.ts";

/** What an artifact has left. A `max` of 0 is no limit. */
export interface Charge {
  quantity: number;
  uses: { value: number; max: number };
  /** When its uses return. Null while none is missing, or if they never do. */
  readyAt: number | null;
}

export interface Terms {
  minWil: number;
  /** 0 for never. */
  rechargeDays: number;
}

/** The differences that one use made. */
export interface Spending {
  quantity: number;
  uses: number;
}

export type Obstacle = "none-left" | "recharging" | "spent" | "weak-will";

/** The charge as of `now`. A use that went missing with no date, as one typed away does, is dated `from`. */
export function chargeAt(charge: Charge, { rechargeDays }: Terms, now: number, from = now): Charge {
  const { value, max } = charge.uses;
  if (rechargeDays === 0 || value >= max) return { ...charge, readyAt: null };
  const readyAt = charge.readyAt ?? from + rechargeDays * DAY;
  return now < readyAt ? { ...charge, readyAt } : { ...charge, uses: { value: max, max }, readyAt: null };
}

/** Why it cannot be tried, if it cannot. House: the user's current WIL counts. */
export function obstacleTo({ quantity, uses, readyAt }: Charge, { minWil }: Terms, wil: number): Obstacle | null {
  if (quantity === 0) return "none-left";
  if (uses.max > 0 && uses.value === 0) return readyAt === null ? "spent" : "recharging";
  return wil < minWil ? "weak-will" : null;
}

/** House: a try spends a use, whether or not its save passes. One that recharges is never used up from its stack. */
export function spendCharge(before: Charge, terms: Terms, now: number): { charge: Charge; spending: Spending } {
  const left = afterUse(terms.rechargeDays > 0 ? 1 : before.quantity, before.uses);
  const quantity = terms.rechargeDays > 0 ? before.quantity : left.quantity;
  return {
    charge: chargeAt({ ...before, quantity, uses: { ...before.uses, ...left.uses } }, terms, now),
    spending: { quantity: quantity - before.quantity, uses: left.uses.value - before.uses.value },
  };
}

/** Reverses a use, within the maximum, so that later changes survive. */
export function refundCharge({ quantity, uses, readyAt }: Charge, spending: Spending): Charge {
  const value = Math.min(uses.max, Math.max(0, uses.value - spending.uses));
  return {
    quantity: quantity - spending.quantity,
    uses: { ...uses, value },
    readyAt: value === uses.max ? null : readyAt,
  };
}
