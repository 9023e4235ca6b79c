import { subjectLine } from "../../actions/ships/jobs.ts";
import { effectLine } from "../../actions/ships/labels.ts";
import { textOf } from "../../chat/report.ts";
import { formatNumber, t } from "../../common/language.ts";
import { actorByUuid, nameOf } from "../../common/lookup.ts";
import { allShipStates } from "../../data/actors/fleet.ts";
import { requireVehicle } from "../../data/actors/ships.ts";
import { canControl } from "../../operations/permissions.ts";
import { isHidden } from "../../operations/visibility.ts";
import { jammersOf, roundsLeft, runningTimer, type Ship } from "../../rules/ships/ship.ts";

interface Status {
  text: string;
  hint?: string;
  bad?: boolean;
  /** The sheet action that ends it, and what it is told. */
  end?: { action: string; id: string } | false;
  job?: string | false;
}

/** A ship by its present name, without giving away one that is hidden. */
function named(uuid: string, stored: string): string {
  const actor = actorByUuid(uuid);
  if (!actor) return `${stored} (${t("Ship.Missing")})`;
  return isHidden(actor) && !actor.isOwner ? t("Card.UnseenAttacker") : nameOf(actor);
}

/** All that is going on aboard, the bad news first. */
export function statusViews(actor: Actor.Implementation, ship: Ship): Status[] {
  const now = game.time.worldTime;
  const { effects, timers, locks, incoming, jam, jobs, patients } = ship.state;
  const fleet = allShipStates();
  const byOwner = (id: string): Status["end"] => actor.isOwner && { action: "dismiss", id };
  const byCrew = (action: string, id = ""): Status["end"] => canControl(actor) && { action, id };
  const left = (until: number): number => roundsLeft(ship, until, now);
  const shown = timers.filter(
    ({ kind, until, subject }) =>
      kind !== "off" && (kind !== "rig" || subject === null) && (kind === "plot" || now < until),
  );
  return [
    ...(ship.wreck ? [{ text: t("Ship.Wreck.Label"), hint: t("Ship.Wreck.Hint"), bad: true }] : []),
    ...effects.map((effect): Status => {
      const rig = runningTimer(ship, "rig", now, effect.id);
      const text = textOf(effectLine(effect)) + (rig ? ` · ${t("Ship.Part.rigged", { rounds: left(rig.until) })}` : "");
      return { text, hint: t(`Ship.Effect.${effect.kind}.Hint`), bad: !rig, end: byOwner(effect.id) };
    }),
    ...incoming.map(({ id, from, shipName, name, arrives, defended }): Status => {
      const words = { name, ship: named(from, shipName), rounds: left(arrives) };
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
        text: t("Ship.Status.lockedBy", { ship: named(id, name) }),
        hint: t("Ship.Status.lockedByHint"),
        bad: true,
      })),
    ...jammersOf(ship, fleet, now).map(({ id, name }) => ({
      text: t("Ship.Status.jammedBy", { ship: named(id, name) }),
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
      text: t(aimed ? "Ship.Status.aimed" : "Ship.Status.lock", { ship: named(target, name) }),
      hint: t("Ship.Action.lock.Hint"),
      end: byCrew("unlock", target),
    })),
    ...(jam ? [{ text: t("Ship.Status.jamming", { ship: named(jam.target, jam.name) }), end: byOwner("jam") }] : []),
    ...patients.map(({ actor: uuid, name }) => ({
      text: t("Ship.Status.patient", { name: named(uuid, name) }),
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
