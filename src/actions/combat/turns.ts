import { toStored } from "../../common/stored.ts";
import { vehicleOf, actorModel } from "../../data/actors/models.ts";
import { onsetOf, setConditions } from "../../data/conditions.ts";
import { referees } from "../../operations/cards.ts";
import { moraleMoments } from "../../rules/combat/order.ts";
import { excessOf } from "../../rules/inventory/slots.ts";
import { ENDS_WITH_THE_FIGHT, isOverInFight } from "../../rules/time/durations.ts";
import { askForSaves } from "../saves/group-saves.ts";
import { fightersIn, isDown, isFoe, peopleIn } from "./sides.ts";

/** Goes by where the fight now stands, so it does not matter whether turns were taken or skipped. */
export async function expireInFight(combat: Combat.Implementation): Promise<void> {
  const now = { round: combat.round, turn: combat.turn ?? 0 };
  const ending = combat.turns.map(async ({ actor }, ownTurn) => {
    // An actor may stand in the tracker twice, and its conditions must end only once.
    if (!actor || combat.turns.findIndex((each) => each.actor === actor) < ownTurn) return;
    const over = ENDS_WITH_THE_FIGHT.filter((condition) => {
      const onset = onsetOf(actor, condition);
      return onset && isOverInFight(condition, { round: onset.round ?? 0, turn: onset.turn ?? 0 }, ownTurn, now);
    });
    await setConditions(actor, over, false);
  });
  await Promise.all(ending);
}

export async function endFight(combat: Combat.Implementation): Promise<void> {
  const actors = peopleIn(combat.combatants.contents);
  await Promise.all(actors.map((actor) => setConditions(actor, ENDS_WITH_THE_FIGHT, false)));
  if (!game.settings.get("plerion", "hullAfterFight")) return;
  for (const actor of fightersIn(combat.combatants.contents)) {
    const vehicle = vehicleOf(actor);
    if (!vehicle || vehicle.defence.dead || excessOf(vehicle.load) > 0) continue;
    const timers = vehicle.state.timers.filter(({ kind, subject }) => kind !== "rig" || subject !== null);
    await actor.update({ system: toStored(actor, { hp: { value: vehicle.hp.max }, state: { timers } }) });
  }
}

/** Offers each moment for morale once. One that is undone is offered afresh when it comes again. */
export async function offerMorale(combat: Combat.Implementation): Promise<void> {
  if (!game.combats.has(combat.id ?? "")) return;
  const foes = combat.combatants.filter((each) => isFoe(each) && peopleIn([each]).length > 0);
  const standing = peopleIn(foes.filter((each) => !isDown(each))).filter(({ statuses }) => !statuses.has("routed"));
  const reached = moraleMoments(
    foes.map((each) => ({ down: isDown(each), hp: actorModel(each.actor)?.defence.hp ?? 0 })),
  );
  const offered = combat.getFlag("plerion", "morale") ?? [];
  if (String(reached) === String(offered)) return;
  await combat.setFlag("plerion", "morale", reached);
  const reason = reached.findLast((moment) => !offered.includes(moment));
  if (reason && standing.length > 0)
    await askForSaves(standing, { purpose: "morale", ability: "wil", reason }, referees());
}
