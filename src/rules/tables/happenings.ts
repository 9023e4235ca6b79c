/** The book's event tables name a kind of event. This says which one it is, and what it does. */
import * as v from "valibot";
import type { Dice } from "../dice/seeded.ts";
import { SITE_KINDS } from "../terms.ts";
import { membersOf, MembersSchema, type Party } from "./encounters.ts";
import { drawFitting, rollCount } from "./fitting.ts";
import type { Row, Tables } from "./table.ts";
import { whole } from "./texts.ts";

export const ENCOUNTER = "encounter-roll-on-reaction";
const CLUE = "clue-regarding-next-encounter";

/** For each of the book's tables, the table that each of its rows leads to. */
export const DETAIL_TABLES: Partial<Record<string, Partial<Record<string, string>>>> = {
  "space-events": {
    "ship-malfunction-deactivate-one-module": "ship-malfunctions",
    "space-anomaly": "space-anomalies",
    [ENCOUNTER]: "space-encounters",
    "distress-call": "distress-calls",
    advantage: "space-advantages",
  },
  "exploration-events": {
    "transport-malfunction": "transport-malfunctions",
    "weather-shift": "weather-shifts",
    advantage: "ground-advantages",
  },
  "salvage-events": {
    "exhaustion-need-to-rest": "exhaustions",
    "local-change": "local-changes",
    advantage: "site-advantages",
  },
};

export const OutcomeSchema = v.variant("kind", [
  v.object({ kind: v.picklist(["fuel", "hull", "hours", "credits"]), amount: whole(-999_999_999, 999_999_999) }),
  v.object({ kind: v.picklist(["fatigue", "rest", "chart"]) }),
  v.object({ kind: v.literal("site"), site: v.picklist(SITE_KINDS) }),
  v.object({ kind: v.literal("item"), item: v.string(), count: whole(1, 999_999) }),
  v.object({ kind: v.literal("meet"), members: MembersSchema }),
  v.object({ kind: v.literal("clue"), text: v.string() }),
]);
export type Outcome = v.InferOutput<typeof OutcomeSchema>;

export interface Happening {
  name: string;
  /** It may hold text links. */
  text: string;
  outcome: Outcome | null;
}

export function outcomeOf(row: Row, dice: Dice): Outcome | null {
  const [members, [item]] = [membersOf(row, dice), row.links];
  if (members.length > 0) return { kind: "meet", members };
  if (item?.includes("Item.")) return { kind: "item", item, count: rollCount(row.count, dice) };
  if (row.credits) return { kind: "credits", amount: row.credits };
  const [kind, word] = row.does?.split(" ") ?? [];
  const outcome = v.safeParse(OutcomeSchema, { kind, amount: Number(word), site: word });
  return outcome.success ? outcome.output : null;
}

export interface Surroundings {
  /** What the rows must suit. */
  words: readonly string[];
  /** The encounter that has been rolled ahead, if there is one here. */
  next: Party | null;
}

/** Null for a row that the referee has written, which says all that there is to say. */
export function detailOf(
  table: string,
  { key }: Row,
  { words, next }: Surroundings,
  tables: Tables,
  dice: Dice,
): Happening | null {
  if (next && key === ENCOUNTER)
    return {
      name: next.name,
      text: next.doing,
      outcome: next.members.length > 0 ? { kind: "meet", members: next.members } : null,
    };
  if (next && key === CLUE) return { name: next.name, text: next.clue, outcome: { kind: "clue", text: next.clue } };
  const details = DETAIL_TABLES[table]?.[key];
  if (!details) return null;
  return happeningOf(drawFitting(tables(details), dice, words), dice);
}

export function happeningOf(row: Row, dice: Dice): Happening {
  return { name: row.text, text: row.about?.[0] ?? "", outcome: outcomeOf(row, dice) };
}
