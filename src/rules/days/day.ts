/** One person's day: the meal, deprivation and its fatigue, rest, and what it all costs. */
import { type Recovery, type Rest, REST_LENGTHS } from "../characters/rest.ts";
import type { Lifestyle } from "../terms.ts";
import { DAY } from "../time/clock.ts";
import { fatigueFrom } from "../time/durations.ts";
import { upkeepOwed } from "../time/upkeep.ts";
import type { Activity } from "./campaign.ts";
import { restPerson } from "./resting.ts";
import {
  endConditions,
  isScarredWith,
  type NamedDice,
  type TimedPerson,
  type TimedWorld,
  type TimeEvent,
} from "./world.ts";

export const PLACES = ["port", "aboard", "field"] as const;
export type DayPlace = (typeof PLACES)[number];

/** How the crew spends its days. */
export interface DayTerms {
  place: DayPlace;
  /** Without it, everyone is fed some other way. */
  rations: boolean;
  /** Living expenses and wages. */
  charges: boolean;
  /** A safe night's rest each day. */
  sleep: boolean;
  /** Seven such days in a row are a week with care. */
  care: boolean;
  /** Those who rest. Null is the whole crew. */
  resting: readonly string[] | null;
  /** In place of each one's own. */
  lifestyle?: Lifestyle | null;
  /** What each does in port, by their id. */
  activities?: Partial<Record<string, Activity>>;
}

export const USUAL_DAYS: DayTerms = {
  place: "port",
  rations: true,
  charges: true,
  sleep: true,
  care: false,
  resting: null,
};

/** What the days came to for one person. Each count but the credits is in days. */
export interface Account {
  lived: number;
  asleep: number;
  hungry: number;
  airless: number;
  /** Credits. */
  living: number;
  wage: number;
  unpaid: number;
  noEmployer: boolean;
  /** The longest rest that they took, and why their last one gave nothing back. */
  rest: Rest | null;
  barredBy: Recovery["barredBy"];
}

export function emptyAccount(): Account {
  const days = { lived: 0, asleep: 0, hungry: 0, airless: 0 };
  return { ...days, living: 0, wage: 0, unpaid: 0, noEmployer: false, rest: null, barredBy: null };
}

export interface Day {
  /** Counted on the time for days. */
  number: number;
  terms: DayTerms;
  purses: TimedWorld["purses"];
  dice: NamedDice;
  /** They are aboard a ship whose Life Support is out. */
  noAir: boolean;
  /** The id of the crew's purse, in a campaign. */
  keeper?: string | null;
}

const CARE_DAYS = REST_LENGTHS.week / DAY;

export function isResting({ id, withCrew, fighting }: TimedPerson, { resting }: DayTerms): boolean {
  return !fighting && (resting?.includes(id) ?? withCrew);
}

/**
 * Pays the day's wage or living expenses, and gives whether it was paid in full. Living expenses buy a whole day or
 * nothing, so that nobody is both charged and starved.
 */
function pay(person: TimedPerson, account: Account, { number, terms, purses, keeper }: Day, boarded: boolean): boolean {
  const living = terms.lifestyle ? { ...person, lifestyle: terms.lifestyle } : person;
  const owed = terms.charges && (person.assistant || boarded) ? upkeepOwed(living, number, number + 1) : 0;
  const own = person.assistant ? person.employer : person.id;
  // House: in a campaign, the crew's purse keeps whoever cannot pay for themselves.
  const payer = keeper && !person.assistant && (purses[person.id] ?? 0) < owed ? keeper : own;
  if (owed === 0) return true;
  const held = payer === null ? undefined : purses[payer];
  if (payer === null || held === undefined) {
    account.noEmployer = true;
    return false;
  }
  const paid = person.assistant || held >= owed ? Math.min(held, owed) : 0;
  purses[payer] = held - paid;
  if (person.assistant) purses[person.id] = (purses[person.id] ?? 0) + paid;
  account[person.assistant ? "wage" : "living"] += paid;
  account.unpaid += owed - paid;
  return paid === owed;
}

/** Starts, keeps or ends a deprivation that hunger or bad air causes. One that began otherwise is left as it is. */
function deprive(person: TimedPerson, causes: { hunger: boolean; airless: boolean }, day: number): void {
  const { deprived } = person.conditions;
  if (causes.hunger || causes.airless) {
    if (deprived && !deprived.hunger && !deprived.airless && !isScarredWith(person, "deprived")) return;
    person.conditions.deprived = { since: day * DAY, counted: 0, ...deprived, ...causes };
  } else if (deprived?.hunger || deprived?.airless) {
    if (isScarredWith(person, "deprived")) Object.assign(deprived, causes);
    else endConditions(person, ["deprived"]);
  }
}

/** The deprived gain a fatigue at the end of each day, from the second. */
export function tire(person: TimedPerson, day: number): void {
  const { deprived } = person.conditions;
  if (!deprived || !person.character) return;
  const counted = deprived.counted ?? 0;
  const due = fatigueFrom(deprived.since ?? day * DAY, (day + 1) * DAY);
  if (due <= counted) return;
  person.fatigue += due - counted;
  deprived.counted = due;
}

export function restFor(person: TimedPerson, account: Account, rest: Rest, dice: NamedDice): TimeEvent[] {
  const { barredBy, events } = restPerson(person, rest, dice);
  account.barredBy = barredBy;
  if (account.rest !== "week") account.rest = rest;
  return events;
}

/** House: living expenses include food, and so does a wage, in port or aboard a ship with working Life Support. */
export function liveDay(person: TimedPerson, account: Account, day: Day): TimeEvent[] {
  const { number, terms, noAir } = day;
  account.lived += 1;
  if (person.withCrew) {
    const boarded = terms.place !== "field" && !noAir;
    const paid = pay(person, account, day, boarded);
    const fed = !terms.rations || (boarded && paid) || person.fedDays.includes(number);
    const hunger = !fed && person.rations === 0;
    if (!fed && !hunger) person.rations -= 1;
    const airless = noAir && !person.sealed;
    account.hungry += Number(hunger);
    account.airless += Number(airless);
    deprive(person, { hunger, airless }, number);
  }
  tire(person, number);
  const rests = isResting(person, terms) && (terms.sleep || terms.care);
  const events = rests ? restFor(person, account, "night", day.dice) : [];
  // A meal that was eaten by hand on the next day, while this one was still open, has ended the hunger.
  if (person.fedDays.includes(number + 1))
    deprive(person, { hunger: false, airless: person.conditions.deprived?.airless ?? false }, number);
  person.careDays = rests && terms.care && account.barredBy === null ? person.careDays + 1 : 0;
  if (person.careDays < CARE_DAYS) return events;
  person.careDays = 0;
  return [...events, ...restFor(person, account, "week", day.dice)];
}
