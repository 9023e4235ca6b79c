/** The world's one ledger. It is apart from the subsectors, so that it outlives them. */
import * as v from "valibot";
import { Refusal } from "../../common/refusal.ts";
import { LedgerData } from "../../data/pages/models.ts";
import type { PlanStep } from "../../operations/steps.ts";
import { GOOD_KEYS } from "../../rules/trade/goods.ts";
import { idFrom } from "../galaxy/signatures.ts";

/** The id of the ledger's journal entry, and of its page. */
const LEDGER = idFrom("plerionLedger");

const integer = v.pipe(v.number(), v.safeInteger());

/** The names are copies, for when what they name is gone. */
const RowSchema = v.object({
  id: v.string(),
  /** Counts up, since many trades share a time. */
  number: integer,
  at: v.number(),
  by: v.string(),
  ship: v.string(),
  shipName: v.string(),
  subsector: v.string(),
  star: v.string(),
  world: v.string(),
  worldName: v.string(),
  /** When the stock that it changed was rolled. */
  rolled: v.number(),
  good: v.picklist(GOOD_KEYS),
  quantity: integer,
  credits: integer,
  cost: integer,
  undone: v.boolean(),
});
export type LedgerRow = v.InferOutput<typeof RowSchema>;

function storedRows(): Partial<Record<string, unknown>> {
  const system: unknown = game.journal.get(LEDGER)?.pages.get(LEDGER)?.system;
  return system instanceof LedgerData ? system.rows : {};
}

function rowFrom(stored: unknown): LedgerRow | null {
  const parsed = v.safeParse(RowSchema, stored);
  return parsed.success ? parsed.output : null;
}

export function ledgerRow(id: string): LedgerRow | null {
  return rowFrom(storedRows()[id]);
}

export function nextNumber(): number {
  return Object.keys(storedRows()).length + 1;
}

/** The oldest first. */
export function ledgerRows(): LedgerRow[] {
  return Object.values(storedRows())
    .flatMap((stored) => rowFrom(stored) ?? [])
    .sort((a, b) => a.number - b.number);
}

/** The step that writes a row. It makes the ledger first, if need be. */
export async function ledgerStep(row: LedgerRow): Promise<PlanStep> {
  const name = game.i18n.localize("TYPES.JournalEntryPage.ledger");
  const pages = [{ _id: LEDGER, name, type: "ledger" } as const];
  const entry =
    game.journal.get(LEDGER) ?? (await JournalEntry.implementation.create({ _id: LEDGER, name }, { keepId: true }));
  if (!entry?.pages.has(LEDGER)) await entry?.createEmbeddedDocuments("JournalEntryPage", pages, { keepId: true });
  if (!entry?.pages.has(LEDGER)) throw new Refusal("NotSaved");
  return { do: "page", entry: LEDGER, page: LEDGER, set: { rows: { [row.id]: row } } };
}
