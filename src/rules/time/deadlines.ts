/** When something ends in a fight. It names the fight and a combatant, since rows come, go and change places. */

export interface Fighter {
  id: string;
  initiative: number | null;
}

/** Where a fight stands. Round 0 is before it began. */
export interface Fight {
  id: string;
  round: number;
  turn: number;
  order: readonly Fighter[];
}

export interface FightDeadline {
  /** The fight's. */
  id: string;
  round: number;
  /** With nobody named, it comes as the round begins. */
  combatant?: Fighter | undefined;
  /** It comes when that turn is over, and not as it begins. */
  after?: boolean | undefined;
  /** A row of the tracker, in deadlines that were stored before they named a combatant. */
  turn?: number | undefined;
}

const rowOf = ({ order }: Fight, id: string): number => order.findIndex((each) => each.id === id);

/** As a later round begins. What happens before a fight has started belongs to its first round. */
export function atRound(fight: Fight, rounds: number): FightDeadline {
  return { id: fight.id, round: Math.max(1, fight.round) + rounds };
}

/** At this same turn, so many rounds on. */
export function atSameTurn(fight: Fight, rounds: number): FightDeadline {
  const acting = fight.round > 0 && fight.turn > 0 && fight.order[fight.turn];
  return { ...atRound(fight, rounds), ...(acting && { combatant: acting }) };
}

/**
 * As the next turn of someone who has just acted begins. If they acted while the tracker was on another's first row,
 * the table steps by whole rounds, and the tracker will never reach their row.
 */
export function atOwnTurn(fight: Fight, actor: string): FightDeadline {
  const combatant = fight.turn > 0 && fight.order[rowOf(fight, actor)];
  return { ...atRound(fight, 1), ...(combatant && { combatant }) };
}

/** When someone's next turn is over. */
export function afterNextTurn(fight: Fight, victim: string): FightDeadline {
  const row = rowOf(fight, victim);
  const round = fight.round > 0 && row > fight.turn ? fight.round : fight.round + 1;
  return { id: fight.id, round, combatant: fight.order[row], after: true };
}

/** `fight` is the deadline's own, or null if that is over. */
export function isReached(deadline: FightDeadline, fight: Fight | null): boolean {
  const { round, combatant, after = false, turn = 0 } = deadline;
  if (!fight) return true;
  if (fight.round !== round) return fight.round > round;
  if (!combatant) return fight.turn >= turn;
  const row = rowOf(fight, combatant.id);
  if (row >= 0) return fight.turn >= row + Number(after);
  // The turn of someone who has left is over once those who shared their initiative have had theirs.
  return (fight.order[fight.turn]?.initiative ?? -Infinity) < (combatant.initiative ?? -Infinity);
}

/** Whether one combatant has had its turn this round, as seen by another who is acting. */
export function hasActedBefore(fight: Fight, other: string, actor: string): boolean {
  const row = rowOf(fight, other);
  return row >= 0 && row < (fight.turn > 0 ? fight.turn : rowOf(fight, actor));
}
