/** The game's own times, which every client works out from the world clock and the stored timeline. */
import * as v from "valibot";
import { DAY, ROUND, SHIP_ROUND } from "../rules/time/clock.ts";
import { dayTimeOf, moveClock, openDaysOf, startTimeline, type Timeline } from "../rules/time/timeline.ts";

const Place = { followedTo: v.number(), upkeepDay: v.number(), skipped: v.number() };
export const TimelineSchema = v.object({
  ...Place,
  timers: v.number(),
  settledDays: v.number(),
  rewinds: v.array(v.object(Place)),
});
const Stored = v.pipe(v.string(), v.parseJson(), TimelineSchema);

/** As the referee's client last stored it. `upkeepDay` is a public setting, so that one counts. */
export function storedTimeline(): Timeline {
  const upkeepDay = game.settings.get("plerion", "upkeepDay");
  const stored = v.safeParse(Stored, game.settings.get("plerion", "timeline"));
  return stored.success
    ? { ...stored.output, upkeepDay }
    : startTimeline(game.settings.get("plerion", "followedTo"), upkeepDay);
}

export function timeline(): Timeline {
  const [stored, now] = [storedTimeline(), game.time.worldTime];
  const byTracker = [ROUND, SHIP_ROUND].includes(stored.followedTo - now) && game.combats.some((each) => each.started);
  return moveClock(stored, now, byTracker);
}

/** The time for what lasts less than a day: conditions, and all that runs aboard a ship. */
export function timerTime(): number {
  return timeline().timers;
}

/** The time for what lasts days: deprivation, implants, artifacts, overloading and markets. */
export function dayTime(): number {
  return dayTimeOf(timeline());
}

export function openDays(): number {
  return openDaysOf(timeline());
}

/** The time for days that has been settled, from which a wait that needs settled days is counted. */
export function settledTime(): number {
  const line = timeline();
  return openDaysOf(line) > 0 ? line.settledDays * DAY : dayTimeOf(line);
}
