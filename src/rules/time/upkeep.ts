import type { Lifestyle } from "../terms.ts";

/** Credits a month. */
export const LIVING_EXPENSES: Record<Lifestyle, number> = {
  poor: 400,
  low: 1000,
  average: 1200,
  good: 1500,
  high: 2000,
  rich: 5000,
  royal: 20_000,
};

const MONTH = 30;

/** The cost of the days `from` up to `to`. House: a month is 30 days, which add up to its price however they are paid. */
export function livingCost(lifestyle: Lifestyle | null, from: number, to: number): number {
  const upTo = (day: number): number => Math.floor(((lifestyle ? LIVING_EXPENSES[lifestyle] : 0) * day) / MONTH);
  return upTo(to) - upTo(from);
}

export interface Meals {
  eaten: number;
  /** The first day with nothing to eat, or null. */
  hungryFrom: number | null;
}

/** A ration a day for the days `from` up to `to`, less those up to `fedOn`, when one was eaten by hand. */
export function mealsFor(rations: number, from: number, to: number, fedOn: number | null): Meals {
  const fed = fedOn !== null && fedOn >= from && fedOn < to;
  const needed = Math.max(0, to - from - Number(fed));
  if (rations >= needed) return { eaten: needed, hungryFrom: null };
  const first = from + rations;
  return { eaten: rations, hungryFrom: fed && fedOn <= first ? first + 1 : first };
}

/** Takes a number from several stacks in turn, and gives what comes from each. */
export function takeFrom(stacks: readonly number[], wanted: number): number[] {
  let left = wanted;
  return stacks.map((stack) => {
    const taken = Math.min(stack, left);
    left -= taken;
    return taken;
  });
}

/** Even shares that add up to the whole: the first ones take a credit each of what is left over. */
export function splitEvenly(credits: number, shares: number): number[] {
  return Array.from({ length: shares }, (_, index) => Math.floor(credits / shares) + Number(index < credits % shares));
}

/** An assistant is owed a wage by the day, and anyone else owes living expenses. */
export function upkeepOwed(
  person: { assistant: boolean; wage: number; lifestyle: Lifestyle | null },
  from: number,
  to: number,
): number {
  return person.assistant ? person.wage * (to - from) : livingCost(person.lifestyle, from, to);
}
