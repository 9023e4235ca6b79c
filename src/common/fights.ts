/** Which fight someone is in, and where it stands. */
import { type Fight, type FightDeadline, isReached } from "../rules/time/deadlines.ts";

type Tracker = Combat.Implementation;

/** Counts up with every step of any tracker, so the highest marks the fight that is being played. */
export function stepOf(combat: Tracker): number {
  return combat.getFlag("plerion", "step") ?? 0;
}

export function combatantOf(combat: Tracker, actor: Actor.Implementation): Combatant.Implementation | undefined {
  return combat.turns.find((each) => each.actor === actor);
}

/** Referees leave old fights open, so it is the one that moved last. With `waiting`, it is one that has yet to start. */
export function fightOf(actor: Actor.Implementation, waiting = false): Tracker | undefined {
  const fights = game.combats.filter(
    (combat) => waiting !== combat.started && combatantOf(combat, actor) !== undefined,
  );
  return fights.sort((a, b) => stepOf(a) - stepOf(b) || Number(a.active) - Number(b.active)).at(-1);
}

export function toFight({ id, round, turn, turns }: Tracker): Fight {
  const order = turns.map((each) => ({ id: each.id ?? "", initiative: each.initiative }));
  return { id: id ?? "", round, turn: turn ?? 0, order };
}

export function isPastInFight(deadline: FightDeadline): boolean {
  const combat = game.combats.get(deadline.id);
  return isReached(deadline, combat ? toFight(combat) : null);
}

/** Whether someone has gone on from a fight that has just ended to another. One that was merely left open is older. */
export function fightsOn(actor: Actor.Implementation, ended: Tracker): boolean {
  const other = fightOf(actor);
  return other !== undefined && stepOf(other) >= stepOf(ended);
}
