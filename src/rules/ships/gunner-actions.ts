/** The crew actions of a gunner's seat. */
import { formatDamage } from "../dice/damage-dice.ts";
import { sum } from "../dice/formula.ts";
import { defenderWins } from "../dice/saves.ts";
import { type CrewActionRule, NO_DAMAGE, type Station } from "./crew-action.ts";
import { hasWorkingGun, ordnanceTargets, readyGuns } from "./parts.ts";
import { dronesFor } from "./seats.ts";
import { aimedLocks, roundOf, runningTimer, withoutDrone } from "./ship.ts";

const dronesOut = ({ ship, by }: Station): boolean => ship.state.wings.some((wing) => wing.by === by);

const withDrones = ({ ship, fleet = [] }: Station): string[] =>
  fleet.flatMap(({ id, foe, wreck, state }) => (foe !== ship.foe && !wreck && state.wings.length > 0 ? id : []));

const GUN = {
  seats: ["gunner"],
  gunnery: true,
  subject: { kind: "gun", options: ({ ship, now }) => readyGuns(ship, now).map(({ id }) => id) },
  obstacle: ({ ship, now }) =>
    readyGuns(ship, now).length > 0 ? null : hasWorkingGun(ship, now) ? "gunsSpent" : "noGun",
} satisfies Omit<CrewActionRule, "effect">;

export const GUNNER_ACTIONS = {
  fire: {
    ...GUN,
    target: "anyone",
    effect({ play, ship, order, target }) {
      const gun = ship.parts.find(({ id }) => id === order.subject);
      const { dice, bonus } = gun?.damage ?? NO_DAMAGE;
      const extra = runningTimer(ship, "weapons", play.now) && dice.length > 0 ? [Math.max(...dice)] : [];
      const lock = aimedLocks(ship, play.now).find((each) => each.target === target.id);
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
    },
  },
  /** House: attacks always hit, and any damage destroys a drone. */
  shootDrone: {
    ...GUN,
    target: "ship",
    lockedTargets: withDrones,
    offered: (station) => withDrones(station).length > 0,
    effect({ play, ship, target }) {
      target.state.wings = withoutDrone(target.state.wings);
      play.tell(ship, "droneDown", { target: target.name, left: sum(target.state.wings.map(({ count }) => count)) });
    },
  },

  lock: {
    seats: ["gunner"],
    target: "ship",
    gunnery: true,
    effect({ play, ship, target }) {
      if (!play.sensorSave(ship, target).passed) return;
      const held = ship.state.locks.find((lock) => lock.target === target.id);
      if (held && !held.aimed) Object.assign(held, { aimed: true, aimedAt: play.now });
      else if (!held)
        ship.state.locks.push({
          target: target.id,
          name: target.hidden ? "?" : target.name,
          since: play.now,
          aimed: true,
        });
      play.tell(ship, "locked", { target: target.name });
    },
  },
  torpedo: {
    seats: ["gunner"],
    module: "torpedoes",
    target: "ship",
    gunnery: true,
    lockedTargets: ({ ship, now }) => ordnanceTargets(ship, now),
    obstacle: ({ ship, now }) =>
      ship.state.locks.length === 0 ? "noLock" : ordnanceTargets(ship, now).length === 0 ? "freshLock" : null,
    effect({ play, ship, target, module, id }) {
      const damage = formatDamage(module?.damage ?? NO_DAMAGE);
      const arrives = play.now + roundOf(ship);
      target.state.incoming.push({
        id,
        from: ship.id,
        shipName: ship.hidden ? "?" : ship.name,
        name: module?.name ?? "",
        damage,
        arrives,
        defended: false,
      });
      play.tell(ship, "launched", { target: target.name });
    },
  },
  launch: {
    seats: ["gunner"],
    module: "drones",
    gunnery: true,
    offered: (station) => !dronesOut(station),
    obstacle: (station, operator) =>
      dronesOut(station) ? "dronesOut" : dronesFor(operator) === 0 ? "tooLittleWil" : null,
    effect({ play, ship, operator }) {
      ship.state.wings.push({ by: operator.actor, count: dronesFor(operator) });
      play.tell(ship, "dronesOut", { count: dronesFor(operator) });
    },
  },
  swarm: {
    seats: ["gunner"],
    module: "drones",
    target: "anyone",
    gunnery: true,
    offered: dronesOut,
    obstacle: (station, operator) =>
      !dronesOut(station) ? "noDrones" : dronesFor(operator) === 0 ? "tooLittleWil" : null,
    effect({ play, ship, operator, order, module }) {
      const count = ship.state.wings.find(({ by }) => by === operator.actor)?.count ?? 0;
      const targets = Array.from({ length: Math.min(count, dronesFor(operator)) }, () => order.target ?? "");
      const salvo = { part: module?.id, name: module?.name ?? "", damage: module?.damage ?? NO_DAMAGE, targets };
      play.attack(ship, { ...salvo, kind: "swarm", impairedBy: play.hindrances(ship) });
    },
  },
  recall: {
    seats: ["gunner"],
    byHand: true,
    offered: dronesOut,
    obstacle: (station) => (dronesOut(station) ? null : "noDrones"),
    effect({ play, ship, operator }) {
      ship.state.wings = ship.state.wings.filter(({ by }) => by !== operator.actor);
      play.tell(ship, "dronesBack");
    },
  },
  defend: {
    seats: ["gunner"],
    module: "point-defence",
    target: "fighter",
    gunnery: true,
    subject: {
      kind: "torpedo",
      options: ({ ship }) => ship.state.incoming.flatMap(({ id, defended }) => (defended ? [] : id)),
    },
    effect({ play, ship, order, target, module }) {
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
    },
  },
} satisfies Record<string, CrewActionRule>;
