/** What the soak's users do, and what the book says that each thing moves. */
import { SHIP } from "../support/ships.ts";
import { DAY, HOUR, KARS, MARA, NOKTI } from "../support/world.ts";
import { type Amounts, plus } from "./books.ts";

export const USERS = ["gm", "gm2", "player1", "player2", "gm"] as const;
export type User = (typeof USERS)[number];

export const [DRONE, WARRIOR] = ["Hiver, Drone (1)", "Hiver, Warrior (1)"];
export const HOLDERS = [MARA, NOKTI, KARS, SHIP, DRONE];
export const GOODS = ["Arrows", "Stun Grenade"];
const OWN = { player1: [MARA, KARS], player2: [NOKTI] };

/** A day of an average life is 40 credits, Mara also pays Kars 2, and the yard's instalment of 100 falls due daily. */
export const DAILY: Amounts = {
  [`credits of ${MARA}`]: -42,
  [`credits of ${NOKTI}`]: -40,
  [`credits of ${KARS}`]: 2,
  [`credits of ${SHIP}`]: -100,
  owed: -100,
};

/** An assistant has no share. */
const shared = (credits: number): Amounts => ({
  [`credits of ${MARA}`]: credits / 2,
  [`credits of ${NOKTI}`]: credits / 2,
});

/** A day in port, from the time that the referee saw, with some fuel bought. */
export function stay(id: string, known: Amounts, fuel: number): Move {
  const effect = { clock: DAY, [`Fuel of ${SHIP}`]: fuel };
  return {
    action: { kind: "stay", id, at: known.clock ?? 0, fuel },
    effect,
    stale: true,
    only: "night",
    repeatable: true,
  };
}

/** 6 light years take a Trader 10 barrels and 1 h 50 min. The wormhole to Rim takes only its toll. */
const VOYAGES = {
  s2: { [`Fuel of ${SHIP}`]: -10, clock: HOUR + 50 * 60 },
  s3: { [`credits of ${SHIP}`]: -1000 },
};

export interface Move {
  action: { kind: string; [detail: string]: unknown };
  effect?: Amounts;
  /** It is rightly ignored if it is stale, so "done" does not say that it happened. */
  stale?: boolean;
  only?: string;
  /** It may come twice with one id, as from a double click. */
  repeatable?: boolean;
}

export interface Chance {
  /** From 1 to `faces`. */
  die: (faces: number) => number;
  pick: <T>(list: readonly T[]) => T;
}

export function movesFor(
  user: User,
  id: string,
  known: Amounts,
  earlier: readonly Move[],
  { die, pick }: Chance,
): [weight: number, make: () => Move][] {
  const referee = user === "gm" || user === "gm2";
  // Now and then a player tries what is not theirs.
  const own = (among: string[]): string =>
    pick(referee || die(10) === 1 ? among : among.filter((name) => name === SHIP || OWN[user].includes(name)));
  const other = (name: string): string => pick(HOLDERS.filter((each) => each !== name));
  const keys = (kind: string): string[] =>
    Object.keys(known).flatMap((key) => (key.startsWith(kind) ? key.slice(kind.length) : []));

  const pay = (): Move => {
    const from = own(HOLDERS);
    const [to, share] = [[...new Set([other(from), other(from)])], die(300)];
    const shares = Object.fromEntries(to.map((name) => [`credits of ${name}`, share]));
    const credits = share * to.length;
    const effect = { ...shares, [`credits of ${from}`]: -credits };
    return { action: { kind: "pay", id, from, to, credits }, effect, repeatable: true };
  };
  const handOver = (): Move => {
    const from = own(HOLDERS);
    const [to, item] = [other(from), pick(from === SHIP ? [...GOODS, "Ores"] : GOODS)];
    const held = known[`${item} of ${from}`] ?? 0;
    const count = held > 0 && die(4) === 1 ? held : die(3);
    const effect = { [`${item} of ${from}`]: -count, [`${item} of ${to}`]: count };
    return { action: { kind: "handOver", id, from, to, item, count }, effect, repeatable: true };
  };
  const buy = (): Move => {
    const who = own([MARA, NOKTI, SHIP]);
    const effect = { [`Arrows of ${who}`]: 20, [`credits of ${who}`]: -10 };
    return {
      action: { kind: pick(["buy", "checkout"]), id, who, item: "Arrows", bundles: 1 },
      effect,
      repeatable: true,
    };
  };
  const sell = (): Move => {
    const who = own([MARA, NOKTI]);
    const effect = { [`Stun Grenade of ${who}`]: -1, [`credits of ${who}`]: 75 };
    return { action: { kind: "sell", id, who, item: "Stun Grenade" }, effect, repeatable: true };
  };
  const splitLoot = (): Move => {
    const effect = { ...shared(200), "credits of Corpse": -200 };
    return { action: { kind: "splitLoot", id }, effect, only: "loot", repeatable: true };
  };
  const event = (): Move => {
    const [card] = keys("open event ");
    const effect = { ...shared(400), [`open event ${card}`]: -1, [`used event ${card}`]: 1 };
    return { action: { kind: "event", id, card }, effect, stale: true, only: card, repeatable: true };
  };
  const trade = (): Move => ({
    action: { kind: "trade", id, good: pick(["ores", "fuel"]), quantity: pick([1, -1]) * die(9) },
    effect: { [`trade ${id}`]: 1 },
    repeatable: true,
  });
  const undoTrade = (): Move => {
    const row = pick([id, ...keys("trade ")].slice(-4));
    const action = { kind: "undoTrade", id, row };
    return { action, effect: { [`undone ${row}`]: 1 }, stale: true, only: row, repeatable: true };
  };
  const jump = (): Move => {
    const [at] = keys("ship at ");
    const far = at === "s1" ? pick(["s2", "s3"]) : at;
    const [from, to] = (at === "s1") === die(4) > 1 ? ["s1", far] : [far, "s1"];
    const effect = plus(VOYAGES[far], { [`ship at ${from}`]: -1, [`ship at ${to}`]: 1 });
    return { action: { kind: "jump", id, from, to }, effect, stale: true, repeatable: true };
  };
  const rest = (): Move => {
    const action = { kind: "rest", id, who: own([KARS, NOKTI]), from: referee ? (known.clock ?? 0) : null };
    return { action, effect: referee ? { clock: 8 * HOUR } : {}, stale: true, only: "night", repeatable: true };
  };
  const money = (kind: string, from: string, credits: number, owed: number): Move => ({
    action: { kind, id, from, credits: kind === "repay" ? -credits : credits },
    effect: { [`credits of ${from}`]: credits, owed },
    repeatable: true,
  });
  const debt = (): Move => {
    const credits = die(300);
    return referee && die(3) === 1
      ? money("borrow", SHIP, credits, credits)
      : money("repay", own([MARA, NOKTI, SHIP]), -credits, -credits);
  };
  // Each job is for 600 credits.
  const collect = (): Move => {
    const [job, how] = [pick(keys("unpaid ")), pick(["pay", "split"])];
    const fee = how === "pay" ? { [`credits of ${SHIP}`]: 600 } : shared(600);
    const effect = { ...fee, [`unpaid ${job}`]: -1, [`paid ${job}`]: 1 };
    return { action: { kind: "collect", id, job, how }, effect, stale: true, only: job, repeatable: true };
  };
  const UNDONE = ["pay", "handOver", "buy", "checkout", "sell", "repay", "borrow", "bookEntry"];
  const gifts = earlier.filter(({ action }) => UNDONE.includes(action.kind));
  const undoGift = (): Move => {
    const { action, effect = {} } = pick(gifts);
    const card = String(action.id);
    return {
      action: { kind: "undoGift", card },
      effect: plus({}, effect, -1),
      stale: true,
      only: card,
      repeatable: true,
    };
  };
  const step = (name: string): Move => ({ action: { kind: "step", step: name, back: die(4) }, repeatable: true });
  return [
    [5, pay],
    [7, handOver],
    [3, buy],
    [2, sell],
    [2, splitLoot],
    [referee ? 3 : 0, event],
    [3, debt],
    [2, collect],
    [2, () => money("bookEntry", SHIP, -die(300), 0)],
    [5, trade],
    [2, undoTrade],
    [gifts.length > 0 ? 5 : 0, undoGift],
    [2, () => ({ action: { kind: "rename", who: own([MARA, NOKTI, SHIP]), mark: die(99) } })],
    [referee ? 2 : 0, () => ({ action: { kind: "copy", who: pick([MARA, SHIP]) } })],
    [3, jump],
    [2, rest],
    [referee ? 1 : 0, () => ({ action: { kind: "upkeep" }, repeatable: true })],
    [3, () => ({ action: { kind: "damage", who: own([MARA, NOKTI, DRONE]), roll: die(6) } })],
    [4, () => ({ action: { kind: "attack", who: own([MARA, NOKTI]), target: pick([MARA, NOKTI, DRONE, WARRIOR]) } })],
    [4, () => step("undo")],
    [2, () => step("apply")],
    [1, () => step("save")],
  ];
}
