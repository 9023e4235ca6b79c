/** The crew actions of the engineer's seat. */
import { isCriticalFailure } from "../dice/saves.ts";
import { isOneOf } from "../terms.ts";
import { coveringRounds, type CrewActionRule, operatorSave, startTimer, type Station } from "./crew-action.ts";
import { fires, hasWorkingGun, lostPoints, repairable, riggable, sparePower } from "./parts.ts";
import { openBreaches, runningTimer, type Ship } from "./ship.ts";
import { REPAIRABLE, SEATS } from "./terms.ts";

const isArmed = ({ ship, now }: Station): boolean => runningTimer(ship, "destruct", now) !== undefined;

/** A boost takes another module's power for as long as it lasts. */
function boost(kind: "engines" | "weapons"): CrewActionRule {
  const options = ({ ship, now }: Station): string[] =>
    sparePower(ship, now, kind === "engines" ? "sub-light" : undefined).map(({ id }) => id);
  return {
    seats: ["engineer"],
    manoeuvre: kind === "engines",
    boost: true,
    subject: { kind: "module", options },
    offered: ({ ship }) => ship.starship || ship.parts.some(({ gun }) => !gun),
    obstacle(station) {
      if (runningTimer(station.ship, kind, station.now)) return "running";
      if (kind === "weapons" && !hasWorkingGun(station.ship, station.now)) return "noGun";
      return options(station).length === 0 ? "noSpare" : null;
    },
    effect(turn) {
      const { play, ship, order } = turn;
      const { passed, roll } = operatorSave(turn);
      if (isCriticalFailure(roll)) {
        ship.scores.sys.value = Math.max(0, ship.scores.sys.value - 1);
        play.tell(ship, "burnt");
      }
      if (!passed) return;
      const rounds = play.dice(6);
      startTimer(ship, kind, coveringRounds(turn, rounds), play.now);
      startTimer(ship, "off", coveringRounds(turn, rounds), play.now, order.subject);
      play.tell(ship, kind, { rounds, module: ship.parts.find(({ id }) => id === order.subject)?.name ?? "" }, [
        rounds,
      ]);
      if (kind === "engines") play.threatenLocks(ship);
    },
  };
}

/** What the two ways of mending share. */
function mending(mends: (ship: Ship, now: number) => string[]): Omit<CrewActionRule, "effect"> {
  return {
    seats: ["engineer"],
    byHand: true,
    subject: { kind: "damage", options: ({ ship, now }) => mends(ship, now) },
    obstacle({ ship, now }) {
      if (mends(ship, now).length > 0) return null;
      return mends({ ...ship, overloaded: false }, now).length > 0 ? "overloaded" : "nothingToMend";
    },
  };
}

/** House: an engineer who keeps failing gives up, before the bill runs away. */
const TRIES_A_POINT = 4;

export const ENGINEER_ACTIONS = {
  boostEngines: boost("engines"),
  boostWeapons: boost("weapons"),
  juryRig: {
    ...mending(riggable),
    effect(turn) {
      const { play, ship, order } = turn;
      if (!operatorSave(turn).passed) return;
      const rounds = play.dice(6);
      if (order.subject === "hp") ship.scores.hp.value += 1;
      startTimer(ship, "rig", coveringRounds(turn, rounds), play.now, order.subject === "hp" ? null : order.subject);
      play.tell(ship, "rigged", { rounds }, [rounds]);
    },
  },
  repair: {
    ...mending(repairable),
    effect(turn) {
      const { play, ship, order, id } = turn;
      const what = order.subject ?? "";
      const job = { id, what, amount: 0, hours: 0, cost: 0 };
      const wanted = Math.min(order.points ?? 1, isOneOf(REPAIRABLE, what) ? lostPoints(ship, what) : 1);
      const results: number[] = [];
      // With no number of points it is the book's one try. With one, the engineer goes on until they are mended.
      for (let tries = order.points ? TRIES_A_POINT * wanted : 1; tries > 0 && job.amount < wanted; tries--) {
        job.amount += Number(operatorSave(turn).passed);
        const [first, second, percent] = [play.dice(6), play.dice(6), play.dice(6)];
        job.hours += first + second + 6;
        job.cost += Math.ceil((ship.price * percent) / 100);
        results.push(first, second, percent);
      }
      ship.state.jobs.push(job);
      play.tell(ship, "quoted", { hours: job.hours, cost: job.cost }, results.length > 3 ? [] : results);
    },
  },
  extinguish: {
    ...mending(fires),
    offered: ({ ship }) => ship.state.effects.some(({ kind }) => kind === "fire"),
    obstacle: ({ ship, now }) => (fires(ship, now).length > 0 ? null : "noFire"),
    effect(turn) {
      const { play, ship, order } = turn;
      if (!operatorSave(turn).passed) return;
      ship.state.effects = ship.state.effects.filter(({ id }) => id !== order.subject);
      play.tell(ship, "extinguished");
    },
  },
  seal: {
    ...mending((ship, now) => openBreaches(ship, now).map(({ id }) => id)),
    // Whoever is beside the breach can try, and need not be the engineer.
    seats: SEATS,
    offered: ({ ship, now }) => openBreaches(ship, now).length > 0,
    obstacle: ({ ship, now }) => (openBreaches(ship, now).length > 0 ? null : "noBreach"),
    effect(turn) {
      const { play, ship, order } = turn;
      if (!operatorSave(turn).passed) return;
      for (const breach of ship.state.effects.filter(({ id }) => id === order.subject)) breach.sealed = true;
      play.tell(ship, "breachSealed", { name: ship.name });
    },
  },

  destruct: {
    seats: ["engineer"],
    module: "self-destruct",
    delay: true,
    offered: (station) => station.ship.parts.some(({ role }) => role === "self-destruct") && !isArmed(station),
    obstacle: (station) => (isArmed(station) ? "running" : null),
    effect({ play, ship, order: { rounds } }) {
      startTimer(ship, "destruct", rounds, play.now);
      play.tell(ship, "armed", { rounds });
    },
  },
  abort: {
    seats: ["engineer"],
    byHand: true,
    offered: isArmed,
    obstacle: (station) => (isArmed(station) ? null : "notRunning"),
    effect({ play, ship }) {
      ship.state.timers = ship.state.timers.filter(({ kind }) => kind !== "destruct");
      play.tell(ship, "aborted");
    },
  },
} satisfies Record<string, CrewActionRule>;
