export const SUMMONINGS = ["ritual", "quicksilver", "vessel"] as const;
export type Summoning = (typeof SUMMONINGS)[number];

/** The first six are the source's examples. Any other word is a domain too. */
export const DOMAINS = [
  "fire",
  "shadow",
  "stone",
  "lightning",
  "secrets",
  "fear",
  "frost",
  "wind",
  "water",
  "dreams",
  "decay",
  "thorns",
] as const;

/** The d6s of a magical attack, which adds the level. */
export function magicDice(suited: boolean): number {
  return suited ? 3 : 2;
}

/** What has been used up on one day of the world's clock. */
export interface Daily {
  day: number;
  luck: boolean;
  doses: number;
}

export function dailyOn(day: number, stored: Daily): Daily {
  return stored.day === day ? { day, luck: stored.luck, doses: stored.doses } : { day, luck: false, doses: 0 };
}

/** Whether this dose of quicksilver calls for a CON roll. House: doses are counted by the day. */
export function isOverdose(doses: number, level: number): boolean {
  return doses > level;
}
