import * as v from "valibot";
import { nameOf } from "../../common/lookup.ts";
import { showingRefusals } from "../../common/refusal.ts";
import { vehicleOf } from "../../data/actors/models.ts";
import { allShips, requireVehicle } from "../../data/actors/ships.ts";
import type { Line } from "../../data/messages/report.ts";
import type { Planned, RunPlan } from "../../operations/operation.ts";
import { runPlan } from "../../operations/plans.ts";
import { logRecord, type RecordChanges, recordOf, recordSteps } from "../../operations/records.ts";
import { AnyStep, type Plan, type PlanStep, trusted } from "../../operations/steps.ts";
import { isHiddenFoe } from "../../operations/visibility.ts";
import { loadContentTexts } from "../../platform/content-language.ts";
import { sum } from "../../rules/dice/formula.ts";
import { isFoe } from "../combat/sides.ts";
import { type Booking, BookingSchema } from "../time/dues.ts";
import { isLedgerStep, ledgerEntries, type LedgerEntry, ledgerRows, ledgerStep, nextNumber } from "../trade/ledger.ts";
import { portChanges } from "./boards.ts";
import { deliveryPlan, dueDeliveries } from "./jobs.ts";
import { joiningSteps } from "./joining.ts";

/** What writes itself in a campaign: the log, the ledger, and all that follows from where and when the crew is. */
const Posted = v.object({
  _id: v.string(),
  type: v.literal("report"),
  whisper: v.optional(v.array(v.string()), []),
  system: v.object({ title: trusted<Line>(), lines: v.array(trusted<Line>()) }),
});
const Payment = v.object({ do: v.literal("actor"), actor: v.string(), credits: v.number() });

const Moving = v.object({ do: v.literal("clock"), to: v.number() });

/** These are logged only if something happened meanwhile. */
const DAYS = ["upkeep", "passDays"];

type Card = v.InferOutput<typeof Posted>;

function firstCard(steps: readonly AnyStep[]): Card | undefined {
  const data = steps.flatMap((step): unknown[] => (step.do === "cards" && Array.isArray(step.data) ? step.data : []));
  return data.flatMap((each) => (v.is(Posted, each) ? v.parse(Posted, each) : []))[0];
}

/** What each person ate and paid would bury what happened. */
const ROUTINE = /^(Report\.Parts|Rest\.|Upkeep\.)/;

function toldIn({ system }: Card, most: number): Line[] {
  return system.lines
    .filter(({ key, detail, tone, offer }) => !detail && !offer && tone !== "stat" && !ROUTINE.test(key))
    .slice(0, most);
}

function logOf(card: Card, most: number, at?: number): RecordChanges {
  return logRecord(card._id, [card.system.title, ...toldIn(card, most)], { secret: card.whisper.length > 0, at });
}

const crewPurses = (): Actor.Implementation[] => allShips().filter((ship) => vehicleOf(ship)?.ours && !ship.isToken);

function entriesFor(
  bookings: readonly (Booking & { ship: Actor.Implementation })[],
  by: string,
  card: string,
  at = game.time.worldTime,
): LedgerEntry[] {
  return bookings
    .filter(({ credits }) => credits !== 0)
    .map(({ ship, credits, line }, index) => ({
      id: foundry.utils.randomID(),
      number: nextNumber() + index,
      at,
      by,
      card,
      undone: false,
      ship: ship.uuid,
      shipName: nameOf(ship),
      credits,
      line,
    }));
}

/** What a plan does to the crew's purses, by the reasons that it gives, and then by its card's title. */
function bookingsIn(steps: readonly AnyStep[], card: Card | undefined): (Booking & { ship: Actor.Implementation })[] {
  return crewPurses().flatMap((ship) => {
    const moved = sum(steps.map((step) => (v.is(Payment, step) && step.actor === ship.uuid ? step.credits : 0)));
    const itemised = steps.flatMap((step) =>
      step.do === "booking" && v.is(BookingSchema, step) && step.ship === ship.uuid ? step.itemised : [],
    );
    const line = card?.whisper.length === 0 ? card.system.title : { key: "Ledger.Other" };
    return [...itemised, { credits: moved - sum(itemised.map(({ credits }) => credits)), line }].map((each) => ({
      ...each,
      ship,
    }));
  });
}

/** Undo strikes out what its card wrote, and writes nothing of its own. */
async function chronicleSteps({ name, logs, request, user, plan }: Planned): Promise<PlanStep[]> {
  const [steps, undone] = [
    plan.flat(),
    name === "undo" && v.is(v.object({ card: v.string() }), request) && request.card,
  ];
  const card = firstCard(steps);
  // What takes time is dated by its end.
  const at = steps.flatMap((step) => (v.is(Moving, step) ? step.to : [])).at(-1);
  const eventful = card && logs !== undefined && (!DAYS.includes(name) || toldIn(card, logs).length > 0);
  const bookings = steps.some(isLedgerStep) ? [] : bookingsIn(steps, card).filter(({ credits }) => credits !== 0);
  const struck = undone ? ledgerEntries().filter((entry) => entry.card === undone && !entry.undone) : [];
  const entries =
    struck.length > 0
      ? struck.map((entry) => ({ ...entry, undone: true }))
      : entriesFor(bookings, user.name, card?._id ?? "", at);
  const log = undone
    ? recordOf("log", undone)
      ? { log: { [undone]: null } }
      : {}
    : eventful
      ? logOf(card, logs, at)
      : {};
  return [...recordSteps(log), ...(entries.length > 0 ? [await ledgerStep(entries)] : [])];
}

/** Runs an operation's plan with its lines of the log and the ledger, so that neither lands without the other. */
export async function chronicled(planned: Planned, run: RunPlan): Promise<void> {
  const [{ plan, logs }, steps] = [planned, await chronicleSteps(planned)];
  const carded = plan.findIndex((stage) => stage.some((step) => step.do === "cards"));
  const at =
    carded >= 0
      ? carded
      : plan.findLastIndex((stage) => stage.some((step) => step.do === "update" || step.do === "actor"));
  await run(
    steps.length === 0 ? plan : at < 0 ? [...plan, steps] : plan.with(at, [...steps, ...(plan[at] ?? [])]),
    logs === undefined ? undefined : () => showingRefusals(followCrew),
  );
}

const runOwn = (plan: Plan, logs?: number): Promise<void> =>
  chronicled({ name: "", logs, request: null, user: game.user, plan }, (stages, afterwards) =>
    runPlan(stages, undefined, afterwards),
  );

/** A purse that was typed over, or changed while no referee was there, gets an entry for the difference. */
async function balanceLedger(): Promise<void> {
  const rows = [...ledgerRows(), ...ledgerEntries()];
  const gaps = crewPurses().map((ship) => {
    const own = rows.filter((row) => row.ship === ship.uuid);
    const credits = requireVehicle(ship).credits - sum(own.map((row) => (row.undone ? 0 : row.credits)));
    return { ship, credits, line: { key: own.some((row) => "line" in row) ? "Ledger.ByHand" : "Ledger.Opening" } };
  });
  const entries = entriesFor(gaps, "", "");
  if (entries.length > 0) await runPlan([[await ledgerStep(entries)]]);
}

/** Inside the referee's queue. It goes by what is stored, so running it again changes nothing. */
export async function followCrew(): Promise<void> {
  await loadContentTexts();
  await balanceLedger();
  await runPlan([recordSteps(await portChanges())]);
  const [delivery] = dueDeliveries();
  if (delivery) await runOwn(deliveryPlan(delivery), 0);
}

const isDeath = (id: string): boolean => id.startsWith("death");

/** A death goes into the log and, in solo play, so does every report. */
export async function logCard(message: ChatMessage.Implementation): Promise<void> {
  const [card, solo] = [
    v.safeParse(Posted, message.toObject()),
    game.users.players.length === 0 || game.settings.get("plerion", "loneSpacer"),
  ];
  if (!card.success || !game.messages.has(card.output._id) || recordOf("log", card.output._id)) return;
  if (isDeath(card.output._id)) await runPlan([recordSteps(logOf(card.output, 0))]);
  else if (solo) await runPlan([recordSteps(logOf(card.output, 6))]);
}

export async function logFight(combat: Combat.Implementation): Promise<void> {
  const seen = combat.combatants.filter((each) => isFoe(each) && !each.hidden && !isHiddenFoe(each.actor));
  const names = [...new Set(seen.map(({ name = "" }) => name.replace(/[ (]+[\d.]+\)?$/, "")))].slice(0, 6).join(", ");
  const line = { key: names ? "Log.Fought" : "Log.FoughtUnseen", words: { names, rounds: combat.round } };
  if (combat.round > 0) await runPlan([recordSteps(logRecord(combat.id ?? "", [line]))]);
}

export async function welcomeAboard(actors: readonly Actor.Implementation[]): Promise<void> {
  await runPlan([[], await joiningSteps(actors)]);
}
