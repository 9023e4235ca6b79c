/** What a crew action is, and what its records in `crew-actions.ts` are built from. */
import { Encounter, type ShipSave } from "./encounter.ts";
import type { Operator } from "./seats.ts";
import { isThisRound, type Part, roundOf, type Ship } from "./ship.ts";
import type { ModuleRole, Seat, TimerKind } from "./terms.ts";

export type Obstacle =
  | "wreck"
  | "unmanned"
  | "unable"
  | "asleep"
  | "noModule"
  | "moduleDown"
  | "noPower"
  | "enginesHit"
  | "turnSpent"
  | "noGun"
  | "gunsSpent"
  | "noLock"
  | "freshLock"
  | "dronesOut"
  | "noDrones"
  | "tooLittleWil"
  | "running"
  | "noSpare"
  | "nothingToMend"
  | "overloaded"
  | "noFire"
  | "noBreach"
  | "mainReactor"
  | "notScanned"
  | "notRunning"
  | "noTarget"
  | "notAFighter"
  | "badChoice";

export const NO_DAMAGE = { dice: [], bonus: 0 };

/** What an action is done with, beyond the order itself. */
export interface Circumstances {
  /** Names what the action makes: a torpedo, or a repair job. */
  id: string;
  /** The target or, with none, an enemy has already had its turn this round. What lasts a round must cover its next. */
  targetHasActed: boolean;
  /** Whether a hit card is still aimed at the order's target, so that another gun can join it. */
  isJoinable?: (card: string) => boolean;
}

export interface Turn extends Circumstances {
  play: Encounter;
  ship: Ship;
  operator: Operator;
  order: OrderChoices;
  /** The ship itself, for an action that has none. */
  target: Ship;
  /** The module that the action needs. */
  module: Part | undefined;
}

export function operatorSave({ play, ship, operator }: Turn): ShipSave {
  return play.save(ship, operator.name, operator.actor ? "wil" : "sys", operator.save);
}

export function startTimer(
  ship: Ship,
  kind: TimerKind,
  rounds: number,
  now: number,
  subject: string | null = null,
): void {
  ship.state.timers.push({ kind, from: now, until: now + rounds * roundOf(ship), subject });
}

/** The rounds that something must run, so that it covers that many of the enemy's turns. */
export function coveringRounds({ play, ship, targetHasActed }: Turn, rounds: number): number {
  const fired = play.fleet.some(
    (other) => other.foe !== ship.foe && other.state.shots.some(({ at }) => isThisRound(other, at, play.now)),
  );
  return rounds + Number(targetHasActed || fired);
}

/** What the user picks for an order. */
export interface OrderChoices {
  target: string | null;
  /** The gun that fires, the module to switch off, the torpedo to shoot down, or what to mend. */
  subject: string | null;
  /** The target's module, for a called shot. */
  called: string | null;
  /** The delay of a self-destruct. */
  rounds: number;
  /** The points that a repair goes on for. */
  points?: number | undefined;
}

/** A ship as seen from a seat. `by` is the UUID of whoever sits there, or blank for the ship's own systems. */
export interface Station {
  ship: Ship;
  by: string;
  now: number;
  /** Every ship, where the caller has them. */
  fleet?: readonly Ship[];
}

/** All that there is to say of one crew action. Its texts are `Ship.Action.<name>.Label` and `.Hint`. */
export interface CrewActionRule {
  seats: readonly Seat[];
  /** It needs a working module with this role. */
  module?: ModuleRole;
  /** Guns and drones can also be turned on people. So can a vehicle's manoeuvres, which are "scale". "fighter" is a small ship, named in place of a subject. */
  target?: "ship" | "anyone" | "scale" | "fighter";
  /** The only targets that it can have, by id. */
  lockedTargets?(station: Station): string[];
  /** What the user must pick besides a target, by id. `kind` says how a prompt lists them. */
  subject?: { kind: "gun" | "module" | "damage" | "torpedo"; options(station: Station): string[] };
  /** The user names a number of rounds. */
  delay?: boolean;
  /** It takes a gunner's whole turn. */
  gunnery?: boolean;
  /** It needs the engines. */
  manoeuvre?: boolean;
  /** It needs the main reactor, for which a secondary one cannot stand in. */
  boost?: boolean;
  /** It needs no power. */
  byHand?: boolean;
  /** Whether it is worth a button. One that ends or follows another shows only while that applies. */
  offered?(station: Station): boolean;
  /** Why it cannot be taken now, beyond what the fields above say. */
  obstacle?(station: Station, operator: Operator): Obstacle | null;
  effect(turn: Turn): void;
}
