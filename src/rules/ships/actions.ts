import { formatDamage } from "../dice/damage-dice.ts";
import { defenderWins, isCriticalFailure } from "../dice/saves.ts";
import type { Encounter, ShipSave } from "./encounter.ts";
import {
  type CrewAction,
  GUNNERY,
  mendable,
  NEEDS_MODULE,
  NEEDS_TARGET,
  type Obstacle,
  obstacleTo,
  type Order,
  ordnanceTargets,
  readyGuns,
  spareModules,
} from "./orders.ts";
import { dronesFor, type Operator, operatorAt } from "./seats.ts";
import { isThisRound, type Part, roundOf, runningTimer, type Ship, workingModule } from "./ship.ts";
import type { TimerKind } from "./terms.ts";

const NO_DAMAGE = { dice: [], bonus: 0 };

/** What an action is done with, beyond the order itself. */
export interface Circumstances {
  /** Names what the action makes: a torpedo, or a repair job. */
  id: string;
  /** The target has already had its turn this round, so a dodge is for its next. */
  targetHasActed: boolean;
}

interface Turn extends Circumstances {
  play: Encounter;
  ship: Ship;
  hand: Operator;
  order: Order;
  /** The ship itself, for an action that has none. */
  target: Ship;
  /** The module that the action needs. */
  module: Part | undefined;
}

function handSave({ play, ship, hand }: Turn): ShipSave {
  return play.save(ship, hand.name, hand.actor ? "wil" : "sys", hand.save);
}

function start(ship: Ship, kind: TimerKind, rounds: number, now: number, subject: string | null = null): void {
  ship.state.timers.push({ kind, from: now, until: now + rounds * roundOf(ship), subject });
}

function boost(turn: Turn, kind: "engines" | "weapons"): void {
  const { play, ship, order } = turn;
  const { passed, roll } = handSave(turn);
  if (isCriticalFailure(roll)) {
    ship.scores.sys.value = Math.max(0, ship.scores.sys.value - 1);
    play.tell(ship, "burnt");
  }
  if (!passed) return;
  const rounds = play.dice(6);
  start(ship, kind, rounds, play.now);
  start(ship, "off", rounds, play.now, order.subject);
  play.tell(ship, kind, { rounds, module: ship.parts.find(({ id }) => id === order.subject)?.name ?? "" }, [rounds]);
  if (kind === "engines") play.threatenLocks(ship);
}

function fire({ play, ship, order, target }: Turn): void {
  const gun = ship.parts.find(({ id }) => id === order.subject);
  const { dice, bonus } = gun?.damage ?? NO_DAMAGE;
  const extra = runningTimer(ship, "weapons", play.now) && dice.length > 0 ? [Math.max(...dice)] : [];
  const lock = ship.state.locks.find((each) => each.target === target.id && each.aimed);
  if (lock) lock.aimed = false;
  play.attack(ship, {
    kind: "gun",
    part: order.subject,
    name: gun?.name ?? "",
    damage: { dice: [...dice, ...extra], bonus },
    targets: [order.target ?? ""],
    impairedBy: [...play.hindrances(ship), ...(order.called ? ["called" as const] : [])],
    enhancedBy: lock && !order.called ? ["lock"] : [],
    disables: order.called,
  });
}

function defend({ play, ship, order, target, module }: Turn): void {
  const ordnance = ship.state.incoming.find(({ id }) => id === order.subject);
  if (ordnance) {
    play.intercept(ship, ordnance);
    return;
  }
  const won = defenderWins(play.save(ship, "", "sys", ship.scores.sys.value), play.engSave(target));
  play.tell(ship, won ? "fighterHit" : "fighterMissed", { target: target.name });
  const salvo = {
    part: module?.id,
    name: module?.name ?? "",
    damage: module?.damage ?? NO_DAMAGE,
    targets: [target.id],
  };
  if (won) play.attack(ship, { ...salvo, kind: "defence", impairedBy: play.hindrances(ship) });
}

const DO: Record<CrewAction, (turn: Turn) => void> = {
  fire,
  defend,
  boostEngines: (turn) => boost(turn, "engines"),
  boostWeapons: (turn) => boost(turn, "weapons"),

  dodge({ play, ship, target, targetHasActed }) {
    const pilot =
      target.crew.find(({ seat, able }) => seat === "pilot" && able) ?? operatorAt(target, "pilot", "", play.now);
    // Nobody at the helm follows nothing.
    if (pilot && play.save(target, pilot.name, pilot.actor ? "wil" : "sys", pilot.save).passed) {
      play.tell(ship, "notDodged", { target: target.name });
      return;
    }
    const acted = targetHasActed || target.state.shots.some(({ at }) => isThisRound(target, at, play.now));
    start(target, "dodged", acted ? 2 : 1, play.now);
    play.tell(ship, "dodged", { target: target.name });
    play.threatenLocks(ship, [target]);
  },

  ram({ play, ship, target }) {
    const { passed } = play.engSave(ship);
    play.tell(ship, passed ? "rammed" : "notRammed", { target: target.name });
    const damage = { dice: [], bonus: Math.ceil(target.scores.hp.max / 2) };
    if (passed) play.attack(ship, { kind: "ram", name: "", damage, targets: [target.id, ship.id] });
  },

  plot(turn) {
    const { play, ship, hand } = turn;
    if (!handSave(turn).passed) return;
    const rounds = play.dice(4);
    ship.state.timers = ship.state.timers.filter(({ kind }) => kind !== "plot");
    start(ship, "plot", rounds, play.now, hand.actor);
    play.tell(ship, "plotting", { rounds }, [rounds]);
  },

  lock({ play, ship, target }) {
    if (!play.sensorSave(ship, target).passed) return;
    const held = ship.state.locks.find((lock) => lock.target === target.id);
    if (held) held.aimed = true;
    else ship.state.locks.push({ target: target.id, name: target.name, since: play.now, aimed: true });
    play.tell(ship, "locked", { target: target.name });
  },

  torpedo({ play, ship, target, module, id }) {
    const damage = formatDamage(module?.damage ?? NO_DAMAGE);
    const arrives = play.now + roundOf(ship);
    target.state.incoming.push({
      id,
      from: ship.id,
      shipName: ship.name,
      name: module?.name ?? "",
      damage,
      arrives,
      defended: false,
    });
    play.tell(ship, "launched", { target: target.name });
  },

  launch({ play, ship, hand }) {
    ship.state.wings.push({ by: hand.actor, count: dronesFor(hand) });
    play.tell(ship, "dronesOut", { count: dronesFor(hand) });
  },

  swarm({ play, ship, hand, order, module }) {
    const count = ship.state.wings.find(({ by }) => by === hand.actor)?.count ?? 0;
    const targets = Array.from({ length: Math.min(count, dronesFor(hand)) }, () => order.target ?? "");
    const salvo = { part: module?.id, name: module?.name ?? "", damage: module?.damage ?? NO_DAMAGE, targets };
    play.attack(ship, { ...salvo, kind: "swarm", impairedBy: play.hindrances(ship) });
  },

  recall({ play, ship, hand }) {
    ship.state.wings = ship.state.wings.filter(({ by }) => by !== hand.actor);
    play.tell(ship, "dronesBack");
  },

  juryRig(turn) {
    const { play, ship, order } = turn;
    if (!handSave(turn).passed) return;
    const rounds = play.dice(6);
    if (order.subject === "hp") ship.scores.hp.value += 1;
    start(ship, "rig", rounds, play.now, order.subject === "hp" ? null : order.subject);
    play.tell(ship, "rigged", { rounds }, [rounds]);
  },

  repair(turn) {
    const { play, ship, order, id } = turn;
    const { passed } = handSave(turn);
    const [first, second, percent] = [play.dice(6), play.dice(6), play.dice(6)];
    const [hours, cost] = [first + second + 6, Math.ceil((ship.price * percent) / 100)];
    ship.state.jobs.push({ id, what: order.subject ?? "", amount: Number(passed), hours, cost });
    play.tell(ship, "quoted", { hours, cost }, [first, second, percent]);
  },

  extinguish(turn) {
    const { play, ship, order } = turn;
    if (!handSave(turn).passed) return;
    ship.state.effects = ship.state.effects.filter(({ id }) => id !== order.subject);
    play.tell(ship, "extinguished");
  },

  destruct({ play, ship, order: { rounds } }) {
    start(ship, "destruct", rounds, play.now);
    play.tell(ship, "armed", { rounds });
  },

  abort({ play, ship }) {
    ship.state.timers = ship.state.timers.filter(({ kind }) => kind !== "destruct");
    play.tell(ship, "aborted");
  },

  jam(turn) {
    const { play, ship, hand, target } = turn;
    if (!handSave(turn).passed) return;
    ship.state.jam = { target: target.id, name: target.name, by: hand.actor };
    play.tell(ship, "jamming", { target: target.name });
  },

  unjam({ play, ship }) {
    ship.state.jam = null;
    play.tell(ship, "unjammed");
  },

  scan({ play, ship, target }) {
    if (!play.sensorSave(ship, target).passed) return;
    const { hp, armor, int, eng, sys } = target.scores;
    const scores = { hull: hp.value, armor: armor.value, int: int.value, eng: eng.value, sys: sys.value };
    play.tell(ship, "scanned", {
      target: target.name,
      ...scores,
      parts: target.parts.map(({ name }) => name).join(", ") || "—",
    });
  },
};

/** Why these particular choices will not do. Guns and drones can also be turned on people, who are in no fleet. */
function objectionTo(ship: Ship, target: Ship | undefined, order: Order, now: number): Obstacle | null {
  const { action, subject, called } = order;
  const among = (ids: readonly string[]): Obstacle | null => (ids.includes(subject ?? "") ? null : "badChoice");
  const aimed = (action === "fire" || action === "swarm") && !called ? order.target : target?.id;
  if (order.target === ship.id || (NEEDS_TARGET.includes(action) && !aimed)) return "noTarget";
  if (called) {
    if (!ship.state.locks.some((lock) => lock.target === order.target && lock.aimed)) return "noLock";
    if (action !== "fire" || !target?.parts.some(({ id }) => id === called)) return "badChoice";
  }
  if (action === "fire") return among(readyGuns(ship, now).map(({ id }) => id));
  if (action === "torpedo" && !ordnanceTargets(ship, now).includes(order.target ?? "")) return "noLock";
  if (action === "boostEngines" || action === "boostWeapons")
    return among(spareModules(ship, action, now).map(({ id }) => id));
  if (action === "juryRig" || action === "repair" || action === "extinguish") return among(mendable(ship, action, now));
  if (action !== "defend") return null;
  if (subject) return among(ship.state.incoming.filter(({ defended }) => !defended).map(({ id }) => id));
  return !target ? "noTarget" : target.size === "small" ? null : "notAFighter";
}

/** Whoever turns to something else stops jamming, and starts their course over. */
function distract({ play, ship, hand, order: { action } }: Turn): void {
  if (!hand.actor) return;
  if (ship.state.jam?.by === hand.actor && action !== "unjam") {
    ship.state.jam = null;
    play.tell(ship, "unjammed");
  }
  const course = runningTimer(ship, "plot", play.now, hand.actor);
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
  const obstacle = obstacleTo(judged, order, now) ?? objectionTo(judged, target, order, now);
  const hand = operatorAt(ship, order.seat, order.by, now);
  if (obstacle || !hand) return obstacle;

  const role = NEEDS_MODULE[order.action];
  const module = role && workingModule(ship, role, now);
  const turn = { ...circumstances, play, ship, hand, order, target: target ?? ship, module };
  distract(turn);
  DO[order.action](turn);
  if (GUNNERY.includes(order.action)) {
    const gun = order.action === "fire";
    const shot = { by: hand.actor, part: gun ? order.subject : (module?.id ?? null), target: order.target, at: now };
    const recent = ship.state.shots.filter(({ at }) => isThisRound(ship, at, now));
    const joined = recent.find((other) => other.card && other.target === order.target)?.card;
    ship.state.shots = [...recent, { ...shot, card: gun ? (joined ?? circumstances.id) : null }];
  }
  return null;
}
