import { bounded, type Change, changed, type Pools, valueOf } from "../characters/change.ts";
import { type Growth, growthChange, type Scarring } from "../characters/scars.ts";
import { CONDITION_AT_ZERO } from "../characters/scores.ts";
import type { ShipEffect } from "../ships/ship.ts";
import { ABILITIES, type Condition } from "../terms.ts";
import { conditionsOf, differencesOf, type Hit, isAgainstCritical, pendingSaves } from "./outcome.ts";
import type { Dose } from "./poison.ts";

/** The Doomed scar that a critical save has settled, and what surviving it did. */
export interface Doom {
  scar: string;
  growth: Growth | null;
}

/** The record of a hit that was applied. It is written with the change itself, which makes a repeat harmless. */
export interface Receipt extends Hit {
  /** Also the id of its scar. */
  id: string;
  /** The card that the hit came from. */
  card: string;
  /** Counts the applications, saves and undos. A request names the revision it saw, and a stale one does nothing. */
  revision: number;
  undone: boolean;
  /** The conditions that the victim did not have before, and so loses on Undo. */
  added: Condition[];
  scarring: Scarring | null;
  doom: Doom | null;
  /** What it did to a vehicle. */
  effects: ShipEffect[];
  dose?: Dose | null;
  /** The name of the user who last undid it. */
  undoneBy?: string;
  /** When it was undone, a later hit had been worked out from what it left. */
  builtOn?: boolean;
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

export function withAdded(receipt: Receipt, present: ReadonlySet<string>): Receipt {
  const fresh = conditionsOf(receipt).filter((condition) => !present.has(condition));
  return { ...receipt, added: [...new Set([...receipt.added, ...fresh])] };
}

/** Its `cures` are only those that the victim had, and so gets back on Undo. */
export function receiptFor(
  hit: Hit,
  origin: Pick<Receipt, "id" | "card" | "revision">,
  present: ReadonlySet<string>,
): Receipt {
  const cures = hit.cures.filter((condition) => present.has(condition));
  return withAdded(
    { ...hit, ...origin, cures, undone: false, added: [], scarring: null, doom: null, effects: [] },
    present,
  );
}

/** Enters one d20 for each pending save, in order. For the Doomed, failing the first against critical damage kills. */
export function recordSaves(
  receipt: Receipt,
  rolls: readonly number[],
  present: ReadonlySet<string>,
  doomed = false,
): Receipt {
  const left = [...rolls];
  const fatal = doomed && receipt.saves.find((save) => save.roll === null && isAgainstCritical(save));
  const saves = receipt.saves.map((save) => ({
    ...save,
    roll: save.roll ?? left.shift() ?? null,
    conditions: save === fatal ? ["dead" as const] : save.conditions,
  }));
  return withAdded({ ...receipt, saves, revision: receipt.revision + 1 }, present);
}

/** The dice of a hit's saves, if it is applied again after an Undo and they are the same saves against the same scores. */
export function standingRolls(earlier: Receipt, again: Receipt): number[] | null {
  const pending = pendingSaves(again);
  const rolls = pending.flatMap((save) => {
    const [{ reason, ability, score }, before] = [save, earlier.saves[again.saves.indexOf(save)]];
    const same = before?.reason === reason && before.ability === ability && before.score === score && !before.passedBy;
    return same ? (before.roll ?? []) : [];
  });
  return rolls.length > 0 && rolls.length === pending.length ? rolls : null;
}

/** Whether a hit that still stands came after this one, and was worked out from the numbers that it left. */
export function isBuiltOn(receipts: readonly Receipt[], receipt: Receipt): boolean {
  const later = receipts.slice(receipts.findIndex(({ id }) => id === receipt.id) + 1);
  return movesPools(receipt) && later.some(({ undone, damage }) => !undone && damage > 0);
}

/** Whether it changed HP or STR. */
export function movesPools({ hpBefore, hpAfter, strBefore, strAfter, consequences = [] }: Hit): boolean {
  const moved = consequences.some(({ changes }) => changes.some(({ score }) => score === "hp" || score === "str"));
  return hpBefore !== hpAfter || strBefore !== strAfter || moved;
}

export interface Undoing {
  change: Change;
  /** Its `added` lists the conditions to lift. */
  receipt: Receipt;
  receipts: Receipt[];
}

/** Reverses the differences that a hit made, so that whatever happened since survives. `growth` is its scar's, by now. */
export function undoHit(
  receipts: readonly Receipt[],
  receipt: Receipt,
  pools: Pools,
  growth: Growth | null = receipt.scarring?.growth ?? null,
): Undoing {
  const change = bounded({ ...differencesOf(receipt, -1), ...growthChange([growth, receipt.doom?.growth], -1) }, pools);
  const after = changed(pools, change);
  const revived = ABILITIES.filter((ability) => valueOf(pools, ability) === 0 && valueOf(after, ability) > 0);

  // A condition that a later hit also caused stays, and becomes that hit's to lift.
  const lifted = new Set(receipt.added);
  const position = receipts.findIndex((each) => each.id === receipt.id);
  const others = receipts.map((each, index) => {
    if (index <= position || each.undone) return each;
    const inherited = conditionsOf(each).filter((condition) => lifted.delete(condition));
    return { ...each, added: [...new Set([...each.added, ...inherited])] };
  });
  for (const ability of revived) lifted.add(CONDITION_AT_ZERO[ability]);

  const undone = { ...receipt, undone: true, revision: receipt.revision + 1, added: [...lifted] };
  return { change, receipt: undone, receipts: fileReceipt(others, undone) };
}
