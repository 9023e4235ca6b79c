import { fallDue } from "../campaign/debts.ts";
import { stirs, withStanding } from "../campaign/factions.ts";
import type { Contract, Debt, Faction } from "../campaign/records.ts";
import type { Values } from "../campaign/values.ts";
import { whyUnable } from "../characters/conditions.ts";
import type { Day } from "./day.ts";
import type { NamedDice, TimedPerson, TimedWorld } from "./world.ts";

/** A day of the campaign: what is done in port, the instalments that fall due, and the factions' moves. */
export const ACTIVITIES = ["idle", "work", "patron", "listen", "train"] as const;

export interface Activity {
  kind: (typeof ACTIVITIES)[number];
  /** What is trained. */
  subject: string;
}

export interface TimedCampaign {
  values: Values;
  /** The id of the purse that pays the instalments, if the crew has one. */
  purse: string | null;
  /** That purse also pays the living expenses of those who cannot. */
  keeps: boolean;
  debts: Debt[];
  factions: Faction[];
  /** Those that are taken. */
  jobs: Contract[];
}

/** `about` is the id of the record, or of the person. */
export interface CampaignEvent {
  kind: "paid" | "missed" | "stirred" | "overdue" | "worked" | "patron" | "listened" | "trained";
  about: string;
  amount: number;
}

/** The supplement's one chance in six a week, as a chance for each day. */
const PATRON_DIE = 42;

/** Whoever is in no state to act spends the day idle. */
export function spendDay(
  person: TimedPerson,
  { kind, subject }: Activity,
  { purses, number, dice }: Pick<Day, "purses" | "number" | "dice">,
  values: Values,
): CampaignEvent[] {
  const about = person.id;
  if (!person.withCrew || whyUnable(new Set(Object.keys(person.conditions)))) return [];
  if (kind === "work") {
    purses[about] = (purses[about] ?? 0) + values.dailyWork;
    return [{ kind: "worked", about, amount: values.dailyWork }];
  }
  if (kind === "patron") return [{ kind, about, amount: Number(dice("patron", about, number)(PATRON_DIE) === 1) }];
  if (kind === "listen") return [{ kind: "listened", about, amount: 1 }];
  if (kind !== "train" || person.earned?.includes(subject)) return [];
  const days = 1 + (person.training?.subject === subject ? person.training.days : 0);
  const done = days >= values.trainingDays;
  person.training = done ? { subject: "", days: 0 } : { subject, days };
  if (done) person.earned = [...(person.earned ?? []), subject];
  return [{ kind: "trained", about, amount: Number(done) }];
}

/** At the midnight that begins `today`. The oldest debt is paid first. */
export function endCampaignDay(
  campaign: TimedCampaign,
  today: number,
  purses: TimedWorld["purses"],
  dice: NamedDice,
): CampaignEvent[] {
  const { values, purse, debts, factions, jobs } = campaign;
  const events: CampaignEvent[] = [];
  for (const [index, debt] of debts.entries()) {
    if (debt.owed === 0 || debt.due === null || debt.due > today) continue;
    const { paid, missed, ...next } = fallDue(debt, purse ? (purses[purse] ?? 0) : 0, today, values);
    debts[index] = next.debt;
    if (purse) purses[purse] = (purses[purse] ?? 0) - paid;
    if (paid + missed > 0) events.push({ kind: missed > 0 ? "missed" : "paid", about: debt.id, amount: paid + missed });
    const lender = factions.find(({ id }) => id === debt.faction);
    if (lender && missed > 0) factions[factions.indexOf(lender)] = withStanding(lender, -1);
  }
  for (const [index, faction] of factions.entries()) {
    if (faction.next === null || faction.next > today) continue;
    const moved = stirs(faction, dice("faction", faction.id, today));
    factions[index] = { ...faction, next: today + values.period, stirred: faction.stirred + Number(moved) };
    if (moved) events.push({ kind: "stirred", about: faction.id, amount: 1 });
  }
  for (const { id, deadline } of jobs)
    if (deadline === today - 1) events.push({ kind: "overdue", about: id, amount: 0 });
  return events;
}
