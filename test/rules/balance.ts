/** A plain crew's year on the real rules. docs/campaign.md describes the method, and `npm run bench` prints the result. */
import { afterPayment } from "../../src/rules/campaign/debts.ts";
import { rollBoard } from "../../src/rules/campaign/jobs.ts";
import { draftStart, START_PARTS } from "../../src/rules/campaign/start.ts";
import { USUAL_VALUES } from "../../src/rules/campaign/values.ts";
import { USUAL_DAYS } from "../../src/rules/days/day.ts";
import { passDays } from "../../src/rules/days/passing.ts";
import { seededDice } from "../../src/rules/dice/seeded.ts";
import { starIn } from "../../src/rules/galaxy/model.ts";
import { pathsFrom } from "../../src/rules/galaxy/paths.ts";
import { voyageAlong } from "../../src/rules/galaxy/travel.ts";
import { BARREL_PRICE } from "../../src/rules/ships/load.ts";
import { DAY } from "../../src/rules/time/clock.ts";
import { settledAfter, startTimeline } from "../../src/rules/time/timeline.ts";
import { spacer } from "./days-support.ts";
import { english } from "./galaxy-support.ts";

const MONTH_OF_LIVING = 1200;
const SIZES = { courier: "small", fighter: "small", trader: "medium", explorer: "medium", freighter: "large" };

/** `shared` is the part of each fee, less its fuel, that the spacers keep. Gives the instalments that fell due, those that were missed, and the day on which the debt was cleared. */
export function playYear(seed: string, values = USUAL_VALUES, shared = 0.5) {
  const begun = { charted: null, star: "", size: null, factions: [], today: 0, values, fuelRule: "size" };
  const sources = { tables: english, sizeOf: (key) => SIZES[key], idOf: (name) => name, homeFaction: null };
  const { port, debt, board, firstJob } = draftStart({ seed, rerolls: {}, parts: START_PARTS }, begun, sources);
  const [dice, { charted }] = [seededDice(seed, "year"), port.at];
  const people = [0, 1, 2, 3].map((index) => spacer({ id: `p${index}` }));
  const purses = Object.fromEntries(people.map(({ id }) => [id, 100 * (dice(6) + dice(6) + dice(6))]));
  const campaign = { values, purse: "ship", keeps: true, debts: [debt], factions: [], jobs: [] };
  let world = { people, ships: [], purses: { ...purses, ship: values.startingPurse }, serviceDays: 0, campaign };
  let [line, star] = [startTimeline(0), port.at.star];
  const boards = new Map([[star.id, { until: values.period, jobs: [firstJob, ...board] }]]);
  const year = { due: 0, missed: 0, cleared: Infinity };

  const pass = (days: number, kind = "idle") => {
    const activities = Object.fromEntries(people.map(({ id }) => [id, { kind, subject: "" }]));
    const passing = passDays(world, line, days * DAY, { ...USUAL_DAYS, activities }, (...name) =>
      seededDice(seed, ...name),
    );
    [world, line] = [passing.world, settledAfter(line, days * DAY)];
    year.due += passing.campaignEvents.filter((event) => ["paid", "missed"].includes(event.kind)).length;
    year.missed += passing.campaignEvents.filter((event) => event.kind === "missed").length;
  };
  const fuelTo = (id: string) => {
    const { legs } = pathsFrom(charted.chart, star.id, "none").get(id);
    return legs.reduce((cost, leg) => cost + voyageAlong(leg, port.size, "size").barrels * BARREL_PRICE, 0);
  };

  while (line.settledDays < 360) {
    const today = line.settledDays;
    if (!(boards.get(star.id)?.until > today)) {
      const jobs = rollBoard(() => "job", { ...port, at: { charted, star }, today }, english, dice);
      boards.set(star.id, { until: today + values.period, jobs });
    }
    const { jobs } = boards.get(star.id);
    const gain = (job) => job.fee - fuelTo(job.place.star);
    // A careful crew tops the purse up from its own pockets when the next instalment is in doubt.
    for (const { id } of people) {
      const lent = Math.max(0, Math.min(world.purses[id] - MONTH_OF_LIVING, debt.instalment - world.purses.ship));
      [world.purses[id], world.purses.ship] = [world.purses[id] - lent, world.purses.ship + lent];
    }
    const [job] = jobs.filter((each) => fuelTo(each.place.star) <= world.purses.ship).sort((a, b) => gain(b) - gain(a));
    if (job) {
      jobs.splice(jobs.indexOf(job), 1);
      const fuel = fuelTo(job.place.star);
      world.purses.ship -= fuel;
      star = starIn(charted.chart, job.place.star);
      pass(job.days);
      const fee = dice(4) > 1 ? job.fee : 0;
      const share = Math.floor((Math.max(0, fee - fuel) * shared) / people.length);
      for (const { id } of people) world.purses[id] += share;
      world.purses.ship += fee - share * people.length;
      if (job.site || job.foes.length > 0) pass(7);
    } else pass(7, "work");

    // They pay the debt off as soon as the purse holds it.
    const [owing] = world.campaign.debts;
    if (owing.owed > 0 && world.purses.ship >= owing.owed) {
      world.purses.ship -= owing.owed;
      world.campaign.debts = [afterPayment(owing, owing.owed)];
    }
    if (world.campaign.debts[0].owed === 0) return { ...year, cleared: line.settledDays };
  }
  return year;
}

export function playYears(crews: number, values = USUAL_VALUES, shared?: number) {
  const years = Array.from({ length: crews }, (_, index) => playYear(`crew ${index}`, values, shared));
  const percent = (part: number, whole: number) => (100 * part) / whole;
  const total = (key: "due" | "missed") => years.reduce((sum, year) => sum + year[key], 0);
  return {
    missed: percent(total("missed"), total("due")),
    neverMissed: percent(years.filter(({ missed }) => missed === 0).length, crews),
    clearedEarly: percent(years.filter(({ cleared }) => cleared <= 90).length, crews),
    clearedInAYear: percent(years.filter(({ cleared }) => cleared < Infinity).length, crews),
  };
}
