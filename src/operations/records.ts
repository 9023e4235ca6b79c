import * as v from "valibot";
import { Refusal, saved } from "../common/refusal.ts";
import { changedFields } from "../common/stored.ts";
import type { Line } from "../data/messages/report.ts";
import { CAMPAIGN, CampaignData, campaignEntry } from "../data/pages/campaign.ts";
import { dayTime } from "../platform/clock.ts";
import { contentText } from "../platform/content-language.ts";
import { idFrom, writeAll } from "../platform/signatures.ts";
import { deletion } from "../platform/version.ts";
import {
  type CrewRecord,
  DATES,
  newRecord,
  parseRecord,
  RECORD_KINDS,
  type RecordKind,
  type Records,
} from "../rules/campaign/records.ts";
import type { Values } from "../rules/campaign/values.ts";
import { MAX_NAME } from "../rules/terms.ts";
import { dayOf } from "../rules/time/clock.ts";
import { defineStep, Fields, type PlanStep, stillHolds, UNDOING, valuesAt } from "./steps.ts";

/** Reads a campaign's records, and writes any number of them in one call. */
const pageId = (kind: RecordKind): string => idFrom("plerion", kind);

export type RecordRow = Record<string, unknown>;

export function storedRecords(kind: RecordKind): Partial<Record<string, RecordRow>> {
  const system: unknown = campaignEntry()?.pages.get(pageId(kind))?.system;
  return system instanceof CampaignData ? system.rows : {};
}

export function recordOf<Kind extends RecordKind>(kind: Kind, id: string): Records[Kind] | null {
  const rows = storedRecords(kind);
  return Object.hasOwn(rows, id) ? parseRecord(kind, rows[id]) : null;
}

const numberIn = (row: RecordRow | undefined): number => (typeof row?.number === "number" ? row.number : 0);

/** The oldest first. There may be thousands, so `wanted` and `last` choose among them before they are checked. */
export function recordsOf<Kind extends RecordKind>(
  kind: Kind,
  wanted: (row: RecordRow) => unknown = () => true,
  last = Infinity,
): Records[Kind][] {
  return Object.values(storedRecords(kind))
    .filter((row) => row && wanted(row))
    .sort((a, b) => numberIn(a) - numberIn(b))
    .slice(-last)
    .flatMap((row) => parseRecord(kind, row) ?? []);
}

/** How many records were damaged from outside, among the kinds that are few enough to check at each draw. */
export function unreadableRecords(): number {
  const kinds = ["crew", "debts", "people", "factions"] as const;
  return kinds.flatMap((kind) => Object.keys(storedRecords(kind)).filter((id) => !recordOf(kind, id))).length;
}

export const crewRecord = (): CrewRecord => recordOf("crew", "crew") ?? newRecord("crew", { id: "crew" });

export const houseValues = (): Values => crewRecord().values;

export const today = (): number => dayOf(dayTime());

/** By kind and id: a whole record, some of its fields, or null to delete it. */
export type RecordChanges = Partial<Record<RecordKind, Record<string, RecordRow | null>>>;

const Changes = v.record(v.picklist(RECORD_KINDS), v.record(v.string(), v.nullable(Fields)));

const changesIn = (changes: RecordChanges): [RecordKind, string, RecordRow | null][] =>
  RECORD_KINDS.flatMap((kind) =>
    Object.entries(changes[kind] ?? {}).map(([id, row]): [RecordKind, string, RecordRow | null] => [kind, id, row]),
  );

function gathered(list: readonly [RecordKind, string, RecordRow | null][]): RecordChanges {
  const changes: RecordChanges = {};
  for (const [kind, id, row] of list) (changes[kind] ??= {})[id] = row;
  return changes;
}

function pageData(kind: RecordKind, changes: RecordChanges) {
  const rows = Object.fromEntries(
    Object.entries(changes[kind] ?? {}).flatMap(([id, row]) => (row ? [[id, row] as const] : [])),
  );
  const name = contentText(`PLERION.Campaign.Kind.${kind}`);
  return { _id: pageId(kind), name, type: "campaign", sort: RECORD_KINDS.indexOf(kind), system: { rows } } as const;
}

/** The journal and its pages are made with the first records that they hold. Gives the journal, if it had to be made. */
export async function writeRecords(
  changes: RecordChanges,
  options = {},
): Promise<JournalEntry.Implementation | undefined> {
  const entry = campaignEntry();
  if (!entry) {
    const pages = RECORD_KINDS.map((kind) => pageData(kind, changes));
    return saved(
      await JournalEntry.implementation.create(
        { _id: CAMPAIGN, name: contentText("TYPES.JournalEntryPage.campaign"), pages },
        { keepId: true },
      ),
    );
  }
  const missing = RECORD_KINDS.filter((kind) => changes[kind] && !entry.pages.has(pageId(kind)));
  await writeAll(
    missing.map((kind) => pageData(kind, changes)),
    (data) => entry.createEmbeddedDocuments("JournalEntryPage", data, { keepId: true }),
  );
  const updates = new Map<RecordKind, RecordRow>();
  for (const [kind, id, row] of changesIn(changes)) {
    const [stored, path] = [storedRecords(kind)[id], `system.rows.${id}`];
    // Some fields of a record that has been deleted would only bring back a broken one.
    const landed = row ? (stored ? stillHolds(stored, row) : !("id" in row)) : !stored;
    if (!landed)
      updates.set(kind, { ...updates.get(kind), ...(row ? { [path]: structuredClone(row) } : deletion(path)) });
  }
  const data = Array.from(updates, ([kind, update]) => ({ ...update, _id: pageId(kind) }));
  await writeAll(data, (each) => entry.updateEmbeddedDocuments("JournalEntryPage", each, options));
  return undefined;
}

const step = defineStep("records", v.object({ changes: Changes }), {
  touches: () => [CAMPAIGN],
  before: ({ changes }) =>
    gathered(
      changesIn(changes).map(([kind, id, row]) => {
        const stored = storedRecords(kind)[id];
        return [kind, id, !stored ? null : row ? valuesAt(stored, row) : stored];
      }),
    ),
  write: ({ changes }) => writeRecords(changes),
  undo: async (_step, { before }) => campaignEntry() && writeRecords(v.parse(Changes, before), UNDOING),
  reverse({ changes }, before) {
    const changed = changesIn(changes).some(([kind, id, row]) => {
      const stored = storedRecords(kind)[id];
      return stored && !stillHolds(stored, row);
    });
    if (changed) throw new Refusal("RecordChanged");
    return [{ do: "records", changes: before }];
  },
});

/** A line that takes the number of one that was recapped and then deleted would be in no recap. */
const lastNumber = (kind: RecordKind): number =>
  Object.values(storedRecords(kind)).reduce(
    (most, each) => Math.max(most, numberIn(each)),
    kind === "log" ? crewRecord().recapped : 0,
  );

/** A new record is numbered after the last of its kind, and whatever sets a date notes the day on which it did. */
export function withNumbers(changes: RecordChanges): RecordChanges {
  const last = new Map<RecordKind, number>();
  return gathered(
    changesIn(changes).map(([kind, id, given]) => {
      const dates = given && DATES.some((key) => typeof given[key] === "number") && typeof given.dated !== "number";
      const row = dates ? { ...given, dated: today() } : given;
      if (!row || !("id" in row) || storedRecords(kind)[id]) return [kind, id, row];
      const number = 1 + (last.get(kind) ?? lastNumber(kind));
      last.set(kind, number);
      return [kind, id, { ...row, number }];
    }),
  );
}

export function recordSteps(changes: RecordChanges): PlanStep[] {
  return changesIn(changes).length > 0 ? [step({ changes: withNumbers(changes) })] : [];
}

export function keyed<T extends { id: string }>(records: readonly T[]): Record<string, RecordRow> {
  return Object.fromEntries(records.map((record) => [record.id, { ...record }]));
}

/** The new ones whole, and of the others only the fields that differ, so that Undo outlasts changes to the rest. */
export function changedRecords(
  before: readonly { id: string }[],
  after: readonly { id: string }[],
): Record<string, RecordRow> {
  const changed = after.flatMap((record) => {
    const fields = changedFields(before.find(({ id }) => id === record.id) ?? {}, record);
    return fields ? [[record.id, fields] as const] : [];
  });
  return Object.fromEntries(changed);
}

/** A line of the log. It keeps the words of these lines, and none of their buttons. */
export function logRecord(
  id: string,
  lines: readonly Line[],
  {
    by = "",
    secret = false,
    at = game.time.worldTime,
  }: { by?: string; secret?: boolean; at?: number | undefined } = {},
): RecordChanges {
  const phrase = ({ key, words = {}, labels = {} }: Line) => ({ key, words, labels });
  const kept = lines.map((line) => ({ ...phrase(line), parts: line.parts?.map(phrase) ?? [] }));
  return {
    log: keyed([newRecord("log", { id, at, by: by.slice(0, MAX_NAME), lines: kept, secret })]),
  };
}
