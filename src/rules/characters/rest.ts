import { ABILITIES, type Condition } from "../terms.ts";
import { DAY, HOUR, MINUTE } from "../time/clock.ts";
import { bounded, type Change, changed, type Pools, valueOf } from "./change.ts";
import { CONDITION_AT_ZERO } from "./scores.ts";

export const RESTS = ["short", "night", "week"] as const;
export type Rest = (typeof RESTS)[number];

/** House: the book says only "a few moments" and "a full night". */
export const REST_LENGTHS: Record<Rest, number> = { short: 10 * MINUTE, night: 8 * HOUR, week: 7 * DAY };

export interface Recovery {
  /** Why nothing is recovered, if so. */
  barredBy: "dead" | "critical" | "deprived" | null;
  change: Change;
  lifted: Condition[];
  clearsFatigue: boolean;
}

/** Each rest also does what the shorter ones do. The care that comes with a week stabilises, and treats poison. */
export function takeRest(rest: Rest, pools: Pools, conditions: ReadonlySet<string>): Recovery {
  const week = rest === "week";
  const treated: Condition[] = week && !conditions.has("dead") ? ["critical", "poisoned"] : [];
  const present = (all: Condition[]): Condition[] => all.filter((each) => conditions.has(each));
  const barredBy = (["dead", "critical", "deprived"] as const).find(
    (bar) => conditions.has(bar) && !treated.includes(bar),
  );
  if (barredBy) return { barredBy, change: {}, lifted: present(treated), clearsFatigue: false };

  const abilities = week ? { str: Infinity, dex: Infinity, wil: Infinity } : {};
  const change = bounded({ ...abilities, hp: Infinity, spentWil: -pools.spentWil }, pools);
  const after = changed(pools, change);
  const revived = ABILITIES.filter((ability) => valueOf(pools, ability) === 0 && valueOf(after, ability) > 0);
  const lifted = present([...treated, "stabilised", "stunned", ...revived.map((each) => CONDITION_AT_ZERO[each])]);
  return { barredBy: null, change, lifted, clearsFatigue: rest !== "short" };
}
