/** Lengths of time, in the world clock's seconds. */
export const ROUND = 10;
export const SHIP_ROUND = 600;
export const MINUTE = 60;
export const HOUR = 3600;
export const DAY = 86_400;

/** Days are counted from 0, and change at the clock's midnight. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY);
}

export function nextDay(time: number): number {
  return (dayOf(time) + 1) * DAY;
}

export interface Span {
  amount: number;
  unit: "days" | "hours" | "minutes";
}

/** The time left, rounded up to the largest unit that it exceeds. */
export function spanOf(seconds: number): Span {
  const [size, unit] =
    seconds >= DAY ? [DAY, "days" as const] : seconds > HOUR ? [HOUR, "hours" as const] : [MINUTE, "minutes" as const];
  return { amount: Math.max(0, Math.ceil(seconds / size)), unit };
}
