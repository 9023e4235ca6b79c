import type { Dice } from "../dice/seeded.ts";
import { effectOn, moduleToLose } from "../ships/effects.ts";
import type { Encounter } from "../ships/encounter.ts";
import { barrelsFor, type FuelRule, LIGHT_YEARS_PER_PARSEC } from "../ships/load.ts";
import { hasLost, isPowerless, type Ship, type ShipEffect, workingModule } from "../ships/ship.ts";
import type { Size } from "../ships/terms.ts";
import { type Draw, drawFrom, type Tables } from "../tables/table.ts";
import { DAY, HOUR, MINUTE } from "../time/clock.ts";
import type { Path } from "./paths.ts";

export interface Voyage extends Path {
  parsecs: number;
  barrels: number;
  /** A parsec takes an hour. This is to the nearest minute. */
  seconds: number;
}

/** House: between two worlds of one system. */
export const CROSSING: Voyage = { legs: [], lightYears: 0, toll: 0, parsecs: 0, barrels: 0, seconds: DAY };

export function voyageAlong(path: Path, size: Size, rule: FuelRule): Voyage {
  const parsecs = path.lightYears / LIGHT_YEARS_PER_PARSEC;
  const seconds = Math.round((parsecs * HOUR) / MINUTE) * MINUTE;
  return { ...path, parsecs, barrels: barrelsFor(parsecs, size, rule), seconds };
}

export type Grounded = "wreck" | "noPower" | "noDrive" | "driveDown" | "noCourse" | "noFuel" | "noToll";

export interface Means {
  fuel: number;
  credits: number;
  fighting: boolean;
}

/** Why a ship cannot make a voyage. House: wormholes need no odd drive, and only in a fight must a course be ready. */
export function whyGrounded(
  ship: Ship,
  voyage: Voyage,
  { fuel, credits, fighting }: Means,
  now: number,
): Grounded | null {
  if (ship.wreck) return "wreck";
  if (isPowerless(ship, now)) return "noPower";
  if (voyage.lightYears > 0) {
    if (!workingModule(ship, "odd-drive", now)) return hasLost(ship, "odd-drive", now) ? "driveDown" : "noDrive";
    if (fighting && !ship.state.timers.some(({ kind, until }) => kind === "plot" && until <= now)) return "noCourse";
  }
  return voyage.barrels > fuel ? "noFuel" : voyage.toll > credits ? "noToll" : null;
}

/** A jump uses up the course, and leaves every lock, torpedo and jammer behind. Drones are recalled first. */
export function leaveSystem(play: Encounter, id: string): void {
  for (const { id: each, state } of play.fleet) {
    const gone = (other: string): boolean => each === id || other === id;
    state.locks = state.locks.filter(({ target }) => !gone(target));
    if (state.jam && gone(state.jam.target)) state.jam = null;
    if (state.target && gone(state.target)) state.target = null;
    if (each !== id) continue;
    state.timers = state.timers.filter(({ kind }) => kind !== "plot" && kind !== "dodged");
    [state.incoming, state.wings] = [[], []];
    // Fuel that was ordered is at this system's pumps and price.
    state.jobs = state.jobs.filter(({ what }) => what !== "fuel");
  }
}

export const EVENT_TABLES = { space: "space-events", day: "exploration-events", room: "salvage-events" } as const;

const MALFUNCTION = "ship-malfunction-deactivate-one-module";
/** A referee's tables may lead to each other in a circle. */
const MAX_FOLLOW_UPS = 5;

export interface TravelEvent {
  /** The event, then each table that it leads to. */
  draws: (Draw & { table: string })[];
  failure: ShipEffect | null;
}

export function rollEvent(
  key: string,
  tables: Tables,
  dice: Dice,
  aboard?: { ship: Ship; id: string; now: number },
): TravelEvent {
  const draws: TravelEvent["draws"] = [];
  for (let table: string | undefined = key; table && draws.length <= MAX_FOLLOW_UPS; table = draws.at(-1)?.row.next)
    draws.push({ ...drawFrom(tables(table), dice), table });
  const module = aboard && draws[0]?.row.key === MALFUNCTION && moduleToLose(aboard.ship, aboard.now, dice);
  return { draws, failure: module ? effectOn(module, aboard.id, aboard.now) : null };
}
