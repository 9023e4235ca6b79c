import type { Pool } from "../characters/change.ts";
import type { DamageDice } from "../dice/damage-dice.ts";
import { ROUND, SHIP_ROUND } from "../time/clock.ts";
import {
  type EffectKind,
  type ModuleRole,
  type Repairable,
  type Seat,
  type Size,
  SIZES,
  type TimerKind,
} from "./terms.ts";

/** A module or a gun. */
export interface Part {
  id: string;
  name: string;
  gun: boolean;
  role: ModuleRole | null;
  standard: boolean;
  damage: DamageDice | null;
}

/** Lasting harm, until it is repaired. */
export interface ShipEffect {
  id: string;
  kind: EffectKind;
  /** The id of the part, or the UUID of the crew member, that it fell on. */
  victim: string | null;
  /** Its victim's name, for when that is gone. */
  name: string;
  /** When it began or, for a fire or a breach, last did harm. */
  at: number;
  /** A breach that does no more harm, and still needs repair. */
  sealed?: boolean;
}

export interface Timer {
  kind: TimerKind;
  from: number;
  until: number;
  /** A part or an Effect or, for a course, whoever is plotting it. */
  subject: string | null;
}

export interface Lock {
  target: string;
  name: string;
  since: number;
  /** The next gun to fire at the target gains by it. */
  aimed: boolean;
  /** When a lock that was held was aimed again. */
  aimedAt?: number | null;
}

/** A torpedo on its way. It is stored on its target. */
export interface Ordnance {
  id: string;
  from: string;
  /** The names of the ship that fired it and of the weapon. */
  shipName: string;
  name: string;
  damage: string;
  arrives: number;
  /** Point defence has had its one try. */
  defended: boolean;
}

/** A gunner's turn, which is spent for the round. `by` is blank for the ship's own systems. */
export interface Shot {
  by: string;
  part: string | null;
  target: string | null;
  at: number;
  /** The attack card, which other guns on the same target join. */
  card: string | null;
  /** The id of the fight that it was fired in. */
  fight?: string;
}

/** A repair or a refuelling that has been rolled, and waits for the referee's say. */
export interface Job {
  id: string;
  /** A score, the id of an Effect, or "fuel". */
  what: string;
  amount: number;
  hours: number;
  cost: number;
}

export interface Patient {
  actor: string;
  name: string;
  since: number;
  /** The hours that have been rolled for. */
  treated: number;
}

/** All that a fight changes on a ship, besides its scores. */
export interface ShipState {
  effects: ShipEffect[];
  timers: Timer[];
  locks: Lock[];
  incoming: Ordnance[];
  jam: { target: string; name: string; by: string } | null;
  /** The drones that are out, by gunner. */
  wings: { by: string; count: number }[];
  shots: Shot[];
  jobs: Job[];
  patients: Patient[];
  overload: { since: number; counted: number } | null;
  /** Those in the Stasis Chambers, and the first day that each slept through. */
  sleepers?: { actor: string; name: string; from?: number | null }[];
  /** The stays of those who woke while days were open, which count when those are settled. */
  slept?: { actor: string; from: number | null; until: number }[];
  /** What the crew last aimed at, which their next order means too. */
  target?: string | null;
  /** The ships whose modules a scan has shown. */
  scanned?: string[];
}

export interface CrewMember {
  actor: string;
  name: string;
  seat: Seat;
  wil: number;
  /** WIL, with whatever adds to its saves. */
  save: number;
  /** Not dead, dying, delirious, paralysed, stunned or gone. */
  able: boolean;
  /** A lone spacer, who takes a die off their saves. */
  lone?: boolean;
}

/** A vehicle or a starship, as the rules see it. */
export interface Ship {
  id: string;
  name: string;
  starship: boolean;
  size: Size;
  scores: Record<Repairable, Pool>;
  price: number;
  parts: Part[];
  crew: CrewMember[];
  /** Run by the referee, so that its systems stand in for a crew that nobody has written down. */
  foe: boolean;
  wreck: boolean;
  overloaded: boolean;
  /** The id of the fight that it is in. */
  fight?: string;
  /** Players do not know of it, so its name is not stored on other ships. */
  hidden?: boolean;
  state: ShipState;
}

export function emptyState(): ShipState {
  return {
    effects: [],
    timers: [],
    locks: [],
    incoming: [],
    jam: null,
    wings: [],
    shots: [],
    jobs: [],
    patients: [],
    overload: null,
  };
}

export function roundOf({ starship }: Pick<Ship, "starship">): number {
  return starship ? SHIP_ROUND : ROUND;
}

export function roundsLeft(ship: Ship, until: number, now: number): number {
  return Math.max(0, Math.ceil((until - now) / roundOf(ship)));
}

export function isThisRound(ship: Ship, at: number, now: number): boolean {
  return now >= at && now - at < roundOf(ship);
}

export function runningTimer(
  { state }: Pick<Ship, "state">,
  kind: TimerKind,
  now: number,
  subject?: string,
): Timer | undefined {
  return state.timers.find(
    (timer) => timer.kind === kind && now < timer.until && (subject ?? timer.subject) === timer.subject,
  );
}

/** House: boosted engines enhance ENG saves. */
export function engSaveEnhanced(ship: Pick<Ship, "state">, now: number): boolean {
  return runningTimer(ship, "engines", now) !== undefined;
}

/** Ends the timers of a kind, or on a subject. The module that was turned off for a boost comes back with its end. */
export function withoutTimers(timers: ShipState["timers"], name: string): ShipState["timers"] {
  const left = timers.filter(({ kind, subject }) => kind !== name && subject !== name);
  const boost = name === "engines" || name === "weapons" ? timers.find(({ kind }) => kind === name) : undefined;
  const paired = left.find(({ kind, from, until }) => kind === "off" && from === boost?.from && until === boost.until);
  return left.filter((timer) => timer !== paired);
}

/** The Effects that no jury-rig is holding off. */
export function activeEffects(ship: Ship, now: number): ShipEffect[] {
  return ship.state.effects.filter(({ id }) => !runningTimer(ship, "rig", now, id));
}

export type PartState = "working" | "rigged" | "off" | "damaged";

export function partState(ship: Ship, { id }: Part, now: number): PartState {
  if (activeEffects(ship, now).some(({ victim }) => victim === id)) return "damaged";
  if (runningTimer(ship, "off", now, id)) return "off";
  return ship.state.effects.some(({ victim }) => victim === id) ? "rigged" : "working";
}

export function workingParts(ship: Ship, now: number): Part[] {
  return ship.wreck ? [] : ship.parts.filter((part) => ["working", "rigged"].includes(partState(ship, part, now)));
}

export function workingModule(ship: Ship, role: ModuleRole, now: number): Part | undefined {
  return workingParts(ship, now).find((part) => part.role === role);
}

/** A ship that was never given the module, as vehicles are not, does not miss it. */
export function hasLost(ship: Ship, role: ModuleRole, now: number): boolean {
  return ship.parts.some((part) => part.role === role) && !workingModule(ship, role, now);
}

/** House: a secondary reactor stands in for the main one. */
export function isPowerless(ship: Ship, now: number): boolean {
  return hasLost(ship, "reactor", now) && !workingModule(ship, "secondary-reactor", now);
}

/** A lock takes its operator's whole round, and helps from the next. */
export function aimedLocks(ship: Ship, now: number): Lock[] {
  return ship.state.locks.filter(({ aimed, aimedAt, since }) => aimed && now - (aimedAt ?? since) >= roundOf(ship));
}

/** The breaches that are neither sealed nor held by a jury-rig. */
export function openBreaches(ship: Ship, now: number): ShipEffect[] {
  return activeEffects(ship, now).filter(({ kind, sealed }) => kind === "breach" && !sealed);
}

/** The ships whose jamming of this one still holds. */
export function jammersOf(ship: Ship, fleet: readonly Ship[], now: number): Ship[] {
  return fleet.filter((other) => {
    const { jam } = other.state;
    const manned = !jam?.by || other.crew.some(({ actor, seat, able }) => actor === jam.by && seat === "comms" && able);
    return jam?.target === ship.id && manned && workingModule(other, "ecm", now) && !isPowerless(other, now);
  });
}

/** The wings, less one drone of the largest. */
export function withoutDrone(wings: ShipState["wings"]): ShipState["wings"] {
  const [largest] = wings.toSorted((a, b) => b.count - a.count);
  return wings
    .map((wing) => (wing === largest ? { ...wing, count: wing.count - 1 } : wing))
    .filter(({ count }) => count > 0);
}

/** The starship that the crew lives aboard: the largest of theirs that is no wreck, and then the one that seats most. */
export function homeShip(ships: readonly Ship[]): Ship | undefined {
  const rank = (a: Ship, b: Ship): number =>
    SIZES.indexOf(b.size) - SIZES.indexOf(a.size) || b.crew.length - a.crew.length;
  return ships.filter(({ starship, foe, wreck }) => starship && !foe && !wreck).sort(rank)[0];
}
