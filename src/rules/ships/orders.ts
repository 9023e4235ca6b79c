import { dronesFor, type Operator, operatorAt } from "./seats.ts";
import {
  activeEffects,
  hasLost,
  isThisRound,
  type Part,
  roundOf,
  runningTimer,
  type Ship,
  workingModule,
  workingParts,
} from "./ship.ts";
import { type ModuleRole, REPAIRABLE, type Repairable, type Seat } from "./terms.ts";

export const SEAT_ACTIONS = {
  pilot: ["dodge", "ram", "plot"],
  gunner: ["fire", "lock", "torpedo", "launch", "swarm", "recall", "defend"],
  engineer: ["boostEngines", "boostWeapons", "juryRig", "repair", "extinguish", "destruct", "abort"],
  comms: ["jam", "unjam", "scan"],
  navigator: ["plot"],
} as const satisfies Record<Seat, readonly string[]>;

export type CrewAction = (typeof SEAT_ACTIONS)[Seat][number];
export const CREW_ACTIONS: readonly CrewAction[] = [...new Set(Object.values(SEAT_ACTIONS).flat())];

export const NEEDS_MODULE: Partial<Record<CrewAction, ModuleRole>> = {
  plot: "odd-drive",
  torpedo: "torpedoes",
  launch: "drones",
  swarm: "drones",
  defend: "point-defence",
  jam: "ecm",
  destruct: "self-destruct",
};

/** These take a gunner's whole turn. */
export const GUNNERY: readonly CrewAction[] = ["fire", "lock", "torpedo", "launch", "swarm", "defend"];
export const NEEDS_TARGET: readonly CrewAction[] = ["dodge", "ram", "fire", "lock", "torpedo", "swarm", "jam", "scan"];
const MANOEUVRES: readonly CrewAction[] = ["dodge", "ram", "boostEngines"];
const BY_HAND: readonly CrewAction[] = ["juryRig", "repair", "extinguish", "abort", "unjam", "recall"];

export interface Order {
  action: CrewAction;
  seat: Seat;
  /** The UUID of whoever is in the seat; blank for the ship's own systems. */
  by: string;
  target: string | null;
  /** The gun that fires, the module to switch off, the torpedo to shoot down, or what to mend. */
  subject: string | null;
  /** The target's module, for a called shot. */
  called: string | null;
  /** The delay of a self-destruct. */
  rounds: number;
}

export function readyGuns(ship: Ship, now: number): Part[] {
  const fired = ship.state.shots.filter(({ at }) => isThisRound(ship, at, now));
  return workingParts(ship, now).filter(({ id, gun }) => gun && !fired.some(({ part }) => part === id));
}

/** The modules whose power a boost can take. */
export function spareModules(ship: Ship, action: CrewAction, now: number): Part[] {
  const needed = ({ role }: Part): boolean => role === "reactor" || (role === "sub-light" && action === "boostEngines");
  return workingParts(ship, now).filter((part) => !part.gun && !needed(part));
}

/** Hull points that a jury-rig is holding do not count as whole. */
export function lostPoints(ship: Ship, score: Repairable): number {
  const rigged = ship.state.timers.filter(({ kind, subject }) => kind === "rig" && subject === null).length;
  return ship.scores[score].max - ship.scores[score].value + (score === "hp" ? rigged : 0);
}

/** The scores, and the ids of the Effects, that this action could mend. An overloaded ship regains no points. */
export function mendable(ship: Ship, action: CrewAction, now: number): string[] {
  const { hp } = ship.scores;
  if (action === "repair") {
    const scores = ship.overloaded ? [] : REPAIRABLE.filter((score) => lostPoints(ship, score) > 0);
    return [...scores, ...ship.state.effects.map(({ id }) => id)];
  }
  const effects = activeEffects(ship, now).filter(({ kind }) => (kind === "fire") === (action === "extinguish"));
  return [
    ...(action === "juryRig" && hp.value < hp.max && !ship.overloaded ? ["hp"] : []),
    ...effects.map(({ id }) => id),
  ];
}

/** The targets that have been locked since an earlier round. */
export function ordnanceTargets(ship: Ship, now: number): string[] {
  return ship.state.locks.filter(({ since }) => now - since >= roundOf(ship)).map(({ target }) => target);
}

export type Obstacle =
  | "wreck"
  | "unmanned"
  | "unable"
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
  | "notRunning"
  | "noTarget"
  | "notAFighter"
  | "badChoice";

function ownObstacle(ship: Ship, action: CrewAction, hand: Operator, now: number): Obstacle | null {
  const { state } = ship;
  const out = state.wings.some(({ by }) => by === hand.actor);
  switch (action) {
    case "fire":
      if (readyGuns(ship, now).length > 0) return null;
      return workingParts(ship, now).some(({ gun }) => gun) ? "gunsSpent" : "noGun";
    case "torpedo":
      return state.locks.length === 0 ? "noLock" : ordnanceTargets(ship, now).length === 0 ? "freshLock" : null;
    case "launch":
      return out ? "dronesOut" : dronesFor(hand) === 0 ? "tooLittleWil" : null;
    case "swarm":
      return !out ? "noDrones" : dronesFor(hand) === 0 ? "tooLittleWil" : null;
    case "recall":
      return out ? null : "noDrones";
    case "boostEngines":
    case "boostWeapons":
      if (runningTimer(ship, action === "boostEngines" ? "engines" : "weapons", now)) return "running";
      if (action === "boostWeapons" && !workingParts(ship, now).some(({ gun }) => gun)) return "noGun";
      return spareModules(ship, action, now).length === 0 ? "noSpare" : null;
    case "juryRig":
    case "repair":
      if (mendable(ship, action, now).length > 0) return null;
      return mendable({ ...ship, overloaded: false }, action, now).length > 0 ? "overloaded" : "nothingToMend";
    case "extinguish":
      return mendable(ship, action, now).length > 0 ? null : "noFire";
    case "destruct":
      return runningTimer(ship, "destruct", now) ? "running" : null;
    case "abort":
      return runningTimer(ship, "destruct", now) ? null : "notRunning";
    case "unjam":
      return state.jam ? null : "notRunning";
    default:
      return null;
  }
}

/** Why an action cannot be taken from a seat now, whatever it would be aimed at. */
export function obstacleTo(
  ship: Ship,
  { action, seat, by }: Pick<Order, "action" | "seat" | "by">,
  now: number,
): Obstacle | null {
  if (ship.wreck) return "wreck";
  const role = NEEDS_MODULE[action];
  const module = role && workingModule(ship, role, now);
  if (role && !module) return hasLost(ship, role, now) ? "moduleDown" : "noModule";
  const hand = operatorAt(ship, seat, by, now);
  if (!hand || !SEAT_ACTIONS[seat].some((each) => each === action)) return by ? "unable" : "unmanned";
  if (hasLost(ship, "reactor", now) && !BY_HAND.includes(action)) return "noPower";
  const adrift = hasLost(ship, "sub-light", now) || activeEffects(ship, now).some(({ kind }) => kind === "engines");
  if (adrift && MANOEUVRES.includes(action)) return "enginesHit";
  // The systems have no turn of their own to spend. Each weapon works once a round, but every gunner has drones.
  const shared = role === "drones" && by !== "";
  const spent = ship.state.shots.some(
    (shot) =>
      isThisRound(ship, shot.at, now) && ((by && shot.by === by) || (!shared && module && shot.part === module.id)),
  );
  return spent && GUNNERY.includes(action) ? "turnSpent" : ownObstacle(ship, action, hand, now);
}

/** Whether an action is worth a button: those that end or follow another show only while they apply. */
export function isOffered(ship: Ship, order: Pick<Order, "action" | "seat" | "by">, now: number): boolean {
  const { action, by } = order;
  const { state } = ship;
  const out = state.wings.some((wing) => wing.by === by);
  const armed = runningTimer(ship, "destruct", now) !== undefined;
  const role = NEEDS_MODULE[action];
  const fitted = !role || ship.parts.some((part) => part.role === role);
  const shown: Partial<Record<CrewAction, boolean>> = {
    launch: !out,
    swarm: out,
    recall: out,
    extinguish: state.effects.some(({ kind }) => kind === "fire"),
    destruct: fitted && !armed,
    abort: armed,
    jam: !state.jam,
    unjam: state.jam !== null,
  };
  const powered = !action.startsWith("boost") || ship.parts.some(({ gun }) => !gun);
  return (shown[action] ?? true) && (ship.starship || (fitted && powered));
}

/** Two gunners who press together both name the first gun. The later one gets another that rolls the same dice. */
export function withReadyGun(ship: Ship, order: Order, now: number): Order {
  const [named, ready] = [ship.parts.find(({ id }) => id === order.subject), readyGuns(ship, now)];
  if (order.action !== "fire" || !named?.gun || ready.includes(named)) return order;
  const alike = ready.find(({ damage }) => JSON.stringify(damage) === JSON.stringify(named.damage));
  return alike ? { ...order, subject: alike.id } : order;
}
