import { subjectLine } from "../../actions/ships/jobs.ts";
import { effectLine } from "../../actions/ships/labels.ts";
import { textOf } from "../../platform/lines.ts";
import { formatNumber, t } from "../../common/language.ts";
import { allShipStates } from "../../data/actors/fleet.ts";
import { requireVehicle } from "../../data/actors/ships.ts";
import { canControl } from "../../operations/permissions.ts";
import { shownName } from "../../operations/visibility.ts";
import { timerTime } from "../../platform/clock.ts";
import { sum } from "../../rules/dice/formula.ts";
import { aimedLocks, jammersOf, roundsLeft, runningTimer, type Ship } from "../../rules/ships/ship.ts";

interface Status {
  text: string;
  hint?: string;
  bad?: boolean;
  /** The sheet action that ends it, and what it is told. */
  end?: { action: string; id: string } | false;
  job?: string | false;
}

/** All that is going on aboard, the bad news first. */
export function statusViews(actor: Actor.Implementation, ship: Ship): Status[] {
  const now = timerTime();
  const { effects, timers, locks, incoming, jam, jobs, patients, wings, sleepers = [] } = ship.state;
  const fleet = allShipStates();
  const byOwner = (id: string): Status["end"] => actor.isOwner && { action: "dismiss", id };
  const byCrew = (action: string, id = ""): Status["end"] => canControl(actor) && { action, id };
  const ready = aimedLocks(ship, now).map(({ target }) => target);
  const left = (until: number): number => roundsLeft(ship, until, now);
  const shown = timers.filter(
    ({ kind, until, subject }) =>
      kind !== "off" && (kind !== "rig" || subject === null) && (kind === "plot" || now < until),
  );
  return [
    ...(ship.wreck ? [{ text: t("Ship.Wreck.Label"), hint: t("Ship.Wreck.Hint"), bad: true }] : []),
    ...effects.map((effect): Status => {
      const rig = runningTimer(ship, "rig", now, effect.id);
      const held = rig ? t("Ship.Part.rigged", { rounds: left(rig.until) }) : effect.sealed && t("Ship.Status.sealed");
      const text = [textOf(effectLine(effect)), held].filter(Boolean).join(" · ");
      return { text, hint: t(`Ship.Effect.${effect.kind}.Hint`), bad: !held, end: byOwner(effect.id) };
    }),
    ...incoming.map(({ id, from, shipName, name, arrives, defended }): Status => {
      const words = { name, ship: shownName(from, shipName), rounds: left(arrives) };
      const text = t(now < arrives ? "Ship.Status.incoming" : "Ship.Status.circling", words);
      return {
        text,
        hint: t(defended ? "Ship.Status.defended" : "Ship.Action.torpedo.Hint"),
        bad: true,
        end: byOwner(id),
      };
    }),
    ...fleet
      .filter(({ wreck, state }) => !wreck && state.locks.some(({ target }) => target === ship.id))
      .map(({ id, name }) => ({
        text: t("Ship.Status.lockedBy", { ship: shownName(id, name) }),
        hint: t("Ship.Status.lockedByHint"),
        bad: true,
      })),
    ...jammersOf(ship, fleet, now).map(({ id, name }) => ({
      text: t("Ship.Status.jammedBy", { ship: shownName(id, name) }),
      hint: t("Ship.Action.jam.Hint"),
      bad: true,
    })),
    ...shown.map(({ kind, until }): Status => {
      const text = t(kind === "plot" && now >= until ? "Ship.Status.course" : `Ship.Timer.${kind}`, {
        rounds: left(until),
      });
      return {
        text,
        bad: kind === "dodged" || kind === "destruct",
        end: kind === "plot" ? byCrew("dropCourse") : kind !== "rig" && byOwner(kind),
      };
    }),
    ...locks.map(({ target, name, aimed }) => ({
      text: t(`Ship.Status.${ready.includes(target) ? "aimed" : aimed ? "aiming" : "lock"}`, {
        ship: shownName(target, name),
      }),
      hint: t("Ship.Action.lock.Hint"),
      end: byCrew("unlock", target),
    })),
    ...(jam
      ? [{ text: t("Ship.Status.jamming", { ship: shownName(jam.target, jam.name) }), end: byOwner("jam") }]
      : []),
    ...(wings.length > 0
      ? [
          {
            text: t("Ship.Drones", { count: sum(wings.map(({ count }) => count)) }),
            hint: t("Ship.Status.dronesHint"),
            end: byOwner("drone"),
          },
        ]
      : []),
    ...sleepers.map(({ actor: uuid, name }) => ({
      text: t("Ship.Status.sleeper", { name: shownName(uuid, name) }),
      end: byCrew("wake", uuid),
    })),
    ...patients.map(({ actor: uuid, name }) => ({
      text: t("Ship.Status.patient", { name: shownName(uuid, name) }),
      end: byCrew("discharge", uuid),
    })),
    ...jobs.map(({ id, what, amount, hours, cost }): Status => {
      const subject = textOf(subjectLine(requireVehicle(actor), what, amount));
      const { isGM } = game.user;
      return {
        text: t("Ship.Status.job", { subject, hours, cost: formatNumber(cost) }),
        job: isGM && id,
        end: isGM && { action: "cancelJob", id },
      };
    }),
  ];
}
