/** The world's one ledger. It is apart from the subsectors, so that it outlives them. */
import * as v from "valibot";
import { t } from "../../common/language.ts";
import { actorByOrigin } from "../../common/origins.ts";
import { Refusal } from "../../common/refusal.ts";
import type { Line } from "../../data/messages/report.ts";
import { LedgerData } from "../../data/pages/models.ts";
import { subsectorPages } from "../../data/pages/subsector.ts";
import { AnyStep, type PlanStep, trusted } from "../../operations/steps.ts";
import { mayKnow } from "../../operations/visibility.ts";
import { contentText } from "../../platform/content-language.ts";
import { idFrom } from "../../platform/signatures.ts";
import { CARGO_UNITS } from "../../rules/ships/terms.ts";
import { isOneOf } from "../../rules/terms.ts";
import { GOOD_KEYS, GOODS } from "../../rules/trade/goods.ts";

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
  /** The ship's stay in that system, and whether the players knew of the world. */
  visit: v.optional(v.string()),
  secret: v.optional(v.boolean()),
  /** A good's key, or "own" for cargo that no market trades. */
  good: v.string(),
  /** For a good that is not the book's: what it was, for when it is gone. */
  ware: v.optional(
    v.object({ name: v.string(), img: v.string(), unit: v.picklist([...CARGO_UNITS, "barrel"]), price: v.number() }),
  ),
  /** For that cargo: the item, as it was before the sale. */
  cargo: v.optional(
    v.looseObject({ _id: v.string(), name: v.string(), system: v.looseObject({ unit: v.picklist(CARGO_UNITS) }) }),
  ),
  /** What the hold had of the good before, from which a sale's cost is worked out again. */
  held: v.optional(v.object({ quantity: v.number(), paid: v.number() })),
  quantity: integer,
  credits: integer,
  cost: integer,
  undone: v.boolean(),
});
export type LedgerRow = v.InferOutput<typeof RowSchema>;

/** An import gives the entry a new id, and keeps its page's. */
function ledgerJournal(): JournalEntry.Implementation | undefined {
  return game.journal.get(LEDGER) ?? game.journal.find(({ pages }) => pages.get(LEDGER)?.type === "ledger");
}

function storedRows(map: "rows" | "entries" = "rows"): Partial<Record<string, unknown>> {
  const system: unknown = ledgerJournal()?.pages.get(LEDGER)?.system;
  return system instanceof LedgerData ? system[map] : {};
}

function rowFrom(stored: unknown): LedgerRow | null {
  const parsed = v.safeParse(RowSchema, stored);
  return parsed.success
    ? { ...parsed.output, ship: actorByOrigin(parsed.output.ship)?.uuid ?? parsed.output.ship }
    : null;
}

export function ledgerRow(id: string): LedgerRow | null {
  return rowFrom(storedRows()[id]);
}

export function nextNumber(): number {
  return Object.keys(storedRows()).length + Object.keys(storedRows("entries")).length + 1;
}

/** The oldest first. */
export function ledgerRows(): LedgerRow[] {
  return Object.values(storedRows())
    .flatMap((stored) => rowFrom(stored) ?? [])
    .sort((a, b) => a.number - b.number);
}

/** All else that has entered or left a purse. `card` is the id of the card that can undo it. */
const EntrySchema = v.object({
  ...v.pick(RowSchema, ["id", "number", "at", "by", "ship", "shipName", "credits", "undone"]).entries,
  line: trusted<Line>(),
  card: v.string(),
});
export type LedgerEntry = v.InferOutput<typeof EntrySchema>;

export function ledgerEntries(): LedgerEntry[] {
  return Object.values(storedRows("entries")).flatMap((stored) => {
    const parsed = v.safeParse(EntrySchema, stored);
    return parsed.success
      ? { ...parsed.output, ship: actorByOrigin(parsed.output.ship)?.uuid ?? parsed.output.ship }
      : [];
  });
}

/** Whether a step is one that writes to the ledger. */
export const isLedgerStep = (step: AnyStep): boolean => step.do === "page" && step.page === LEDGER;

/** The step that writes trades, or else entries. It makes the ledger first, if need be. */
export async function ledgerStep(rows: readonly (LedgerRow | LedgerEntry)[]): Promise<PlanStep> {
  const name = contentText("TYPES.JournalEntryPage.ledger");
  const pages = [{ _id: LEDGER, name, type: "ledger" } as const];
  const entry =
    ledgerJournal() ?? (await JournalEntry.implementation.create({ _id: LEDGER, name, pages }, { keepId: true }));
  if (!entry?.pages.has(LEDGER)) await entry?.createEmbeddedDocuments("JournalEntryPage", pages, { keepId: true });
  if (!entry?.pages.has(LEDGER)) throw new Refusal("NotSaved");
  return {
    do: "page",
    entry: entry.id ?? LEDGER,
    page: LEDGER,
    set: {
      [rows.some((row) => "line" in row) ? "entries" : "rows"]: Object.fromEntries(rows.map((row) => [row.id, row])),
    },
  };
}

/** The world of a row, for this user. Once its subsector is gone, the row itself says whether it was a secret. */
export function worldNameOf({ subsector, star, world: body, worldName, secret }: LedgerRow): string {
  const charted = subsectorPages().some(({ id }) => id === subsector);
  const known = charted ? mayKnow({ subsector, star, body }, game.user) : game.user.isGM || !secret;
  return known ? worldName : t("Market.Unnamed");
}

/** What a row is a deal in, as a language key or a name of the user's. */
export function goodOf({ good, cargo, ware }: Pick<LedgerRow, "good" | "cargo" | "ware">): {
  key: string | null;
  name: string;
  unit: string;
} {
  if (isOneOf(GOOD_KEYS, good))
    return { key: `Market.Good.${good}`, name: t(`Market.Good.${good}`), unit: `Ship.Unit.${GOODS[good].unit}` };
  return { key: null, name: (ware ?? cargo)?.name ?? "", unit: `Ship.Unit.${(ware ?? cargo?.system)?.unit ?? "each"}` };
}
