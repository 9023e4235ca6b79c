/** House: a vehicle that rams people deals this die, as crushing blast. */
const TRAMPLING_DICE: Record<Size, number> = { small: 8, medium: 10, large: 12 };

const KEPT_SCANS = 20;

/** Every crew action, in the order of its seat's buttons. */
import { type CrewActionRule, operatorSave, startTimer } from "./crew-action.ts";
import { ENGINEER_ACTIONS } from "./engineer-actions.ts";
import { GUNNER_ACTIONS } from "./gunner-actions.ts";
import { operatorAt } from "./seats.ts";
import { isThisRound } from "./ship.ts";
import type { Seat, Size } from "./terms.ts";

export const CREW_ACTION_RULES = {
  dodge: {
    seats: ["pilot"],
    target: "scale",
    manoeuvre: true,
    effect(turn) {
      const { play, ship, target, targetHasActed } = turn;
      // House: people have no pilot to follow a dodge, so it is the vehicle's own who saves.
      if (target === ship) {
        const { passed } = operatorSave(turn);
        if (passed) startTimer(ship, "evading", targetHasActed ? 2 : 1, play.now);
        play.tell(ship, passed ? "evading" : "notEvading");
        return;
      }
      const pilot =
        target.crew.find(({ seat, able }) => seat === "pilot" && able) ?? operatorAt(target, "pilot", "", play.now);
      // An unpiloted enemy cannot follow a dodge, so the dodge succeeds.
      if (pilot && play.save(target, pilot.name, pilot.actor ? "wil" : "sys", pilot.save).passed) {
        play.tell(ship, "notDodged", { target: target.name });
        return;
      }
      const acted = targetHasActed || target.state.shots.some(({ at }) => isThisRound(target, at, play.now));
      startTimer(target, "dodged", acted ? 2 : 1, play.now);
      play.tell(ship, "dodged", { target: target.name });
      play.threatenLocks(ship, [target]);
    },
  },
  ram: {
    seats: ["pilot"],
    target: "scale",
    manoeuvre: true,
    effect({ play, ship, target, order }) {
      const { passed } = play.engSave(ship);
      if (target === ship) {
        const damage = { dice: [TRAMPLING_DICE[ship.size]], bonus: 0 };
        play.tell(ship, passed ? "ranDown" : "notRanDown");
        if (passed) play.attack(ship, { kind: "trample", name: "", damage, targets: [order.target ?? ""] });
        return;
      }
      play.tell(ship, passed ? "rammed" : "notRammed", { target: target.name });
      const damage = { dice: [], bonus: Math.ceil((play.ramRule === "rammer" ? ship : target).scores.hp.max / 2) };
      if (passed) play.attack(ship, { kind: "ram", name: "", damage, targets: [target.id, ship.id] });
    },
  },
  plot: {
    seats: ["pilot", "navigator"],
    module: "odd-drive",
    effect(turn) {
      const { play, ship, operator } = turn;
      if (!operatorSave(turn).passed) return;
      const rounds = play.dice(4);
      ship.state.timers = ship.state.timers.filter(({ kind }) => kind !== "plot");
      startTimer(ship, "plot", rounds, play.now, operator.actor);
      play.tell(ship, "plotting", { rounds }, [rounds]);
    },
  },
  ...GUNNER_ACTIONS,
  ...ENGINEER_ACTIONS,
  jam: {
    seats: ["comms"],
    module: "ecm",
    target: "ship",
    offered: ({ ship }) => !ship.state.jam,
    effect(turn) {
      const { play, ship, operator, target } = turn;
      if (!operatorSave(turn).passed) return;
      ship.state.jam = { target: target.id, name: target.name, by: operator.actor };
      play.tell(ship, "jamming", { target: target.name });
    },
  },
  unjam: {
    seats: ["comms"],
    byHand: true,
    offered: ({ ship }) => ship.state.jam !== null,
    obstacle: ({ ship }) => (ship.state.jam ? null : "notRunning"),
    effect({ play, ship }) {
      ship.state.jam = null;
      play.tell(ship, "unjammed");
    },
  },
  scan: {
    seats: ["comms"],
    target: "ship",
    effect({ play, ship, target }) {
      if (!play.sensorSave(ship, target).passed) return;
      ship.state.scanned = [...new Set([...(ship.state.scanned ?? []), target.id])].slice(-KEPT_SCANS);
      const { hp, armor, int, eng, sys } = target.scores;
      const scores = { hull: hp.value, armor: armor.value, int: int.value, eng: eng.value, sys: sys.value };
      play.tell(ship, "scanned", {
        target: target.name,
        ...scores,
        parts: target.parts.map(({ name }) => name).join(", ") || "—",
      });
    },
  },
} satisfies Record<string, CrewActionRule>;

export type CrewAction = keyof typeof CREW_ACTION_RULES;

export const CREW_ACTIONS: readonly CrewAction[] = Object.keys(CREW_ACTION_RULES).filter(
  (name): name is CrewAction => name in CREW_ACTION_RULES,
);

export function ruleOf(action: CrewAction): CrewActionRule {
  return CREW_ACTION_RULES[action];
}

export function actionsAt(seat: Seat): CrewAction[] {
  return CREW_ACTIONS.filter((action) => ruleOf(action).seats.includes(seat));
}
