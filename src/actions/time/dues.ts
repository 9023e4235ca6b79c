import * as v from "valibot";
import { homeShipActor } from "../../data/actors/fleet.ts";
import { requireVehicle } from "../../data/actors/ships.ts";
import type { Line } from "../../data/messages/report.ts";
import { changedRecords, crewRecord, houseValues, recordsOf, recordSteps } from "../../operations/records.ts";
import { defineStep, type PlanStep, trusted } from "../../operations/steps.ts";
import { quietDie } from "../../platform/dice.ts";
import { loadAllTables } from "../../platform/tables.ts";
import { datedBack } from "../../rules/campaign/records.ts";
import type { CampaignEvent } from "../../rules/days/campaign.ts";
import type { Passing } from "../../rules/days/passing.ts";
import type { TimedWorld } from "../../rules/days/world.ts";
import { sum } from "../../rules/dice/formula.ts";
import { drawFitting } from "../../rules/tables/fitting.ts";
import { happeningOf } from "../../rules/tables/happenings.ts";
import { happeningStep } from "../tables/happenings.ts";

/** The campaign's share of days that pass: what they read of it, what they write, and how that is told. */
/** The world, with its campaign and the purse that pays its debts. */
export function withCampaign(world: TimedWorld): TimedWorld {
  const ship = homeShipActor();
  const campaign = {
    values: houseValues(),
    purse: ship?.uuid ?? null,
    keeps: crewRecord().name !== "",
    debts: recordsOf("debts", ({ owed }) => owed !== 0),
    factions: recordsOf("factions"),
    jobs: recordsOf("jobs", ({ state }) => state === "taken"),
  };
  return {
    ...world,
    campaign,
    purses: { ...world.purses, ...(ship && { [ship.uuid]: requireVehicle(ship).credits }) },
  };
}

export function campaignSteps({ campaign: before }: TimedWorld, { world: { campaign: after } }: Passing): PlanStep[] {
  if (!before || !after) return [];
  return recordSteps({
    debts: changedRecords(before.debts, after.debts),
    factions: changedRecords(before.factions, after.factions),
  });
}

/** For when the open days are passed over, and it is `today` again. */
export function datingBackSteps(today: number): PlanStep[] {
  const back = (kind: "debts" | "jobs" | "factions") => {
    const ahead = recordsOf(kind, ({ dated }) => typeof dated === "number" && dated > today);
    return changedRecords(
      ahead,
      ahead.map((record) => datedBack(record, today)),
    );
  };
  const boards = recordsOf("boards");
  const reposted = boards.map((board) => ({ ...board, days: board.days.map((day) => Math.min(day, today)) }));
  return recordSteps({
    debts: back("debts"),
    jobs: back("jobs"),
    factions: back("factions"),
    boards: changedRecords(boards, reposted),
  });
}

/** How many events of a kind there were about something, and what they add up to. */
export function tally(
  { campaignEvents }: Passing,
  kind: CampaignEvent["kind"],
  about: string,
): { count: number; amount: number } {
  const events = campaignEvents.filter((event) => event.kind === kind && event.about === about);
  return { count: events.length, amount: sum(events.map(({ amount }) => amount)) };
}

/** A part of what a purse gains or loses, for the ledger. */
export interface Booking {
  credits: number;
  line: Line;
}

export const BookingSchema = v.object({ ship: v.string(), itemised: v.array(trusted<Booking>()) });

/** It writes nothing. It tells the ledger the reasons for what a plan does to a purse. */
export const bookingStep = defineStep("booking", BookingSchema, {
  touches: () => [],
  write: async () => undefined,
  undo: async () => undefined,
});

export function instalmentsIn(passing: Passing): Booking[] {
  return (passing.world.campaign?.debts ?? []).flatMap(({ id, creditor }) => {
    const { amount } = tally(passing, "paid", id);
    return amount > 0 ? { credits: -amount, line: { key: "Debt.Instalment", words: { creditor } } } : [];
  });
}

export function dueLines(passing: Passing): Line[] {
  const { debts = [], jobs = [] } = passing.world.campaign ?? {};
  const owing = debts.flatMap(({ id, creditor, owed }): Line[] => {
    const [paid, missed] = [tally(passing, "paid", id), tally(passing, "missed", id)];
    return [
      ...(missed.count > 0
        ? [{ key: "Debt.Missed", words: { creditor, count: missed.count, owed }, tone: "fail" as const }]
        : []),
      ...(paid.count > 0
        ? [{ key: owed > 0 ? "Debt.Paid" : "Debt.Cleared", words: { creditor, credits: paid.amount, owed } }]
        : []),
    ];
  });
  const late = jobs.filter(({ id }) => tally(passing, "overdue", id).count > 0);
  return [...owing, ...late.map(({ title }): Line => ({ key: "Job.Lapsed", words: { title }, tone: "fail" }))];
}

/** For the referee: the factions that have moved. */
export function stirringLines(passing: Passing): Line[] {
  const moved = passing.world.campaign?.factions.filter(({ id }) => tally(passing, "stirred", id).count > 0) ?? [];
  return moved.map(({ name }) => ({ key: "Faction.Stirs", words: { name }, offer: "news" }));
}

/** What each creditor who went unpaid does about it, as a card for the referee. */
export async function complicationSteps(passing: Passing): Promise<PlanStep[]> {
  const unpaid = passing.world.campaign?.debts.filter(({ id }) => tally(passing, "missed", id).count > 0) ?? [];
  if (unpaid.length === 0) return [];
  const [tables, used] = [await loadAllTables(["debt-complications"]), new Set<string>()];
  const cards = unpaid.map(async ({ creditor }) => {
    const happening = happeningOf(drawFitting(tables("debt-complications"), quietDie, [], used), quietDie);
    return happeningStep({ key: "Debt.Complication", words: { creditor } }, happening);
  });
  return Promise.all(cards);
}
