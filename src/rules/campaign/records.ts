import * as v from "valibot";
import { type Contact, ContactSchema } from "../characters/contacts.ts";
import { StarId } from "../galaxy/model.ts";
import { MembersSchema } from "../tables/encounters.ts";
import { MAX_NOTE, Name, text, whole } from "../tables/texts.ts";
import { MAX_NAME, SITE_KINDS } from "../terms.ts";
import { ValuesSchema } from "./values.ts";

/** What a campaign remembers, as plain data. Every field has a default, so a record made by hand needs only a name. */
export const MAX_SUM = 999_999_999_999;
export const MAX_STANDING = 3;
export const CLOCK_STEPS = 6;

/** A century. */
export const MAX_TERM = 36_600;

const word = v.optional(text(MAX_NAME), "");
const note = v.optional(text(MAX_NOTE), "");
const flag = v.optional(v.boolean(), false);
const count = (max: number) => v.optional(whole(0, max), 0);

/** Days are counted on the time for days. */
const day = v.optional(v.nullable(v.pipe(v.number(), v.safeInteger())), null);

/** `number` counts up, and is the order in which records are listed. */
const common = { id: v.string(), number: count(Number.MAX_SAFE_INTEGER) };

/** The fields that hold a day to come. `dated` is the day on which one of them was last set. */
export const DATES = ["due", "from", "until", "deadline", "next"] as const;
type Dated = Partial<Record<(typeof DATES)[number] | "dated", number | null>>;

/** Dates that were counted from a day that is then passed over keep their distance from `today`. */
export function datedBack<T extends Dated>(record: T, today: number): T {
  const ahead = (record.dated ?? today) - today;
  const dates = DATES.flatMap((key) => {
    const date: number | null | undefined = record[key];
    return typeof date === "number" ? [[key, date - ahead] as const] : [];
  });
  return ahead > 0 ? { ...record, ...Object.fromEntries(dates), dated: today } : record;
}

/** With no subsector, it is on no chart and has only its name. Otherwise the name is a copy, for when the star is gone. */
const PlaceSchema = v.optional(v.object({ subsector: word, star: word, body: word, name: word }), {});
export type Whereabouts = v.InferOutput<typeof PlaceSchema>;

export const NOWHERE: Whereabouts = { subsector: "", star: "", body: "", name: "" };

export const NOBODY: Contact = { name: "", face: "human-1", scores: "", role: "", manner: "", motive: "", secret: "" };

const contact = v.optional(ContactSchema, NOBODY);

const CrewSchema = v.object({
  ...common,
  name: word,
  path: word,
  story: note,
  home: PlaceSchema,
  /** Ports put up jobs by themselves. */
  boards: flag,
  /** The number of the last line of the log that a recap holds, and how many recaps there have been. */
  recapped: count(Number.MAX_SAFE_INTEGER),
  recaps: count(Number.MAX_SAFE_INTEGER),
  values: v.optional(ValuesSchema, {}),
});

const DebtSchema = v.object({
  ...common,
  creditor: Name,
  faction: word,
  reason: note,
  owed: count(MAX_SUM),
  instalment: count(MAX_SUM),
  /** What has been paid towards the next instalment. */
  ahead: count(MAX_SUM),
  due: day,
  dated: day,
  missed: count(MAX_SUM),
});

export const JOB_STATES = ["offered", "taken", "done", "failed"] as const;

const JobSchema = v.object({
  ...common,
  title: Name,
  brief: note,
  twist: note,
  notes: note,
  patron: contact,
  /** The patron's id among the crew's contacts, once the job is taken. */
  person: word,
  faction: word,
  /** The faction that it works against, and the news that it came of. */
  against: word,
  because: note,
  /** The port whose board it is on, and the days on which it is there. */
  port: PlaceSchema,
  from: day,
  until: day,
  place: PlaceSchema,
  fee: count(MAX_SUM),
  /** The days that the crew has once it takes the job. */
  days: count(MAX_TERM),
  deadline: day,
  dated: day,
  state: v.optional(v.picklist(JOB_STATES), "offered"),
  paid: flag,
  site: v.optional(v.nullable(v.picklist(SITE_KINDS)), null),
  tonnes: count(99_999),
  passengers: count(999),
  /** The ship that has them aboard. */
  ship: word,
  foes: v.optional(MembersSchema, []),
});

const PersonSchema = v.object({ ...common, contact, place: PlaceSchema, faction: word, known: flag });

const FactionSchema = v.object({
  ...common,
  name: Name,
  kind: word,
  about: note,
  leader: contact,
  seat: PlaceSchema,
  /** The ids of stars in its seat's subsector. */
  territory: v.optional(v.array(StarId), []),
  rival: word,
  goal: note,
  /** The news of each step of its clock. */
  steps: v.optional(v.pipe(v.array(text(MAX_NOTE)), v.maxLength(CLOCK_STEPS)), []),
  clock: count(CLOCK_STEPS),
  /** The steps that the die of fate has given it, and that wait for the referee. */
  stirred: count(CLOCK_STEPS),
  next: day,
  dated: day,
  standing: v.optional(whole(-MAX_STANDING, MAX_STANDING), 0),
  met: flag,
});

/** The days on which a port's latest boards went up, so that turning the clock back finds the earlier one. */
const BoardSchema = v.object({ ...common, days: v.optional(v.array(v.number()), []) });

const Phrase = {
  key: v.string(),
  words: v.optional(v.record(v.string(), v.union([v.string(), v.number()])), {}),
  labels: v.optional(v.record(v.string(), v.string()), {}),
};

const LogSchema = v.object({
  ...common,
  /** By the world's clock. */
  at: v.optional(v.number(), 0),
  by: word,
  /** Sentences that each reader sees in their own language. */
  lines: v.array(v.object({ ...Phrase, parts: v.optional(v.array(v.object(Phrase)), []) })),
  secret: flag,
});

export const RECORD_SCHEMAS = {
  crew: CrewSchema,
  debts: DebtSchema,
  jobs: JobSchema,
  people: PersonSchema,
  factions: FactionSchema,
  boards: BoardSchema,
  log: LogSchema,
};

export const RECORD_KINDS = ["crew", "debts", "jobs", "people", "factions", "boards", "log"] as const;
export type RecordKind = (typeof RECORD_KINDS)[number];

export type Records = { [Kind in RecordKind]: v.InferOutput<(typeof RECORD_SCHEMAS)[Kind]> };
export type CrewRecord = Records["crew"];
export type Debt = Records["debts"];
export type Contract = Records["jobs"];
export type Acquaintance = Records["people"];
export type Faction = Records["factions"];
export type LogLine = Records["log"];

const SCHEMAS: { [Kind in RecordKind]: v.GenericSchema<unknown, Records[Kind]> } = RECORD_SCHEMAS;

/** Null if it cannot be read. */
export function parseRecord<Kind extends RecordKind>(kind: Kind, data: unknown): Records[Kind] | null {
  const parsed = v.safeParse(SCHEMAS[kind], data, { abortEarly: true });
  return parsed.success ? parsed.output : null;
}

export function newRecord<Kind extends RecordKind>(
  kind: Kind,
  fields: Partial<Records[Kind]> & { id: string },
): Records[Kind] {
  const schema: v.GenericSchema<unknown, Records[Kind]> = SCHEMAS[kind];
  return v.parse(schema, fields);
}
