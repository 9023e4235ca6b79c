/** What an order can be given on, as a ship stands. */
import { activeEffects, isThisRound, type Part, roundOf, type Ship, workingParts } from "./ship.ts";
import { type ModuleRole, type Repairable, REPAIRABLE } from "./terms.ts";

export function readyGuns(ship: Ship, now: number): Part[] {
  const fired = ship.state.shots.filter(({ at }) => isThisRound(ship, at, now));
  return workingParts(ship, now).filter(({ id, gun }) => gun && !fired.some(({ part }) => part === id));
}

/** Hull points that a jury-rig is holding do not count as whole. */
export function lostPoints(ship: Ship, score: Repairable): number {
  const rigged = ship.state.timers.filter(({ kind, subject }) => kind === "rig" && subject === null).length;
  return ship.scores[score].max - ship.scores[score].value + (score === "hp" ? rigged : 0);
}

/** The targets that have been locked since an earlier round. */
export function ordnanceTargets(ship: Ship, now: number): string[] {
  return ship.state.locks.filter(({ since }) => now - since >= roundOf(ship)).map(({ target }) => target);
}

/** The modules whose power a boost can take. */
export function sparePower(ship: Ship, now: number, needed?: ModuleRole): Part[] {
  return workingParts(ship, now).filter(
    ({ gun, role }) => !gun && role !== "reactor" && role !== "secondary-reactor" && role !== needed,
  );
}

/** The scores and the ids of the Effects that a repair could mend. An overloaded ship regains no points. */
export function repairable(ship: Ship): string[] {
  const scores = ship.overloaded ? [] : REPAIRABLE.filter((score) => lostPoints(ship, score) > 0);
  return [...scores, ...ship.state.effects.map(({ id }) => id)];
}

/** The same for a jury-rig, which holds one hull point or one Effect other than a fire. */
export function riggable(ship: Ship, now: number): string[] {
  const hull = ship.scores.hp.value < ship.scores.hp.max && !ship.overloaded ? ["hp"] : [];
  return [...hull, ...activeEffects(ship, now).flatMap(({ id, kind }) => (kind === "fire" ? [] : id))];
}

export function fires(ship: Ship, now: number): string[] {
  return activeEffects(ship, now).flatMap(({ id, kind }) => (kind === "fire" ? id : []));
}

export function hasWorkingGun(ship: Ship, now: number): boolean {
  return workingParts(ship, now).some(({ gun }) => gun);
}

/** The working modules of a role that have not been used this round. */
export function readyModules(ship: Ship, role: ModuleRole, now: number): Part[] {
  const used = ship.state.shots.filter(({ at }) => isThisRound(ship, at, now));
  return workingParts(ship, now).filter((part) => part.role === role && !used.some((shot) => shot.part === part.id));
}

/** What a called shot can name. Every starship has the standard modules, and the rest take a scan to find. */
export function callableParts(ship: Ship, target: Ship, now: number): Part[] {
  const known = ship.foe || !target.foe || ship.state.scanned?.includes(target.id);
  return workingParts(target, now).filter(({ standard }) => known || standard);
}
