import * as v from "valibot";
import { whole } from "../tables/texts.ts";

/** The campaign's house values, which the referee can change. docs/campaign.md says how they were balanced. */
export const HOUSE_VALUES = {
  /** The first debt is 2d6 times this. */
  debtUnit: { usual: 10_000, min: 0, max: 1_000_000_000 },
  instalmentPercent: { usual: 5, min: 1, max: 100 },
  /** The instalments that a bill on credit is spread over. A repair costs as much as years of work. */
  billInstalments: { usual: 200, min: 1, max: 1000 },
  latePercent: { usual: 10, min: 0, max: 100 },
  /** The days between instalments, between a faction's moves, and that a board's jobs stay up. */
  period: { usual: 30, min: 1, max: 3650 },
  shipFactor: { usual: 2, min: 1, max: 100 },
  startingPurse: { usual: 8000, min: 0, max: 1_000_000_000 },
  dailyWork: { usual: 40, min: 0, max: 1_000_000 },
  trainingDays: { usual: 30, min: 1, max: 999 },
} as const;

export type HouseValue = keyof typeof HOUSE_VALUES;
export type Values = Record<HouseValue, number>;

const value = (name: HouseValue) => {
  const { usual, min, max } = HOUSE_VALUES[name];
  return v.optional(whole(min, max), usual);
};

export const ValuesSchema = v.object({
  debtUnit: value("debtUnit"),
  instalmentPercent: value("instalmentPercent"),
  billInstalments: value("billInstalments"),
  latePercent: value("latePercent"),
  period: value("period"),
  shipFactor: value("shipFactor"),
  startingPurse: value("startingPurse"),
  dailyWork: value("dailyWork"),
  trainingDays: value("trainingDays"),
});

export const USUAL_VALUES: Values = v.parse(ValuesSchema, {});
