/** What the referee's client does when something else has moved the clock, and when a fight ends. */
import * as v from "valibot";
import { fightsOn } from "../../common/fights.ts";
import { actorByUuid, nameOf, requireActor } from "../../common/lookup.ts";
import { allOf } from "../../common/queue.ts";
import { Refusal, saved, showingRefusals } from "../../common/refusal.ts";
import { iconPath } from "../../common/templates.ts";
import { allShipStates, shipOf } from "../../data/actors/fleet.ts";
import { activeCrew, vehicleOf } from "../../data/actors/models.ts";
import { shipsSeating } from "../../data/actors/ships.ts";
import type { Line } from "../../data/messages/report.ts";
import { audienceFor, EVERYONE, postReport, referees, reportStep } from "../../operations/cards.ts";
import { runPlan } from "../../operations/plans.ts";
import { defineStep, type PlanStep, withOptionalCards } from "../../operations/steps.ts";
import { mayKnow } from "../../operations/visibility.ts";
import { storedTimeline, timeline, TimelineSchema, timerTime } from "../../platform/clock.ts";
import { quietDie, rollAsNeeded } from "../../platform/dice.ts";
import { followTime, passFightEnd, type Passing } from "../../rules/days/passing.ts";
import type { TimedWorld } from "../../rules/days/world.ts";
import type { Ship } from "../../rules/ships/ship.ts";
import { dayOf } from "../../rules/time/clock.ts";
import { moveClock, onlySetDate, openDaysOf, type Timeline } from "../../rules/time/timeline.ts";
import { tookPart } from "../combat/sides.ts";
import { exposedTo, hitPlan, stepsBetween } from "./changes.ts";
import { linesByPerson, shipLines } from "./lines.ts";
import { everyone, readWorld } from "./world.ts";

async function storeTimeline(line: Timeline): Promise<void> {
  const { settings } = game;
  const store = async (next: Timeline): Promise<void> => {
    const json = JSON.stringify(next);
    if (settings.get("plerion", "timeline") !== json) await settings.set("plerion", "timeline", json);
    saved(settings.get("plerion", "timeline") === json);
  };
  // Until there is a stored timeline, its settled days follow `upkeepDay`, and would move with it.
  if (!settings.get("plerion", "timeline")) await store(storedTimeline());
  if (settings.get("plerion", "upkeepDay") !== line.upkeepDay)
    await settings.set("plerion", "upkeepDay", line.upkeepDay);
  saved(settings.get("plerion", "upkeepDay") === line.upkeepDay);
  await store(line);
}

export const timelineStep = defineStep("timeline", v.object({ line: TimelineSchema }), {
  before: () => ({ line: timeline() }),
  write: ({ line }) => storeTimeline(line),
  undo: (_step, { before }) => storeTimeline(v.parse(TimelineSchema, before.line)),
  reverse({ line }, before) {
    const { followedTo, upkeepDay } = timeline();
    if (followedTo !== line.followedTo || upkeepDay !== line.upkeepDay) throw new Refusal("ClockMovedSince");
    return [{ do: "timeline", line: before.line }];
  },
});

/** A plan that an earlier release left unfinished may hold this step. */
defineStep("upkeep", v.object({ day: v.number() }), {
  write: ({ day }) => storeTimeline({ ...storedTimeline(), upkeepDay: day, settledDays: day }),
});

function shipReports(passing: Passing, title: string): PlanStep[] {
  return [true, false].flatMap((open) => {
    const report = { img: iconPath("spaceship"), title: { key: title }, lines: shipLines(passing, open) };
    return report.lines.length > 0 ? reportStep(report, { speaker: null, audience: open ? EVERYONE : referees() }) : [];
  });
}

function personReports(before: TimedWorld, passing: Passing): PlanStep[] {
  return linesByPerson(before, passing).flatMap(([{ id, character }, lines]) => {
    const speaker = requireActor(id);
    const report = { img: iconPath("sands-of-time"), title: { key: "Time.Passes" }, lines };
    const told = character ? lines.length > 0 : lines.some(({ key }) => key === "Ship.Event.treated");
    return told ? reportStep(report, { speaker, audience: audienceFor(speaker) }) : [];
  });
}

async function followWith(world: TimedWorld, before: Timeline, after: Timeline): Promise<void> {
  const { value: passing } = await rollAsNeeded([], false, (dice) =>
    followTime(world, before, after, (name) => (name === "implant" ? quietDie : dice)),
  );
  const cards = [...shipReports(passing, "Time.Passes"), ...personReports(world, passing)];
  const plan = withOptionalCards([[], stepsBetween(world, passing), cards, ...(await hitPlan(passing))]);
  // Conditions that have run out would be found again after a drop, so ending them needs no stored plan.
  if (plan.flat().every((step) => step.do === "conditions" && !step.on))
    await allOf(plan.flat().map((step) => runPlan([[], [step]])));
  else await runPlan(plan);
}

/** Whole days wait for the referee's say, so a new one asks for it. */
function offerDays(line: Timeline): Promise<unknown> {
  const [words, subject] = [{ days: openDaysOf(line) }, String(dayOf(line.followedTo))];
  const lines = [
    { key: "Upkeep.Open", words, offer: "upkeep", subject },
    { key: line.skipped > 0 ? "Upkeep.LongMove" : "Upkeep.OrSetDate", offer: "setDate", subject },
  ];
  return postReport(
    { img: iconPath("two-coins"), title: { key: "Upkeep.Title" }, lines },
    { speaker: null, audience: referees() },
  );
}

/** Inside the referee's queue. It goes by stored times, so running it again changes nothing. */
export async function followClock(): Promise<void> {
  const before = storedTimeline();
  // With no crew there is nobody to settle for, and a calendar that is set up first must leave no centuries open.
  const after = activeCrew().length > 0 ? timeline() : onlySetDate(timeline());
  try {
    await followWith(readWorld(), before, after);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // One plan writes to everyone side by side. If it was vetoed, time must still pass for the others.
    const apart = [
      ...everyone().map((actor) => readWorld([actor], [])),
      readWorld([], allShipStates().filter(hasNoPatients)),
    ];
    for (const world of apart) await showingRefusals(() => followWith(world, before, after));
  }
  await storeTimeline(after);
  if (openDaysOf(after) > openDaysOf(before)) await showingRefusals(() => offerDays(after));
}

const hasNoPatients = ({ state }: Ship): boolean => state.patients.length === 0;

/** Inside the referee's queue: what a fight leaves behind aboard its ships, unless they have gone on to another. */
export async function endFightAboard(combat: Combat.Implementation): Promise<void> {
  const aboard = tookPart(combat).flatMap((actor) => [actor, ...shipsSeating(actor)]);
  const ships = [...new Set(aboard)].filter(
    (actor) => vehicleOf(actor) && !fightsOn(actor, combat) && actorByUuid(actor.uuid),
  );
  const world = readWorld([], ships.map(shipOf));
  const passing = passFightEnd(world, timerTime(), () => quietDie);
  await runPlan(withOptionalCards([[], stepsBetween(world, passing), shipReports(passing, "Time.FightOver")]));
}

/** Once play has gone on from a clock that was turned back, moving it forward again is no longer a correction. */
export async function forgetRewinds(): Promise<void> {
  const line = storedTimeline();
  if (line.rewinds.length > 0) await storeTimeline({ ...line, rewinds: [] });
}

/** Who would die or be hurt if the clock moved on now, among those whom this user may know of. */
export function perilsOf(seconds: number): Line[] {
  const [world, now] = [readWorld(), timeline()];
  const { events, burning } = followTime(world, now, moveClock(now, now.followedTo + seconds), () => quietDie);
  const dying = events.filter(({ kind }) => kind === "bledOut" || kind === "poisonKilled").map(({ person }) => person);
  const told = (key: string, uuids: readonly string[]): Line[] =>
    [...new Set(uuids)].flatMap((uuid) => {
      const actor = actorByUuid(uuid);
      return actor?.type === "character" && mayKnow(actor, game.user) ? { key, words: { name: nameOf(actor) } } : [];
    });
  return [
    ...told("Time.WouldDie", dying),
    ...told(
      "Time.WouldBurn",
      burning.flatMap((each) => exposedTo(each)?.uuid ?? []),
    ),
  ];
}
