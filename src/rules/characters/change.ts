import { ABILITIES } from "../terms.ts";

export const SCORES = ["hp", ...ABILITIES] as const;
export type Score = (typeof SCORES)[number];

export interface Pool {
  value: number;
  max: number;
}

/** HP as stored, and abilities with their bonuses but before any WIL is spent. */
export type Pools = Record<Score, Pool> & { spentWil: number };

/** Differences to add to scores and their maxima. */
export type Change = Partial<Record<Score | `${Score}Max` | "spentWil", number>>;

/** Gives points back up to the maximum, and takes none from a pool that is already above it. */
export function restore({ value, max }: Pool, points: number): number {
  return Math.max(value, Math.min(max, value + points));
}

/**
 * As much of a change as the pools can take. No value rises above its maximum or stays above a lowered one, and
 * taking back a healing leaves an ability at 1 or more.
 */
export function bounded(change: Change, pools: Pools): Change {
  const made: Change = {};
  for (const score of SCORES) {
    const { value, max: before } = pools[score];
    const max = Math.max(Math.min(before, 1), before + (change[`${score}Max`] ?? 0));
    const points = change[score] ?? 0;
    const floor = Math.min(value, score === "hp" ? 0 : 1);
    const after = points < 0 ? Math.max(floor, value + points) : restore({ value, max }, points);
    made[score] = (max < before ? Math.min(after, max) : after) - value;
    made[`${score}Max`] = max - before;
  }
  made.spentWil = Math.max(0, pools.spentWil + (change.spentWil ?? 0)) - pools.spentWil;
  return made;
}

/** The pools once a change is made. */
export function changed(pools: Pools, change: Change): Pools {
  const pool = (score: Score): Pool => ({
    value: pools[score].value + (change[score] ?? 0),
    max: pools[score].max + (change[`${score}Max`] ?? 0),
  });
  const spentWil = pools.spentWil + (change.spentWil ?? 0);
  return { hp: pool("hp"), str: pool("str"), dex: pool("dex"), wil: pool("wil"), spentWil };
}

/** A score in play. */
export function valueOf(pools: Pools, score: Score): number {
  return Math.max(0, pools[score].value - (score === "wil" ? pools.spentWil : 0));
}
