import { combatantOf, fightOf, fightsOn, isPastInFight, toFight } from "../../common/fights.ts";
import { toStored } from "../../common/stored.ts";
import { actorModel, vehicleOf } from "../../data/actors/models.ts";
import { onsetOf, setConditions, setOnset } from "../../data/conditions.ts";
import { referees } from "../../operations/cards.ts";
import { moraleMoments } from "../../rules/combat/order.ts";
import { excessOf } from "../../rules/inventory/slots.ts";
import type { Condition } from "../../rules/terms.ts";
import { deadlineInFight, ENDS_WITH_THE_FIGHT, endsWithTheFight } from "../../rules/time/durations.ts";
import { askForSaves } from "../saves/group-saves.ts";
import { fightersIn, isDown, isFoe, peopleIn } from "./sides.ts";

/** A condition from before the fight, or from before conditions named theirs, gets its deadline as if it began now. */
async function expireFor(actor: Actor.Implementation, combat: Combat.Implementation): Promise<void> {
  const [fight, own] = [toFight(combat), combatantOf(combat, actor)?.id ?? ""];
  const over: Condition[] = [];
  for (const condition of ENDS_WITH_THE_FIGHT) {
    const onset = onsetOf(actor, condition);
    if (!onset || !endsWithTheFight(condition, onset)) continue;
    const named = game.combats.has(onset.fight ?? "");
    const began = { ...fight, round: onset.round ?? Math.max(0, fight.round - 1), turn: onset.turn ?? 0 };
    const ends = named ? onset.ends : deadlineInFight(condition, began, own);
    if (ends && isPastInFight(ends)) over.push(condition);
    // Whoever has gone on to another fight takes their conditions along.
    else if (!named || onset.fight !== fight.id) {
      const here = named ? deadlineInFight(condition, { ...began, round: Math.max(0, fight.round - 1) }, own) : ends;
      await setOnset(actor, condition, { fight: fight.id, ends: here ?? null });
    }
  }
  await setConditions(actor, over, false);
}

/** Goes by where the fight now stands, so it does not matter whether turns were taken or skipped. */
export async function expireInFight(combat: Combat.Implementation): Promise<void> {
  const actors = peopleIn(combat.turns).filter((actor) => fightOf(actor) === combat);
  await Promise.all(actors.map((actor) => expireFor(actor, combat)));
}

/** Those whose conditions a fight's end can lift: its combatants, and whoever has left it since they got them. */
function peopleOf(combat: Combat.Implementation): Actor.Implementation[] {
  const placed = game.scenes.contents.flatMap(({ tokens }) => tokens.contents.flatMap(({ actor }) => actor ?? []));
  const left = [...game.actors, ...placed].filter((actor) =>
    actor.effects.some(({ flags }) => flags.plerion?.fight === combat.id),
  );
  return [...new Set([...peopleIn(combat.combatants.contents), ...left])];
}

export async function endFight(combat: Combat.Implementation): Promise<void> {
  const ending = peopleOf(combat).map((actor) => {
    const isOver = (condition: Condition): boolean =>
      endsWithTheFight(condition, onsetOf(actor, condition)) &&
      (onsetOf(actor, condition)?.fight === combat.id || !fightOf(actor));
    return setConditions(actor, ENDS_WITH_THE_FIGHT.filter(isOver), false);
  });
  await Promise.all(ending);
  if (!game.settings.get("plerion", "hullAfterFight")) return;
  for (const actor of fightersIn(combat.combatants.contents)) {
    const vehicle = vehicleOf(actor);
    if (!vehicle || fightsOn(actor, combat) || vehicle.defence.dead || excessOf(vehicle.load) > 0) continue;
    const timers = vehicle.state.timers.filter(({ kind, subject }) => kind !== "rig" || subject !== null);
    await actor.update({ system: toStored(actor, { hp: { value: vehicle.hp.max }, state: { timers } }) });
  }
}

/**
 * Offers each moment for morale once. The fallen still count after they leave the tracker, as `removed` just has. A moment
 * that is undone is offered afresh only if another foe's fall brings it back.
 */
export async function offerMorale(combat: Combat.Implementation, removed?: string): Promise<void> {
  if (!game.combats.has(combat.id ?? "")) return;
  const foes = combat.combatants.filter((each) => isFoe(each) && peopleIn([each]).length > 0);
  const stored = { morale: [], moraleFor: [], fallen: [], ...combat.flags.plerion };
  const gone = [...new Set([...stored.fallen, removed ?? []].flat())].filter((id) => !combat.combatants.has(id));
  const fallen = [...gone, ...foes.filter(isDown).flatMap(({ id }) => id ?? [])].sort();
  const morale = moraleMoments([
    ...gone.map(() => ({ down: true, hp: 0 })),
    ...foes.map((each) => ({ down: isDown(each), hp: actorModel(each.actor)?.defence.hp ?? 0 })),
  ]);
  if (String([morale, fallen]) === String([stored.morale, stored.fallen])) return;
  const [offered, past]: string[][] = [stored.morale, stored.moraleFor];
  const reason = morale.findLast(
    (moment) => !offered?.includes(moment) && !past?.includes(`${moment} ${String(fallen)}`),
  );
  const moraleFor = [...stored.moraleFor, ...morale.map((moment) => `${moment} ${String(fallen)}`)];
  await combat.update({ flags: { plerion: { morale, fallen, moraleFor: [...new Set(moraleFor)] } } });
  const standing = peopleIn(foes.filter((each) => !isDown(each))).filter(({ statuses }) => !statuses.has("routed"));
  if (reason && standing.length > 0)
    await askForSaves(standing, { purpose: "morale", ability: "wil", reason }, referees());
}

/** Whoever leaves the tracker early still counts when the fight ends: a ship is stood down, and the fallen are loot. */
export async function noteLeaving(combat: Combat.Implementation, actor: string, hidden: boolean): Promise<void> {
  const withActor = (flag: "left" | "leftUnseen"): string[] => [
    ...new Set([...(combat.getFlag("plerion", flag) ?? []), actor]),
  ];
  const plerion = { left: withActor("left"), ...(hidden && { leftUnseen: withActor("leftUnseen") }) };
  if (game.combats.has(combat.id ?? "")) await combat.update({ flags: { plerion } });
}
