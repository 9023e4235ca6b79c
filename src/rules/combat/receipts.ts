import type { Condition } from "../terms.ts";
import { conditionsOf, type Hit } from "./hit.ts";

/** The record of a hit that was applied. It is written with the change itself, which makes a repeat harmless. */
export interface Receipt extends Hit {
  id: string;
  /** The card that the hit came from. */
  card: string;
  /** Counts the applications, saves and undos. A request names the revision it saw, and a stale one does nothing. */
  revision: number;
  undone: boolean;
  /** The conditions that the victim did not have before, and so loses on Undo. */
  added: Condition[];
}

/** A victim keeps this many; the cards remember older ones. */
const KEPT_RECEIPTS = 20;

export function newerReceipt(a: Receipt | null | undefined, b: Receipt | null | undefined): Receipt | null {
  return ((a?.revision ?? 0) >= (b?.revision ?? 0) ? a : b) ?? null;
}

/** Puts a receipt in the victim's list. A hit that has just landed goes last, since order decides Undo. */
export function fileReceipt(receipts: readonly Receipt[], receipt: Receipt): Receipt[] {
  const known = receipts.find((each) => each.id === receipt.id);
  if (known && !known.undone) return receipts.map((each) => (each === known ? receipt : each));
  return [...receipts.filter((each) => each !== known), receipt].slice(-KEPT_RECEIPTS);
}

function withAdded(receipt: Receipt, present: ReadonlySet<string>): Receipt {
  const fresh = conditionsOf(receipt).filter((condition) => !present.has(condition));
  return { ...receipt, added: [...new Set([...receipt.added, ...fresh])] };
}

export function receiptFor(
  hit: Hit,
  origin: Pick<Receipt, "id" | "card" | "revision">,
  present: ReadonlySet<string>,
): Receipt {
  return withAdded({ ...hit, ...origin, undone: false, added: [] }, present);
}

/** Enters one d20 for each pending save, in order. */
export function recordSaves(receipt: Receipt, rolls: readonly number[], present: ReadonlySet<string>): Receipt {
  const left = [...rolls];
  const saves = receipt.saves.map((save) => ({ ...save, roll: save.roll ?? left.shift() ?? null }));
  return withAdded({ ...receipt, saves, revision: receipt.revision + 1 }, present);
}

export interface Pool {
  value: number;
  max: number;
}

/** Gives points back up to the maximum, and takes none from a pool that is already above it. */
export function restore({ value, max }: Pool, points: number): number {
  return Math.max(value, Math.min(max, value + points));
}

export interface Undoing {
  /** Points to give back. */
  hp: number;
  str: number;
  /** Its `added` lists the conditions to lift. */
  receipt: Receipt;
  receipts: Receipt[];
}

/** Reverses the differences that a hit made, so that whatever happened since survives. */
export function undoHit(receipts: readonly Receipt[], receipt: Receipt, victim: { hp: Pool; str: Pool }): Undoing {
  const hp = restore(victim.hp, receipt.hpBefore - receipt.hpAfter) - victim.hp.value;
  const str = restore(victim.str, receipt.strBefore - receipt.strAfter) - victim.str.value;
  const revived = victim.str.value <= 0 && victim.str.value + str > 0;

  // A condition that a later hit also caused stays, and becomes that hit's to lift.
  const lifted = new Set(receipt.added);
  const position = receipts.findIndex((each) => each.id === receipt.id);
  const others = receipts.map((each, index) => {
    if (index <= position || each.undone) return each;
    const inherited = conditionsOf(each).filter((condition) => lifted.delete(condition));
    return { ...each, added: [...new Set([...each.added, ...inherited])] };
  });
  if (revived) lifted.add("dead");

  const undone = { ...receipt, undone: true, revision: receipt.revision + 1, added: [...lifted] };
  return { hp, str, receipt: undone, receipts: fileReceipt(others, undone) };
}
