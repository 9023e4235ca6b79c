/** Passing and settling days: the preview, and the operations behind every button that does. */
import * as v from "valibot";
import { Refusal, requireReferee } from "../../common/refusal.ts";
import { between, DocumentIdSchema, IdSchema } from "../../common/schemas.ts";
import { iconPath } from "../../common/templates.ts";
import type { Line } from "../../data/messages/report.ts";
import { referees, reportStep } from "../../operations/cards.ts";
import type { Asker } from "../../operations/operation.ts";
import { defineOperation } from "../../operations/requests.ts";
import { requireAsSeen, SeenSchema } from "../../operations/seen.ts";
import { type Plan, type PlanStep, withOptionalCards } from "../../operations/steps.ts";
import { undoableReport } from "../../operations/undo.ts";
import { isPublicActor } from "../../operations/visibility.ts";
import { openDays, timeline } from "../../platform/clock.ts";
import { quietDie } from "../../platform/dice.ts";
import { REST_LENGTHS } from "../../rules/characters/rest.ts";
import { type DayPlace, type DayTerms, PLACES, USUAL_DAYS } from "../../rules/days/day.ts";
import { followTime, MAX_DAYS, passDays, type Passing } from "../../rules/days/passing.ts";
import type { NamedDice, TimedWorld } from "../../rules/days/world.ts";
import { seededDice } from "../../rules/dice/seeded.ts";
import { isOneOf } from "../../rules/terms.ts";
import { DAY, dayOf, nextDay } from "../../rules/time/clock.ts";
import { dayTimeOf, onlySetDate, settledAfter, type Timeline } from "../../rules/time/timeline.ts";
import { hitPlan, stepsBetween } from "./changes.ts";
import { timelineStep } from "./clock.ts";
import {
  type Booking,
  bookingStep,
  campaignSteps,
  complicationSteps,
  datingBackSteps,
  dueLines,
  instalmentsIn,
  stirringLines,
  withCampaign,
} from "./dues.ts";
import { linesByPerson, outcomeFirst, shipLines, spentIn } from "./lines.ts";
import { restedSteps } from "./rest.ts";
import { readWorld } from "./world.ts";

/** With a seed, the referee's client rolls what the preview showed. */
function diceFor(seed: string | undefined): NamedDice {
  return seed === undefined ? () => quietDie : (...name) => seededDice(seed, ...name);
}

export const UpkeepSchema = v.object({
  /** The time that the referee saw, so that days pass once however many press. */
  at: v.number(),
  /** The clock goes on to midnight, or else by `seconds`. */
  endDay: v.boolean(),
  seconds: v.optional(between(0, MAX_DAYS * DAY)),
  place: v.optional(v.picklist(PLACES)),
  rations: v.boolean(),
  charges: v.boolean(),
  sleep: v.boolean(),
  care: v.optional(v.boolean()),
  resting: v.optional(v.array(v.string())),
  seed: v.optional(IdSchema),
  seen: SeenSchema,
});
export type Upkeep = v.InferOutput<typeof UpkeepSchema>;

export function usualPlace(): DayPlace {
  const place = game.settings.get("plerion", "daysPlace");
  return isOneOf(PLACES, place) ? place : "port";
}

/** What a stay in port adds to its days. */
export interface Extras {
  terms?: Pick<DayTerms, "lifestyle" | "activities">;
  /** Gives the world once what is bought has been paid for. */
  prepare?: (world: TimedWorld) => TimedWorld;
}

export interface Preview {
  world: TimedWorld;
  passing: Passing;
  after: Timeline;
  title: Line;
  lines: Line[];
  /** What befalls those whom the players do not know of. */
  secrets: Line[];
}

function titleOf({ endDay, care, at }: Upkeep, seconds: number, days: number): Line {
  if (endDay) return { key: "Upkeep.DayEnds", words: { day: dayOf(at) + 1 } };
  if (care && seconds === REST_LENGTHS.week) return { key: "Rest.week.Label" };
  if (seconds === REST_LENGTHS.night) return { key: "Rest.night.Label" };
  return { key: seconds > 0 && days > 0 ? "Time.Passes" : "Upkeep.Title" };
}

/** What a request would change, as the world stands. It writes nothing. */
export function previewDays(upkeep: Upkeep, { terms, prepare }: Extras = {}): Preview {
  const { endDay, place = "port", rations, charges, sleep, care = false, resting = null } = upkeep;
  const line = timeline();
  const seconds = endDay ? nextDay(line.followedTo) - line.followedTo : (upkeep.seconds ?? 0);
  const after = settledAfter(line, seconds);
  const days = after.settledDays - line.settledDays;
  if (days > MAX_DAYS) throw new Refusal("TooManyDays", { days, max: MAX_DAYS });
  const world = withCampaign(readWorld());
  const passing = passDays(
    prepare?.(world) ?? world,
    line,
    seconds,
    { place, rations, charges, sleep, care, resting, ...terms },
    diceFor(upkeep.seed),
  );
  const told = linesByPerson(world, passing).filter(([{ character }]) => character);
  const people = (open: boolean): Line[] => told.flatMap(([{ id }, own]) => (isPublicActor(id) === open ? own : []));
  const heading =
    days > 0 ? [{ key: "Upkeep.DaysAt", words: { days }, labels: { place: `Upkeep.Place.${place}` } }] : [];
  const news = [...people(true), ...shipLines(passing, true), ...dueLines(passing)];
  const lines = days > 0 ? [...heading, ...outcomeFirst(news, spentIn(passing))] : news;
  return {
    world,
    passing,
    after,
    title: titleOf(upkeep, seconds, days),
    lines,
    secrets: [...people(false), ...stirringLines(passing)],
  };
}

/** `bought` are further steps that Undo takes back with the days, and `bookings` what they cost the purse. */
export async function daysPlan(
  { world, passing, after, title, lines, secrets }: Preview,
  { user, audience }: Asker,
  { bought = [], bookings = [] }: { bought?: PlanStep[]; bookings?: Booking[] } = {},
): Promise<Plan> {
  const [purse, itemised] = [world.campaign?.purse, [...bookings, ...instalmentsIn(passing)]];
  const booked: PlanStep[] = purse && itemised.length > 0 ? [bookingStep({ ship: purse, itemised })] : [];
  const changes = [
    ...stepsBetween(world, passing),
    ...bought,
    ...booked,
    ...campaignSteps(world, passing),
    timelineStep({ line: after }),
  ];
  const img = iconPath("sands-of-time");
  const hidden = { img, title, lines: [...secrets, ...shipLines(passing, false)] };
  const whispers = hidden.lines.length > 0 ? [reportStep(hidden, { speaker: null, audience: referees() })] : [];
  const last = [
    ...withOptionalCards([[...whispers, ...(await complicationSteps(passing))]]),
    ...(await hitPlan(passing)),
    [{ do: "clock", to: after.followedTo } as const],
  ];
  const report = { img, title, lines };
  const card = await undoableReport([changes, ...last], report, { speaker: null, audience }, user);
  return [[], changes, [card], ...last, restedSteps(passing)];
}

export const requestUpkeep = defineOperation({
  name: "upkeep",
  logs: 6,
  schema: UpkeepSchema,
  once: "state",
  incidental: ["seed", "seen"],
  rights: (_request, user) => requireReferee(user),
  run(upkeep, _subject, asker) {
    const { at, endDay, seconds = 0, seen } = upkeep;
    const now = game.time.worldTime;
    if (seconds > 0 ? now !== at : dayOf(now) !== dayOf(at) || (!endDay && openDays() === 0)) return undefined;
    const preview = previewDays(upkeep);
    requireAsSeen(seen, preview.lines);
    return daysPlan(preview, asker);
  },
});

const requestDays = defineOperation({
  name: "passDays",
  logs: 6,
  schema: v.object({ id: DocumentIdSchema, days: between(0, MAX_DAYS) }),
  once: "id",
  rights: (_request, user) => requireReferee(user),
  run({ days }, _subject, asker) {
    if (days + openDays() === 0) return undefined;
    const { place, rations, charges, sleep } = USUAL_DAYS;
    const upkeep = { at: game.time.worldTime, endDay: false, seconds: days * DAY, place, rations, charges, sleep };
    return daysPlan(previewDays(upkeep), asker);
  },
});

/** Passes days in port on the usual terms, and settles them with any that were open. */
export async function passUsualDays(days: number): Promise<true> {
  if (!Number.isInteger(days) || days < 0 || days > MAX_DAYS)
    throw new RangeError(`The days must be a whole number from 0 to ${MAX_DAYS}`);
  requireReferee();
  await requestDays({ id: foundry.utils.randomID(), days });
  return true;
}

/** The open days are passed over: nothing is eaten or paid, and every deadline moves along. */
export const requestDateOnly = defineOperation({
  name: "setDate",
  schema: v.object({ at: v.number() }),
  once: "state",
  rights: (_request, user) => requireReferee(user),
  async run({ at }, _subject, { user }) {
    const days = openDays();
    if (days === 0) return undefined;
    if (dayOf(at) !== dayOf(game.time.worldTime)) throw new Refusal("Changed");
    const [world, before] = [readWorld(), timeline()];
    const line = onlySetDate(before);
    // What was begun on the open days is dated back in the same plan, so that Undo restores that too.
    const changes = [
      ...stepsBetween(
        world,
        followTime(world, before, line, () => quietDie),
      ),
      ...datingBackSteps(dayOf(dayTimeOf(line))),
      timelineStep({ line }),
    ];
    const lines = [{ key: "Upkeep.PassedOver", words: { days } }];
    const report = { img: iconPath("sands-of-time"), title: { key: "Upkeep.DateSet" }, lines };
    return [[], changes, [await undoableReport([changes], report, { speaker: null, audience: referees() }, user)]];
  },
});
