/** All that time can change, as plain data. */
import type { Pool, Pools } from "../characters/change.ts";
import { type Growth, scarRule, type ScarScores } from "../characters/scars.ts";
import type { LastUse, Maintenance } from "../cybernetics/maintenance.ts";
import type { Dice } from "../dice/seeded.ts";
import type { Charge } from "../inventory/artifacts.ts";
import type { Ship } from "../ships/ship.ts";
import type { Condition, Lifestyle } from "../terms.ts";
import type { Onset } from "../time/durations.ts";
import type { TimedCampaign } from "./campaign.ts";

export interface TimedImplant {
  id: string;
  name: string;
  maintenance: Maintenance;
  lastUse: LastUse;
  uses: Pool;
}

export interface TimedArtifact {
  id: string;
  name: string;
  charge: Charge;
  rechargeDays: number;
}

export interface OpenScar {
  id: string;
  name: string;
  row: number;
  /** What recovering from it did, once it has. */
  growth: Growth | null;
}

/** A character or a creature. */
export interface TimedPerson {
  id: string;
  name: string;
  /** Only characters have slots for fatigue. */
  character: boolean;
  /** A character who is not away: they eat, pay and sleep with the crew. */
  withCrew: boolean;
  /** In a fight, turns and not the clock end what lasts a round. */
  fighting: boolean;
  pools: Pools;
  scarScores: ScarScores;
  conditions: Partial<Record<Condition, Partial<Onset>>>;
  fatigue: number;
  rations: number;
  /** The first day that they lived through with the crew. */
  joinedOn: number | null;
  /** The days on which they ate by hand. */
  fedDays: number[];
  /** The days of rest with care that they have had in a row. */
  careDays: number;
  assistant: boolean;
  wage: number;
  lifestyle: Lifestyle | null;
  employer: string | null;
  /** They wear a sealed suit. */
  sealed: boolean;
  /** The ship that they are on when the crew is aboard. */
  ship: string | null;
  scars: OpenScar[];
  implants: TimedImplant[];
  artifacts: TimedArtifact[];
  /** What they are training and for how many days so far, and the abilities that training has earned them. */
  training?: { subject: string; days: number };
  earned?: string[];
}

export type Conditioned = Pick<TimedPerson, "id" | "conditions">;

export interface TimedWorld {
  people: TimedPerson[];
  ships: Ship[];
  /** The passing bonuses that are on the ships. */
  hulls?: Conditioned[];
  /** The credits of everyone who pays or is paid, by id. */
  purses: Record<string, number>;
  /** The days between an implant's services. 0 turns servicing off. */
  serviceDays: number;
  campaign?: TimedCampaign;
}

/** The dice for one named roll. The same name gives the same dice, so a preview shows what will happen. */
export type NamedDice = (...name: (string | number)[]) => Dice;

/** Something that befell a person. `about` is an item's name, and `item` its id. */
export interface TimeEvent {
  kind: "bledOut" | "poisonKilled" | "recovered" | "brokeDown" | "recharged" | "overload" | "treated" | "scarHealed";
  person: string;
  item?: string;
  about?: string;
  amount?: number;
  results?: number[];
}

export function hasCondition({ conditions }: Conditioned, condition: Condition): boolean {
  return conditions[condition] !== undefined;
}

export function endConditions({ conditions }: Conditioned, ended: readonly Condition[]): void {
  for (const condition of ended) Reflect.deleteProperty(conditions, condition);
}

/** Whether a scar that they have yet to recover from causes a condition. */
export function isScarredWith({ scars }: TimedPerson, condition: Condition): boolean {
  return scars.some(({ row, growth }) => !growth && scarRule(row).conditions?.includes(condition));
}
