/** Two referees, one of them in two tabs, and two players do random things at once, over bad connections. docs/architecture.md has the rules. */
import { seededDice } from "../../src/rules/dice/seeded.ts";
import { type Amounts, type Entry, plus, unexplained } from "./soak/books.ts";
import {
  type Chance,
  DAILY,
  DRONE,
  HOLDERS,
  type Move,
  movesFor,
  stay,
  type User,
  USERS,
  WARRIOR,
} from "./soak/moves.ts";
import { threeStars } from "./support/galaxy.ts";
import type { Seat } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import { usingVariant } from "./support/variant.ts";
import { DAY, KARS, MARA, NOKTI } from "./support/world.ts";

const ACTIONS = Number(process.env.SOAK_ACTIONS ?? 90);
const SEED = process.env.SOAK_SEED ?? "plerion";
/** Each user's share of a round, after which the books must balance. */
const TURNS = 6;
const ROUNDS = ACTIONS / (TURNS * USERS.length);
/** Timing decides which requests are refused or cut off, so play goes on a little until each of these has been done. */
const NEEDED = ["pay", "handOver", "trade", "attack", "step", "rename", "repay", "collect", "stay"];
const SPARE_ROUNDS = 6;
const LATENCY = { gm: 10, gm2: 30, player1: 20, player2: 60 };
/** Enough that no Undo meets a maximum. The drone is frail, so that its hits reach STR and call for saves. */
const HURT = { [MARA]: [400, 12], [NOKTI]: [400, 9], [WARRIOR]: [400, 12], [DRONE]: [3, 200] };
const ROUNDS_OF_CHAT = 4;
/** A cut just after a write to an item or an actor leaves a change half made, so those come most often. */
const CUTS = [["Item"], ["Actor"], ["Item", "Actor"], ["User", "ChatMessage", "ActiveEffect", "JournalEntryPage"]];
/** The writes that a module may refuse. */
const VETOES = ["preUpdateActor", "preCreateItem", "preDeleteItem", "preUpdateItem", "preUpdateJournalEntryPage"];
/** What a calendar does between rounds, in days: slips that it corrects, and moves that stay. */
const CALENDAR = [[1826, -1826], [-3, 3], [2], [-2], [40, -41]];

test.use({
  // A long run may share its machine, and the test has a limit of its own.
  actionTimeout: 0,
  tableOptions: ({ generation: _generation }, use) => usingVariant({ entry: "test/browser/soak/client.ts" }, use),
});

/** Upkeep follows from the days that were paid, and a new month's stock from nothing. */
function comparable(accounts: Amounts, other: Amounts, rested: readonly string[]): Amounts {
  const { "days paid": days = 0, ...rest } = accounts;
  const counts = (key: string): boolean =>
    (!key.startsWith("stock") || key in other) && !rested.some((name) => key === `HP of ${name}`);
  return Object.fromEntries(Object.entries(plus(rest, DAILY, -days)).filter(([key]) => counts(key)));
}

test(`${ACTIONS} random actions lose nothing and do nothing twice (seed "${SEED}")`, async ({ table }) => {
  test.setTimeout(90_000 + ACTIONS * 5000);
  const roll = seededDice(SEED);
  const chance: Chance = { die: (faces) => roll(faces), pick: (list) => list[roll(list.length) - 1] };
  const gm = await table.join("gm", { latency: LATENCY.gm });
  const cast = { subsector: await threeStars(gm), holders: HOLDERS, victims: Object.keys(HURT), assistant: KARS };
  await gm.run((given) => soak.setUp(given), cast);
  const seats = [gm];
  for (const user of USERS.slice(1)) seats.push(await table.join(user, { latency: LATENCY[user] }));
  const tally: Amounts = {};
  const count = (key: string) => (tally[key] = (tally[key] ?? 0) + 1);
  let serial = 0;

  /** A stay is stale once the clock has moved, so in a round with one, every referee's tab begins by asking for it. */
  function choose(
    user: User,
    known: Amounts,
    earlier: readonly Move[],
    inPort: boolean,
  ): Move & { times: number; veto: string | null } {
    const id = `soak${String(++serial).padStart(12, "0")}`;
    const moves = movesFor(user, id, known, earlier, chance);
    const move =
      inPort && earlier.length === 0 && user.startsWith("gm")
        ? stay(id, known, chance.die(3))
        : chance.pick(moves.flatMap(([weight, make]) => Array.from({ length: weight }, () => make)))();
    const veto = user.startsWith("gm") && chance.die(4) === 1 ? chance.pick(VETOES) : null;
    return { ...move, veto, times: move.repeatable && chance.die(5) === 1 ? 2 : 1 };
  }

  /** One user's round. `cut` says from which turn they may lose the connection, and after which writes. */
  async function play(
    seat: Seat,
    moves: ReturnType<typeof choose>[],
    cut: { turn: number; writes: number; of: string[] } | null,
  ) {
    const played = [];
    let armed = cut !== null;
    for (const [turn, move] of moves.entries()) {
      if (cut?.turn === turn) await seat.run(({ writes, of }) => soak.cutAfter(writes, of), cut);
      if (move.veto) await seat.run((hook) => soak.vetoOnce(hook), move.veto);
      const press = (times: number) => seat.run((given) => soak.press(...given), [move.action, times]);
      const { answers, lost } = await press(move.times);
      played.push({ ...move, answers });
      if (!lost && !(armed && turn === moves.length - 1)) continue;
      await seat.reloadMidway();
      count("reloads");
      armed = false;
      if (!move.action.id || !answers.includes("unknown")) continue;
      answers.push(...(await press(1)).answers);
      count("retries");
    }
    return played;
  }

  for (
    let round = 0;
    round < ROUNDS || (round < ROUNDS + SPARE_ROUNDS && !NEEDED.every((kind) => tally[`${kind} done`]));
    round++
  ) {
    await gm.run(([hurt, clear]) => soak.tidy(hurt, clear), [HURT, round % ROUNDS_OF_CHAT === 0]);
    await table.settle();
    const unmoved = await gm.run(() => soak.accounts());
    const days = CALENDAR[round % CALENDAR.length];
    for (const each of days) {
      await seats[1].run((seconds) => game.time.advance(seconds), each * DAY);
      await table.settle();
    }
    const before = await gm.run(() => soak.accounts());
    const moved = { clock: days.reduce((sum, each) => sum + each * DAY, 0) };
    expect(plus(before, unmoved, -1), `The calendar moved by ${days.join()} days`).toEqual(plus(moved, {}));
    const known = plus(before, {});
    // The active referee drops most often. Every third round both do, which leaves the players alone.
    const dropping = [["gm"], ["gm", "gm2"], [chance.pick(USERS)]][round % 3];
    const turn = chance.die(TURNS - 2) - 1;
    const of = CUTS[round % CUTS.length];
    const played = await Promise.all(
      USERS.map((user, index) => {
        const moves = [];
        while (moves.length < TURNS) moves.push(choose(user, known, moves, round % 2 === 1));
        return play(seats[index], moves, dropping.includes(user) ? { turn, writes: chance.die(of.length), of } : null);
      }),
    );
    await table.settle();
    for (const seat of seats) tally.vetoes = (tally.vetoes ?? 0) + (await seat.run(() => soak.endVetoes()));

    // The same wish in both tabs of one referee is one request, if the first is still waiting.
    const wishOf = ({ action }: Move) => JSON.stringify({ ...action, id: null });
    const [first, second] = played.filter((_, index) => USERS[index] === "gm");
    for (const [own, other] of [
      [first, second],
      [second, first],
    ])
      for (const move of own) move.stale ||= other.some((each) => wishOf(each) === wishOf(move));
    const entries = played.flat().flatMap(({ action, effect = {}, stale, only, answers }): Entry[] => {
      const answer = ["done", "unknown"].find((each) => answers.includes(each)) ?? "refused";
      count(`${action.kind} ${answer}`);
      return answer === "refused" ? [] : [{ effect, only, certain: answer === "done" && !stale }];
    });
    const rested =
      round % 2 === 1
        ? cast.victims
        : played.flat().flatMap(({ action }) => (action.kind === "rest" ? action.who : []));
    const after = await gm.run(() => soak.accounts());
    tally["days paid"] = after["days paid"];
    const log = played.flatMap((moves, index) =>
      moves.map(({ action, answers }) => `${USERS[index]} ${JSON.stringify(action)} ${answers.join()}`),
    );
    const story = [`Round ${round}, in which ${dropping.join(" and ")} dropped from turn ${turn}`, ...log].join("\n");
    expect(unexplained(comparable(before, after, rested), comparable(after, before, rested), entries), story).toEqual(
      {},
    );
    expect(await gm.run(() => soak.looseEnds()), story).toEqual([]);
    const views = await Promise.all(seats.map((seat) => seat.run(() => soak.view())));
    expect(new Set(views).size, story).toBe(1);
    expect(table.problems, story).toEqual([]);
    if (process.env.SOAK_ACTIONS) console.log(`${serial} actions: the books balance`);
  }

  // Books in which nothing happened would balance too.
  for (const kind of NEEDED) expect(tally[`${kind} done`], kind).toBeGreaterThan(0);
  expect(tally["days paid"], "instalments").toBeGreaterThan(0);
  if (process.env.SOAK_ACTIONS)
    console.table(Object.fromEntries(Object.entries(tally).sort(([a], [b]) => a.localeCompare(b))));
});
