import type { Circumstances, Obstacle, OrderChoices, Turn } from "./crew-action.ts";
import { type CrewAction, ruleOf } from "./crew-actions.ts";
import { Encounter } from "./encounter.ts";
import { callableParts, readyGuns, readyModules } from "./parts.ts";
import { operatorAt } from "./seats.ts";
import {
  activeEffects,
  aimedLocks,
  emptyState,
  hasLost,
  isPowerless,
  isThisRound,
  runningTimer,
  type Ship,
  workingModule,
} from "./ship.ts";
import type { Seat } from "./terms.ts";

export interface Order extends OrderChoices {
  action: CrewAction;
  seat: Seat;
  /** The UUID of whoever is in the seat; blank for the ship's own systems. */
  by: string;
}

/** Why an action cannot be taken from a seat now, whatever it would be aimed at. */
export function obstacleTo(
  ship: Ship,
  { action, seat, by }: Pick<Order, "action" | "seat" | "by">,
  now: number,
  fleet: readonly Ship[] = [],
): Obstacle | null {
  if (ship.wreck) return "wreck";
  const rule = ruleOf(action);
  const role = rule.module;
  const module = role && (readyModules(ship, role, now)[0] ?? workingModule(ship, role, now));
  if (role && !module) return hasLost(ship, role, now) ? "moduleDown" : "noModule";
  const operator = operatorAt(ship, seat, by, now);
  if (!operator || !rule.seats.includes(seat)) return by ? "unable" : "unmanned";
  if (ship.state.sleepers?.some(({ actor }) => actor === by)) return "asleep";
  if (isPowerless(ship, now) && !rule.byHand) return "noPower";
  if (rule.boost && hasLost(ship, "reactor", now)) return "mainReactor";
  const adrift = hasLost(ship, "sub-light", now) || activeEffects(ship, now).some(({ kind }) => kind === "engines");
  if (adrift && rule.manoeuvre) return "enginesHit";
  // Each weapon works once a round, but every gunner has drones.
  const shared = role === "drones" && by !== "";
  const recent = ship.state.shots.filter(({ at }) => isThisRound(ship, at, now));
  // An empty seat is one operator too: it can work every weapon, or else lock on, which uses none.
  const busy = recent.some((shot) => shot.by === by && (by !== "" || action === "lock" || shot.part === null));
  const spent = busy || recent.some(({ part }) => !shared && module && part === module.id);
  return spent && rule.gunnery ? "turnSpent" : (rule.obstacle?.({ ship, by, now, fleet }, operator) ?? null);
}

/** Whether an action is worth a button. A vehicle is not shown what it has no module for. */
export function isOffered(
  ship: Ship,
  { action, by }: Pick<Order, "action" | "seat" | "by">,
  now: number,
  fleet: readonly Ship[] = [],
): boolean {
  const rule = ruleOf(action);
  const fitted = !rule.module || ship.parts.some(({ role }) => role === rule.module);
  return (rule.offered?.({ ship, by, now, fleet }) ?? true) && (ship.starship || fitted);
}

/** Two gunners who press together both name the first gun. The later one gets another that rolls the same dice. */
export function withReadyGun(ship: Ship, order: Order, now: number): Order {
  const [named, ready] = [ship.parts.find(({ id }) => id === order.subject), readyGuns(ship, now)];
  if (!named?.gun || ready.includes(named)) return order;
  const alike = ready.find(({ damage }) => JSON.stringify(damage) === JSON.stringify(named.damage));
  return alike ? { ...order, subject: alike.id } : order;
}

export function aimsAtPeople({ starship }: Ship, action: CrewAction): boolean {
  const { target } = ruleOf(action);
  return target === "anyone" || (target === "scale" && !starship);
}

/** Why these particular choices will not do. People are in no fleet, so a person who is aimed at has no `target`. */
function objectionTo(ship: Ship, target: Ship | undefined, order: Order, { now, fleet }: Encounter): Obstacle | null {
  const [rule, station, { subject, called }] = [ruleOf(order.action), { ship, by: order.by, now, fleet }, order];
  const aimed = aimsAtPeople(ship, order.action) && !called ? order.target : target?.id;
  if (order.target === ship.id || (rule.target && rule.target !== "fighter" && !aimed)) return "noTarget";
  if (called) {
    if (!aimedLocks(ship, now).some((lock) => lock.target === order.target)) return "noLock";
    if (rule.subject?.kind !== "gun" || !target?.parts.some(({ id }) => id === called)) return "badChoice";
    if (!callableParts(ship, { ...target, state: emptyState() }, now).some(({ id }) => id === called))
      return "notScanned";
  }
  if (rule.lockedTargets?.(station).includes(order.target ?? "") === false) return "noLock";
  if (rule.target === "fighter" && !subject)
    return !target ? "noTarget" : target.size === "small" ? null : "notAFighter";
  return rule.subject?.options(station).includes(subject ?? "") === false ? "badChoice" : null;
}

/** Whoever turns to something else stops jamming, and starts their course over. */
function distract({ play, ship, operator }: Turn, action: CrewAction): void {
  if (!operator.actor) return;
  if (ship.state.jam?.by === operator.actor && action !== "unjam") {
    ship.state.jam = null;
    play.tell(ship, "unjammed");
  }
  const course = runningTimer(ship, "plot", play.now, operator.actor);
  if (!course || action === "plot") return;
  [course.from, course.until] = [play.now, play.now + course.until - course.from];
  play.tell(ship, "plotRestarted");
}

/** Carries out an order, or says why not. With `overrule`, a turn or a gun that is spent can be used again. */
export function carryOutOrder(
  play: Encounter,
  shipId: string,
  order: Order,
  circumstances: Circumstances,
  overrule = false,
): Obstacle | null {
  const ship = play.ship(shipId);
  if (!ship) return "wreck";
  const { now } = play;
  const target = play.ship(order.target);
  const judged = overrule ? { ...ship, state: { ...ship.state, shots: [] } } : ship;
  const obstacle = obstacleTo(judged, order, now, play.fleet) ?? objectionTo(judged, target, order, play);
  const operator = operatorAt(ship, order.seat, order.by, now);
  if (obstacle || !operator) return obstacle;

  const rule = ruleOf(order.action);
  // A ship may carry several kinds of ordnance, and the order names the one to launch.
  const ready = rule.module ? readyModules(judged, rule.module, now) : [];
  const module =
    ready.find(({ id }) => id === order.subject) ?? ready[0] ?? (rule.module && workingModule(ship, rule.module, now));
  const turn = { ...circumstances, play, ship, operator, order, target: target ?? ship, module };
  distract(turn, order.action);
  rule.effect(turn);
  // A scan or a dodge may be of anyone, and must not turn the guns.
  if (rule.gunnery && rule.target !== "fighter" && order.target) ship.state.target = order.target;
  if (rule.gunnery) {
    const gun = rule.subject?.kind === "gun";
    const shot = {
      by: operator.actor,
      part: gun ? order.subject : (module?.id ?? null),
      target: order.target,
      at: now,
      ...(ship.fight !== undefined && { fight: ship.fight }),
    };
    const recent = ship.state.shots.filter(({ at }) => isThisRound(ship, at, now));
    const joined = recent.find(
      ({ card, target: aimed }) => card && aimed === order.target && (circumstances.isJoinable?.(card) ?? true),
    )?.card;
    ship.state.shots = [...recent, { ...shot, card: order.action === "fire" ? (joined ?? circumstances.id) : null }];
  }
  return null;
}
