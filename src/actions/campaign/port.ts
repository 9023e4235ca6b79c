import * as v from "valibot";
import { Refusal, requireReferee } from "../../common/refusal.ts";
import { between, DocumentIdSchema } from "../../common/schemas.ts";
import { requireHomeShip, shipOf } from "../../data/actors/fleet.ts";
import { activeCrew } from "../../data/actors/models.ts";
import { requireVehicle } from "../../data/actors/ships.ts";
import { itemModel, toInventoryItem } from "../../data/items/inventory.ts";
import type { Line } from "../../data/messages/report.ts";
import { MAX_FUEL } from "../../data/ship-fields.ts";
import { requireCredits } from "../../operations/permissions.ts";
import { keyed, recordSteps, today } from "../../operations/records.ts";
import { defineOperation } from "../../operations/requests.ts";
import { requireAsSeen, SeenSchema } from "../../operations/seen.ts";
import type { PlanStep } from "../../operations/steps.ts";
import { isPublicActor } from "../../operations/visibility.ts";
import { loadContentTexts } from "../../platform/content-language.ts";
import { packItems } from "../../platform/content.ts";
import { quietDie } from "../../platform/dice.ts";
import { loadAllTables } from "../../platform/tables.ts";
import { rollJob } from "../../rules/campaign/jobs.ts";
import { type Contract, type Debt, MAX_SUM } from "../../rules/campaign/records.ts";
import { yardRepair } from "../../rules/campaign/yard.ts";
import { ACTIVITIES } from "../../rules/days/campaign.ts";
import { MAX_DAYS, type Passing } from "../../rules/days/passing.ts";
import type { TimedWorld } from "../../rules/days/world.ts";
import { sum } from "../../rules/dice/formula.ts";
import { seededDice } from "../../rules/dice/seeded.ts";
import { fuelPrice } from "../../rules/ships/load.ts";
import type { Ship } from "../../rules/ships/ship.ts";
import { upTo } from "../../rules/sites/shapes.ts";
import type { Tables } from "../../rules/tables/table.ts";
import { text } from "../../rules/tables/texts.ts";
import { LIFESTYLES, MAX_NAME } from "../../rules/terms.ts";
import { DAY, HOUR } from "../../rules/time/clock.ts";
import { requireRoom } from "../inventory/slot-limit.ts";
import { creditLine, yardDebt } from "../ships/credit.ts";
import { countedLine } from "../tables/draws.ts";
import { type Booking, tally } from "../time/dues.ts";
import { daysPlan, type Preview, previewDays } from "../time/upkeep.ts";
import { countOf, foodOf } from "../time/world.ts";
import { fullLines, receiveStep } from "../trade/receive.ts";
import { barrelPrice } from "../trade/refuel.ts";
import { currentPort, titlesInUse } from "./boards.ts";
import { rumourLine } from "./log.ts";

/** Time in port: what is bought there, and what each spacer does. Its days pass by the one procedure. */
export const StaySchema = v.object({
  /** The time that the referee saw, so that the days pass once however many press. */
  at: v.number(),
  days: between(1, MAX_DAYS),
  lifestyle: v.nullable(v.picklist(LIFESTYLES)),
  care: v.boolean(),
  repairs: v.boolean(),
  credit: v.boolean(),
  fuel: between(0, MAX_FUEL),
  restock: v.boolean(),
  activities: v.record(v.string(), v.object({ kind: v.picklist(ACTIVITIES), subject: text(MAX_NAME) })),
  seed: DocumentIdSchema,
  seen: SeenSchema,
});
export type Stay = v.InferOutput<typeof StaySchema>;

/** What a port sells and tells, which is read once so that a preview need not wait. */
export interface PortSources {
  tables: Tables;
  rations: Item.Implementation | undefined;
}

export async function portSources(): Promise<PortSources> {
  const [tables, equipment] = await Promise.all([loadAllTables(), packItems("equipment"), loadContentTexts()]);
  return { tables, rations: equipment.find((item) => toInventoryItem(item).key === "rations") };
}

interface Purchases {
  steps: PlanStep[];
  bookings: Booking[];
  lines: Line[];
  repaired: Ship | null;
  debt: Debt | null;
}

/** House: each spacer who has room is brought up to one bundle of rations. */
function restocking(rations: Item.Implementation): { steps: PlanStep[]; count: number; cost: number } {
  const { bundle = 1, cost = 0 } = itemModel(rations) ?? {};
  const steps: PlanStep[] = [];
  let count = 0;
  for (const actor of activeCrew()) {
    const quantity = bundle - countOf(foodOf(actor));
    try {
      const step = quantity > 0 && receiveStep(actor, rations, { id: foundry.utils.randomID(), quantity });
      if (!step || fullLines(actor, step).length > 0) continue;
      steps.push(step);
      count += quantity;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return { steps, count, cost: Math.ceil((count * (cost ?? 0)) / bundle) };
}

function purchasesFor(stay: Stay, { rations }: PortSources): Purchases {
  const bought: Purchases = { steps: [], bookings: [], lines: [], repaired: null, debt: null };
  if (!stay.repairs && stay.fuel === 0 && !stay.restock) return bought;
  const ship = requireHomeShip();
  const buy = (cost: number, line: Line): void => {
    bought.bookings.push({ credits: -cost, line });
    bought.lines.push({ key: "Port.Cost", words: { cost }, parts: [line] });
  };
  const yard = stay.repairs ? yardRepair(shipOf(ship), seededDice(stay.seed, "yard")) : null;
  if (yard && yard.count > 0) {
    if (yard.hours * HOUR > stay.days * DAY)
      throw new Refusal("YardNeedsDays", { days: Math.ceil((yard.hours * HOUR) / DAY) });
    bought.repaired = yard.ship;
    buy(yard.cost, { key: "Port.Repairs", words: { count: yard.count } });
  }
  if (stay.fuel > 0) {
    const fuel = Math.min(MAX_FUEL, requireVehicle(ship).fuel + stay.fuel);
    requireRoom(ship, { ship: { fuel } });
    bought.steps.push({ do: "actor", actor: ship.uuid, set: { fuel } });
    buy(fuelPrice(stay.fuel, true, barrelPrice(ship)), { key: "Ship.Barrels", words: { amount: stay.fuel } });
  }
  const food = stay.restock && rations && restocking(rations);
  if (food && food.count > 0) {
    bought.steps.push(...food.steps);
    buy(food.cost, countedLine(rations.name, food.count));
  }
  const total = -sum(bought.bookings.map(({ credits }) => credits));
  if (!stay.credit || total === 0) {
    requireCredits(ship, total);
    return bought;
  }
  const debt = yardDebt(stay.seed, total);
  return { ...bought, debt, bookings: [], lines: [...bought.lines, creditLine(debt)] };
}

function afterBuying(world: TimedWorld, { bookings, repaired, debt }: Purchases): TimedWorld {
  const { campaign, purses } = world;
  const spent = campaign?.purse
    ? { [campaign.purse]: (purses[campaign.purse] ?? 0) + sum(bookings.map(({ credits }) => credits)) }
    : {};
  return {
    ...world,
    purses: { ...purses, ...spent },
    ships: world.ships.map((ship) => (ship.id === repaired?.id ? repaired : ship)),
    ...(campaign && debt && { campaign: { ...campaign, debts: [...campaign.debts, debt] } }),
  };
}

/** House: listening brings a rumour for each week that is begun, and at most this many. */
const MAX_RUMOURS = 3;

function activityLines({ activities, seed }: Stay, passing: Passing, tables: Tables): Line[] {
  const used = new Set<string>();
  return passing.world.people
    .filter(({ id }) => isPublicActor(id))
    .flatMap(({ id, name, training }): Line[] => {
      const [worked, sought, listened, trained] = (["worked", "patron", "listened", "trained"] as const).map((kind) =>
        tally(passing, kind, id),
      );
      const subject = activities[id]?.subject ?? "";
      if (worked?.count) return [{ key: "Port.Worked", words: { name, credits: worked.amount } }];
      if (sought?.count) return [{ key: sought.amount > 0 ? "Port.Patron" : "Port.NoPatron", words: { name } }];
      if (trained?.count)
        return [
          {
            key: trained.amount > 0 ? "Port.Earned" : "Port.Trained",
            words: { name, subject, days: training?.days ?? 0 },
          },
        ];
      const dice = seededDice(seed, "rumours", id);
      return upTo(Math.min(MAX_RUMOURS, Math.ceil((listened?.count ?? 0) / 7))).map(() => ({
        ...rumourLine(tables, dice, used),
        tone: "quote",
      }));
    });
}

/** What a stay would do, as the world stands. It writes nothing. */
export function previewStay(stay: Stay, sources: PortSources): Preview & { purchases: Purchases } {
  const { at, days, care, seed, lifestyle, activities } = stay;
  const purchases = purchasesFor(stay, sources);
  const upkeep = {
    at,
    endDay: false,
    seconds: days * DAY,
    place: "port" as const,
    rations: true,
    charges: true,
    sleep: true,
    care,
    seed,
  };
  const preview = previewDays(upkeep, {
    terms: { lifestyle, activities },
    prepare: (world) => afterBuying(world, purchases),
  });
  // What was bought comes before what the days then did with its debt.
  const lines = [
    ...preview.lines.toSpliced(1, 0, ...purchases.lines),
    ...activityLines(stay, preview.passing, sources.tables),
  ];
  return { ...preview, purchases, lines, title: { key: "Port.Stayed", words: { days } } };
}

/** House: a patron who is sought out has one job, at twice the usual fee. */
function patronJobs(passing: Passing, tables: Tables): Contract[] {
  const finders = passing.world.people.filter(({ id }) => tally(passing, "patron", id).amount > 0);
  const [port, used] = [{ ...currentPort(), today: today() + passing.days }, titlesInUse()];
  return finders
    .map(() => rollJob({ id: foundry.utils.randomID() }, port, tables, quietDie, used))
    .map((job) => ({ ...job, fee: Math.min(MAX_SUM, 2 * job.fee) }));
}

export const requestStay = defineOperation({
  name: "portStay",
  logs: 12,
  schema: StaySchema,
  once: "state",
  incidental: ["seed", "seen"],
  rights: (_request, user) => requireReferee(user),
  async run(stay, _subject, asker) {
    if (stay.at !== game.time.worldTime) return undefined;
    const sources = await portSources();
    const { purchases, ...preview } = previewStay(stay, sources);
    requireAsSeen(stay.seen, preview.lines);
    const bought = [...purchases.steps, ...recordSteps({ jobs: keyed(patronJobs(preview.passing, sources.tables)) })];
    return daysPlan(preview, asker, { bought, bookings: purchases.bookings });
  },
});
