/** Stasis counts for the days that were slept, whenever those are settled. */
import type { ShipState } from "../ships/ship.ts";

type Stasis = Pick<ShipState, "sleepers" | "slept">;

export function sleptThrough({ sleepers = [], slept = [] }: Stasis, actor: string, day: number): boolean {
  return [...sleepers.map((each) => ({ ...each, until: Infinity })), ...slept].some(
    (stay) => stay.actor === actor && day >= (stay.from ?? day) && day < stay.until,
  );
}

/** `open` is the number of days before today that wait for the referee. */
export function afterWaking({ sleepers = [], slept = [] }: Stasis, actor: string, today: number, open: number): Stasis {
  const ended = sleepers
    .filter((each) => each.actor === actor)
    .map(({ from = null }) => ({ actor, from, until: today }));
  return {
    sleepers: sleepers.filter((each) => each.actor !== actor),
    slept: [...slept, ...ended].filter(({ until }) => until > today - open),
  };
}

/** As `pullDatesBack` does for people. A stay that ended on a day that never happened is forgotten. */
export function pullStasisBack(state: Stasis, today: number): void {
  for (const sleeper of state.sleepers ?? []) if (sleeper.from) sleeper.from = Math.min(sleeper.from, today);
  state.slept &&= state.slept.filter(({ until }) => until <= today);
}
