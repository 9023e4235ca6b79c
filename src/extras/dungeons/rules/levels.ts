export const MAX_LEVEL = 10;

/** The levels that bring one more of each. */
const GAINS = {
  hitDice: [2, 4, 6, 8, 10],
  skills: [3, 6, 9],
  raises: [4, 7, 10],
  abilities: [3, 5, 7, 9],
};

export type Gains = Record<keyof typeof GAINS, number>;

/** Each level costs a thousand more than the one before. */
export function xpFor(level: number): number {
  return 500 * level * (level - 1);
}

export function levelAt(xp: number): number {
  let level = 1;
  while (level < MAX_LEVEL && xp >= xpFor(level + 1)) level += 1;
  return level;
}

/** All that has been gained since the first level. */
export function gainsBy(level: number): Gains {
  const count = (levels: number[]): number => levels.filter((each) => each <= level).length;
  return {
    hitDice: count(GAINS.hitDice),
    skills: count(GAINS.skills),
    raises: count(GAINS.raises),
    abilities: count(GAINS.abilities),
  };
}
