import { parseDamage } from "../dice/damage-dice.ts";
import { sum } from "../dice/formula.ts";
import { type Dice, rollMany } from "../dice/seeded.ts";
import { DAY, dayOf, HOUR } from "../time/clock.ts";
import { fatigueFrom } from "../time/durations.ts";
import { effectOn, moduleToLose } from "./effects.ts";
import type { Encounter } from "./encounter.ts";
import { isPowerless, type Patient, roundOf, type Ship, type ShipEffect, workingModule } from "./ship.ts";

/** House: a torpedo that arrives with no lock waits this many rounds for a new one. */
export const ORDNANCE_WAITS = 3;

function passTimers(play: Encounter, ship: Ship, from: number): void {
  const ended = ship.state.timers.filter(({ until }) => until <= play.now);
  // A course stays, ready, until it is used.
  ship.state.timers = ship.state.timers.filter((timer) => timer.kind === "plot" || !ended.includes(timer));
  for (const { kind, subject, until } of ended) {
    if (kind === "rig" && subject === null) ship.scores.hp.value = Math.max(0, ship.scores.hp.value - 1);
    if (kind === "destruct" && !ship.wreck) {
      const damage = { dice: [], bonus: ship.scores.hp.value + ship.scores.int.value };
      play.attack(ship, { kind: "destruct", name: "", damage, targets: [ship.id] });
    } else if (kind === "plot" ? until > from : kind !== "off" && kind !== "dodged" && kind !== "evading") {
      if (!ship.wreck) play.tell(ship, `ended.${kind}`, { name: ship.name });
    }
  }
}

/** A torpedo that is due hits if its lock holds, once point defence has had its try. */
function passOrdnance(play: Encounter, ship: Ship): void {
  for (const ordnance of ship.state.incoming.filter(({ arrives }) => arrives <= play.now)) {
    const source = play.ship(ordnance.from);
    const last = ordnance.arrives + ORDNANCE_WAITS * roundOf(source ?? ship);
    const locks = source && !source.wreck ? source.state.locks : [];
    const lock = locks.find(({ target, since }) => target === ship.id && since <= last);
    if (!lock && play.now <= last) continue;
    if (lock && !ordnance.defended) {
      // The clock may have jumped past the impact, and past the end of a boost or a jury-rig with it.
      const impact = Math.min(play.now, Math.max(ordnance.arrives, lock.since + roundOf(source ?? ship)));
      const ready = workingModule(ship, "point-defence", impact) && !isPowerless(ship, impact);
      if (ready && play.intercept(ship, ordnance)) continue;
    }
    ship.state.incoming = ship.state.incoming.filter((each) => each !== ordnance);
    const damage = parseDamage(ordnance.damage);
    if (source && lock && damage) {
      const impairedBy = play.hindrances(source);
      play.attack(source, { kind: "torpedo", name: ordnance.name, damage, targets: [ship.id], impairedBy });
    } else play.tell(ship, "ordnanceLost", { name: ship.name });
  }
}

/** From the second day, an overloaded ship loses a module a day. `from` and `now` are on the time for days. */
export function passOverload(play: Encounter, ship: Ship, from: number, now: number, dice = play.dice): void {
  if (!ship.overloaded || ship.wreck) {
    ship.state.overload = null;
    return;
  }
  const { since, counted } = ship.state.overload ?? { since: from, counted: 0 };
  const due = Math.max(counted, fatigueFrom(since, now));
  for (let day = counted + 1; day <= due; day++) {
    const module = moduleToLose(ship, play.now, dice);
    if (!module) break;
    ship.state.effects.push(effectOn(module, `overload-${since}-${day}`, since + day * DAY, "overload"));
    play.tell(ship, "overloaded", { name: ship.name, module: module.name });
  }
  ship.state.overload = { since: dayOf(since) > dayOf(now) ? now : since, counted: due };
}

export interface Burning {
  ship: Ship;
  fire: ShipEffect;
  rounds: number;
}

/** Brings what lasts rounds up to the present, and gives the fires and breaches that have done harm. */
export function passRounds(play: Encounter, ship: Ship, from: number): Burning[] {
  const rigs = ship.state.timers.filter(({ kind }) => kind === "rig");
  passOrdnance(play, ship);
  passTimers(play, ship, from);
  return ship.state.effects.flatMap((fire) => {
    if (ship.wreck || (fire.kind !== "fire" && (fire.kind !== "breach" || fire.sealed))) return [];
    // A breach does no harm for as long as a jury-rig has held it.
    fire.at = Math.max(
      fire.at,
      ...rigs.filter(({ subject }) => subject === fire.id).map(({ until }) => Math.min(until, play.now)),
    );
    const rounds = Math.floor((play.now - fire.at) / roundOf(ship));
    if (rounds <= 0) return [];
    fire.at += rounds * roundOf(ship);
    return { ship, fire, rounds };
  });
}

/** Brings a fleet up to the present, and gives the fires that have burned. Doing so twice changes nothing more. */
export function passShipTime(play: Encounter, from: number): Burning[] {
  return play.fleet.flatMap((ship) => {
    const fires = passRounds(play, ship, from);
    passOverload(play, ship, from, play.now);
    return fires;
  });
}

/**
 * House: with the fight over, or a day gone, the crew has time to put out fires and seal breaches. Locks, jamming,
 * drones and ordnance end. A course, a self-destruct and whatever has rounds left run on.
 */
export function standDownShip(play: Encounter, ship: Ship): void {
  const { state } = ship;
  const words = { name: ship.name };
  if (!ship.wreck && state.effects.some(({ kind }) => kind === "fire")) play.tell(ship, "fireOut", words);
  for (const breach of state.effects.filter(({ kind, sealed }) => kind === "breach" && !sealed)) {
    breach.sealed = true;
    if (!ship.wreck) play.tell(ship, "breachSealed", words);
  }
  if (!ship.wreck && state.wings.length > 0) play.tell(ship, "dronesHome", words);
  state.effects = state.effects.filter(({ kind }) => kind !== "fire");
  state.timers = state.timers.filter(({ kind }) => kind !== "dodged" && kind !== "evading");
  Object.assign(state, { locks: [], incoming: [], wings: [], shots: [], jam: null }, state.target && { target: null });
}

const FULL_CURE_HOURS = 24;

/** A sickbay gives back 1d6 STR an hour, and all of it in a day. */
export function treatPatient(
  patient: Patient,
  missing: number,
  now: number,
  dice: Dice,
): { patient: Patient; str: number; results: number[] } {
  const treated = Math.max(patient.treated, Math.floor((now - patient.since) / HOUR));
  const results: number[] = [];
  const whole = treated >= FULL_CURE_HOURS;
  while (!whole && results.length < treated - patient.treated && sum(results) < missing)
    results.push(...rollMany(dice, 1, 6));
  return { patient: { ...patient, treated }, str: whole ? missing : Math.min(missing, sum(results)), results };
}
