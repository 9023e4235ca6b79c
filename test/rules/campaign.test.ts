import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { starterJob } from "../../src/rules/campaign/adventure.ts";
import { afterPayment, fallDue, firstDebt, nextInstalment } from "../../src/rules/campaign/debts.ts";
import { reactionShift, withStanding } from "../../src/rules/campaign/factions.ts";
import { errandTo, feeFor, isOnOffer, standingsAfter } from "../../src/rules/campaign/jobs.ts";
import { isDouble, ORACLE_ANSWERS, oracleAnswer, oracleExtras } from "../../src/rules/campaign/oracle.ts";
import { datedBack, newRecord } from "../../src/rules/campaign/records.ts";
import { draftStart, START_PARTS } from "../../src/rules/campaign/start.ts";
import { USUAL_VALUES } from "../../src/rules/campaign/values.ts";
import { lessLoneDie, loneDieOf } from "../../src/rules/characters/lone.ts";
import { USUAL_DAYS } from "../../src/rules/days/day.ts";
import { passDays } from "../../src/rules/days/passing.ts";
import { seededDice } from "../../src/rules/dice/seeded.ts";
import { DAY } from "../../src/rules/time/clock.ts";
import { settledAfter, startTimeline } from "../../src/rules/time/timeline.ts";
import { playYears } from "./balance.ts";
import { spacer } from "./days-support.ts";
import { english, forSeeds, italian } from "./galaxy-support.ts";

const LENDER = { id: "debt", creditor: "Bank", faction: "bank", reason: "" };
const DEBT = firstDebt(LENDER, 0, USUAL_VALUES, () => 3);

function draft(seed, rerolls = {}, tables = english) {
  const world = { charted: null, star: "", size: null, factions: [], today: 0, values: USUAL_VALUES, fuelRule: "size" };
  const sources = { tables, sizeOf: () => "medium", idOf: (name) => name, homeFaction: null };
  return draftStart({ seed, rerolls, parts: START_PARTS }, world, sources);
}

describe("a debt", () => {
  it("is 2d6 × 10,000 at first, with 5% due in 30 days", () => {
    expect(DEBT).toMatchObject({ owed: 60_000, instalment: 3000, due: 30 });
  });

  it("is paid whole, or grows by a tenth of the instalment", () => {
    expect(fallDue(DEBT, 3000, 30, USUAL_VALUES)).toMatchObject({ paid: 3000, debt: { owed: 57_000, due: 60 } });
    expect(fallDue(DEBT, 2999, 30, USUAL_VALUES)).toMatchObject({ paid: 0, debt: { owed: 60_300, missed: 1 } });
  });

  it("counts an early payment towards the next instalment only, and never asks for more than is owed", () => {
    expect([1000, 9000].map((credits) => nextInstalment(afterPayment(DEBT, credits)))).toEqual([2000, 0]);
    expect(nextInstalment(fallDue(afterPayment(DEBT, 9000), 0, 30, USUAL_VALUES).debt)).toBe(3000);
    expect(nextInstalment({ ...DEBT, owed: 5 })).toBe(5);
  });

  it("keeps its 30 days if it was made on a day that is then passed over", () => {
    expect(datedBack({ due: 130, dated: 100 }, 0)).toEqual({ due: 30, dated: 0 });
    expect(datedBack({ due: 130, dated: 5 }, 5)).toEqual({ due: 130, dated: 5 });
  });
});

describe("a faction", () => {
  it("stands from -3 to +3, and half of that, toward zero, shifts a reaction", () => {
    expect([-3, -2, -1, 0, 1, 2, 3].map((standing) => reactionShift({ standing }))).toEqual([-1, -1, 0, 0, 0, 1, 1]);
    expect([5, -5].map((by) => withStanding({ standing: 1 }, by).standing)).toEqual([3, -3]);
  });

  it("is moved by a job that ends", () => {
    const job = { faction: "ours", against: "theirs" };
    expect(Object.fromEntries(standingsAfter(job, "done"))).toEqual({ ours: 1, theirs: -1 });
    expect(Object.fromEntries(standingsAfter(job, "failed"))).toEqual({ ours: -1 });
  });
});

describe("a job", () => {
  it("pays the supplement's fee, multiplied if it needs the ship", () => {
    const values = { ...USUAL_VALUES, shipFactor: 10 };
    expect(["here", "away"].map((fits) => feeFor(500, { fits, barrels: 0 }, values))).toEqual([500, 5000]);
  });

  it("pays 5,000 and the fuel for both ways, if it is the starter adventure", () => {
    const { port, firstJob } = draft("starter");
    const { barrels } = errandTo("near", port, seededDice("way"));
    expect(barrels).toBeGreaterThan(0);
    expect(starterJob({ job: firstJob, patron: firstJob.patron }, port, seededDice("way")).fee).toBe(
      5000 + 2 * barrels * 200,
    );
  });

  it("is on its own port's board for 30 days", () => {
    const { board, port } = draft("board");
    const here = { subsector: port.at.charted.id, star: port.at.star.id };
    expect([0, 29, 30].map((day) => isOnOffer(board[0], here, day))).toEqual([true, true, false]);
    expect(isOnOffer(board[0], { ...here, star: "elsewhere" }, 0)).toBe(false);
  });
});

describe("a campaign's start", () => {
  it("has 3 to 5 factions, 2 to 4 jobs to real places, and a first job with a site", () => {
    forSeeds(25, (seed) => {
      const { factions, board, firstJob, port } = draft(seed);
      expect([3, 4, 5]).toContain(factions.length);
      expect([2, 3, 4]).toContain(board.length);
      expect(firstJob.site).not.toBeNull();
      for (const { place, title, patron, twist, fee, days } of [firstJob, ...board]) {
        expect(port.at.charted.chart.stars.map(({ id }) => id)).toContain(place.star);
        expect([title, patron.name, twist]).not.toContain("");
        expect([fee > 0, days >= 2]).toEqual([true, true]);
      }
    });
  });

  it("has the same numbers in both languages, and rerolls one part alone", () => {
    const numbers = ({ debt, board }) => [debt.owed, board.map(({ fee, days, place }) => [fee, days, place.star])];
    expect(numbers(draft("same", {}, italian))).toEqual(numbers(draft("same")));
    const [was, now] = [draft("same"), draft("same", { board: 1 })];
    expect(now.board).not.toEqual(was.board);
    expect({ ...now, board: was.board }).toEqual(was);
  });
});

describe("days in a campaign", () => {
  const bank = newRecord("factions", { id: "bank", name: "Bank", goal: "To own it all", next: 30 });
  const start = (purse) => ({
    people: [spacer({ id: "ada" }), spacer({ id: "bo" })],
    ships: [],
    serviceDays: 0,
    purses: { ada: 9000, bo: 9000, ship: purse },
    campaign: { values: USUAL_VALUES, purse: "ship", keeps: true, debts: [DEBT], factions: [bank], jobs: [] },
  });
  const activities = { ada: { kind: "train", subject: "Welding" }, bo: { kind: "work", subject: "" } };
  function pass(world, ...spans) {
    let line = startTimeline(0);
    for (const days of spans) {
      ({ world } = passDays(world, line, days * DAY, { ...USUAL_DAYS, activities }, (...name) =>
        seededDice(1, ...name),
      ));
      line = settledAfter(line, days * DAY);
    }
    return world;
  }

  it("take an instalment each 30 days, and a missed one costs standing", () => {
    const { campaign, purses } = pass(start(4000), 60);
    expect(purses.ship).toBe(1000);
    expect(campaign).toMatchObject({ debts: [{ owed: 57_300, missed: 1, due: 90 }], factions: [{ standing: -1 }] });
  });

  it("earn an ability in 30 days of training", () => {
    expect([29, 30].map((days) => pass(start(0), days).people[0].earned ?? [])).toEqual([[], ["Welding"]]);
  });

  it("come to the same, at once or in parts", () => {
    const spans = fc.array(fc.integer({ min: 1, max: 45 }), { minLength: 2, maxLength: 5 });
    fc.assert(
      fc.property(fc.nat(10_000), spans, (purse, parts) => {
        const whole = parts.reduce((total, days) => total + days);
        expect(pass(start(purse), ...parts)).toEqual(pass(start(purse), whole));
      }),
      { seed: 16, numRuns: 40 },
    );
  });
});

describe("the oracle", () => {
  // The width of each answer's range in the supplement's table.
  it.each([
    [3, [1, 3, 6, 15, 50, 25]],
    [2, [3, 7, 10, 10, 50, 20]],
    [1, [7, 10, 15, 12, 41, 15]],
    [0, [10, 30, 10, 10, 30, 10]],
    [-1, [15, 41, 10, 15, 12, 7]],
    [-2, [20, 50, 10, 10, 7, 3]],
    [-3, [25, 50, 15, 6, 3, 1]],
  ])("has the supplement's odds at a likelihood of %i", (likelihood, widths) => {
    const answers = Array.from({ length: 100 }, (_, index) => oracleAnswer(index + 1, likelihood));
    expect(answers).toEqual(ORACLE_ANSWERS.flatMap((answer, index) => Array(widths[index]).fill(answer)));
  });

  it("adds a complication to a but, a twist to doubles, and two for the last twist", () => {
    expect([11, 12, 99, 100].map(isDouble)).toEqual([true, false, true, true]);
    expect(oracleExtras(12, "no", english, () => 1)).toEqual({ complication: "", twists: [] });
    const both = oracleExtras(44, "noBut", english, () => 1);
    expect([both.complication === "", both.twists.length]).toEqual([false, 1]);
    const dice = [100];
    expect(new Set(oracleExtras(22, "no", english, () => dice.pop() ?? 1).twists).size).toBe(2);
  });
});

describe("a lone spacer", () => {
  it("takes a d4 off a save, which neither makes nor changes a 1 or a 20", () => {
    expect(lessLoneDie([1, 3, 12, 20], 4)).toEqual([1, 2, 8, 20]);
    expect(new Set(Array.from({ length: 60 }, (_, id) => loneDieOf(`strike ${id}`)))).toEqual(new Set([1, 2, 3, 4]));
  });
});

describe("the house values", () => {
  it("let a careful crew usually meet its instalments, and rarely clear the debt in three months", () => {
    const { missed, neverMissed, clearedEarly } = playYears(60);
    expect(missed).toBeLessThan(15);
    expect(neverMissed).toBeGreaterThan(65);
    expect(clearedEarly).toBeLessThan(20);
  }, 60_000);
});
