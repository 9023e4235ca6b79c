/** The one procedure by which time passes, whichever button asked. It changes nothing, and gives what would change. */
import { USUAL_VALUES } from "../campaign/values.ts";
import type { Rest } from "../characters/rest.ts";
import { deepCopy } from "../copy.ts";
import type { Dice } from "../dice/seeded.ts";
import { type Burning, passOverload, passRounds, standDownShip } from "../ships/clock.ts";
import { Encounter } from "../ships/encounter.ts";
import { hasLost, type Ship, workingModule } from "../ships/ship.ts";
import type { ModuleRole } from "../ships/terms.ts";
import { DAY, dayOf } from "../time/clock.ts";
import { dayTimeOf, openDaysOf, settledAfter, type Timeline } from "../time/timeline.ts";
import { type CampaignEvent, endCampaignDay, spendDay } from "./campaign.ts";
import { type Account, type DayTerms, emptyAccount, isResting, liveDay, restFor } from "./day.ts";
import { pullStasisBack, sleptThrough } from "./stasis.ts";
import { passBonuses, passConditions, passGear, passSickbay, pullDatesBack } from "./timers.ts";
import {
  endConditions,
  hasCondition,
  type NamedDice,
  type TimedPerson,
  type TimedWorld,
  type TimeEvent,
} from "./world.ts";

/** A century. The procedure plays every day, so more at once would hold up the referee's client. */
export const MAX_DAYS = 36_600;

export interface Passing {
  world: TimedWorld;
  /** The whole days that were played. */
  days: number;
  /** By person, for those who lived through a day or took a rest. */
  accounts: Map<string, Account>;
  events: TimeEvent[];
  /** The ships' events and salvos. Its fleet is the world's ships. */
  play: Encounter;
  burning: Burning[];
  campaignEvents: CampaignEvent[];
}

function begin(world: TimedWorld, now: number, dice: NamedDice): Passing {
  const play = new Encounter(world.ships, now, dice("ships", now));
  const copy = {
    ...world,
    people: deepCopy(world.people),
    ...(world.hulls && { hulls: deepCopy(world.hulls) }),
    purses: { ...world.purses },
    ships: play.fleet,
    ...(world.campaign && { campaign: deepCopy(world.campaign) }),
  };
  return { world: copy, days: 0, accounts: new Map(), events: [], play, burning: [], campaignEvents: [] };
}

function accountOf({ accounts }: Passing, { id }: TimedPerson): Account {
  const account = accounts.get(id) ?? emptyAccount();
  accounts.set(id, account);
  return account;
}

/** What lasts less than a day, from where `play` stands up to `now`. */
function passTimers(passing: Passing, now: number, dice: NamedDice): void {
  const { world, play, events } = passing;
  const from = Math.min(play.now, now);
  play.now = now;
  for (const ship of world.ships) passing.burning.push(...passRounds(play, ship, from));
  for (const person of world.people) events.push(...passConditions(person, from, now));
  for (const hull of world.hulls ?? []) passBonuses(hull, now);
  for (const ship of world.ships) events.push(...passSickbay(ship, world.people, now, dice));
}

/** What lasts days. */
function passDates({ world, play, events }: Passing, from: number, now: number, dice: NamedDice): void {
  for (const person of world.people) events.push(...passGear(person, { from, now }, world.serviceDays, dice));
  for (const ship of world.ships) {
    const lost: Dice = (faces) => dice("overload", ship.id, ship.state.effects.length)(faces);
    // A module is lost as a day ends, as fatigue is gained, so that it does not matter at what hour days are passed.
    passOverload(play, ship, from, dayOf(now) * DAY, lost);
  }
}

function standDown({ world, play }: Passing): void {
  for (const person of world.people) person.fighting = false;
  for (const ship of world.ships) standDownShip(play, ship);
}

/** When something else has moved the clock. Short timers follow, and long ones only while no day is open. */
export function followTime(world: TimedWorld, before: Timeline, after: Timeline, dice: NamedDice): Passing {
  const passing = begin(world, before.timers, dice);
  const now = dayTimeOf(after);
  for (const person of passing.world.people) pullDatesBack(person, now);
  for (const { state } of passing.world.ships) pullStasisBack(state, dayOf(now));
  if (after.timers - before.timers >= DAY) standDown(passing);
  passTimers(passing, after.timers, dice);
  if (openDaysOf(after) === 0 && after.timers > before.timers)
    passDates(passing, Math.min(dayTimeOf(before), now), now, dice);
  return passing;
}

function playDay(passing: Passing, number: number, terms: DayTerms, dice: NamedDice): void {
  const { world, play, events } = passing;
  const works = (ship: Ship, role: ModuleRole): boolean => workingModule(ship, role, play.now) !== undefined;
  const chambers = world.ships.filter(
    (ship) => (ship.state.sleepers?.length || ship.state.slept?.length) && works(ship, "stasis"),
  );
  const airless = terms.place === "aboard" ? world.ships.filter((ship) => hasLost(ship, "life-support", play.now)) : [];
  for (const person of world.people) {
    if (!person.character || hasCondition(person, "dead") || number < (person.joinedOn ?? number)) continue;
    const account = accountOf(passing, person);
    const { deprived } = person.conditions;
    if (chambers.some(({ state }) => sleptThrough(state, person.id, number))) {
      account.asleep += 1;
      if (deprived?.since !== undefined) deprived.since += DAY;
      continue;
    }
    // A day's work comes before its costs, and so can pay for its meal.
    const activity = terms.activities?.[person.id];
    if (activity)
      passing.campaignEvents.push(
        ...spendDay(person, activity, { number, purses: world.purses, dice }, world.campaign?.values ?? USUAL_VALUES),
      );
    const noAir = airless.some(({ id }) => id === person.ship);
    events.push(
      ...liveDay(person, account, {
        number,
        terms,
        purses: world.purses,
        dice,
        noAir,
        keeper: world.campaign?.keeps ? world.campaign.purse : null,
      }),
    );
  }
  if (world.campaign) passing.campaignEvents.push(...endCampaignDay(world.campaign, number + 1, world.purses, dice));
}

/**
 * Moves time on by `seconds`, and plays in order every day that is open or that ends meanwhile. With no day to play,
 * those who sleep still have their night.
 */
export function passDays(
  world: TimedWorld,
  line: Timeline,
  seconds: number,
  terms: DayTerms,
  dice: NamedDice,
): Passing {
  const after = settledAfter(line, seconds);
  const passing = begin(world, line.timers, dice);
  const { people } = passing.world;
  const end = dayTimeOf(after);
  passing.days = after.settledDays - line.settledDays;
  for (const person of people) pullDatesBack(person, dayTimeOf(line));
  // Whoever sleeps through open days is in no fight, though a tracker may have been left open.
  if (after.timers > line.timers || (passing.days > 0 && (terms.sleep || terms.care))) standDown(passing);
  // The care that comes with such a rest begins at once, and so comes in time for the dying.
  for (const person of people.filter((each) => terms.care && isResting(each, terms) && !hasCondition(each, "dead")))
    endConditions(person, ["critical", "poisoned"]);

  let from = openDaysOf(line) > 0 ? line.settledDays * DAY : dayTimeOf(line);
  for (let day = line.settledDays; day < after.settledDays; day++) {
    const midnight = (day + 1) * DAY;
    // Short timers have already followed the open days, and wait for the days that are new.
    passTimers(passing, Math.max(line.timers, after.timers - (end - midnight)), dice);
    playDay(passing, day, terms, dice);
    passDates(passing, from, midnight, dice);
    from = midnight;
  }
  passTimers(passing, after.timers, dice);
  for (const person of passing.days === 0 && terms.sleep ? people.filter((each) => isResting(each, terms)) : [])
    passing.events.push(...restFor(person, accountOf(passing, person), "night", dice));
  passDates(passing, from, end, dice);
  return passing;
}

/** A rest in which no time passes, taken by everyone in `world`. */
export function passRest(world: TimedWorld, rest: Rest, dice: NamedDice): Passing {
  const passing = begin(world, 0, dice);
  for (const person of passing.world.people)
    passing.events.push(...restFor(person, accountOf(passing, person), rest, dice));
  return passing;
}

/** What the end of a fight settles aboard the ships in it. */
export function passFightEnd(world: TimedWorld, now: number, dice: NamedDice): Passing {
  const passing = begin(world, now, dice);
  standDown(passing);
  return passing;
}
