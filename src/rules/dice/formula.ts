import { MAX_DICE, MAX_FACES } from "./damage-dice.ts";

/** Dice that are summed. A factor makes a d66: `1d6*10+1d6`. */
export interface Formula {
  dice: { faces: number; factor: number }[];
  bonus: number;
}

const TERM = /^([+-]?)(?:(\d*)d(\d+)(?:[*x×](\d+))?|(\d+))$/;
const MAX_FACTOR = 1_000_000;

/** Reads `2d6`, `2d20+10`, `1d6*10+1d6` or `3`. Anything else, or too many dice, gives null. */
export function parseFormula(text: string): Formula | null {
  if (/\d\s+\d/.test(text)) return null;
  const compact = text.toLowerCase().replace(/\s+/g, "");
  const formula: Formula = { dice: [], bonus: 0 };
  for (const term of compact.split(/(?=[+-])/)) {
    const [whole, sign, count, sides, times = "1", flat] = TERM.exec(term) ?? [];
    const [number, faces, factor] = [Number(count || 1), Number(sides), Number(times)];
    if (!whole || factor < 1 || factor > MAX_FACTOR || Number(flat) > MAX_FACTOR) return null;
    if (flat !== undefined) formula.bonus += Number(sign + flat);
    else if (sign === "-" || number < 1 || formula.dice.length + number > MAX_DICE) return null;
    else if (faces < 1 || faces > MAX_FACES) return null;
    else formula.dice.push(...Array.from({ length: number }, () => ({ faces, factor })));
  }
  return formula;
}

export function facesOf({ dice }: Formula): number[] {
  return dice.map(({ faces }) => faces);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

export function totalOf({ dice, bonus }: Formula, results: readonly number[]): number {
  return sum(dice.map(({ factor }, index) => factor * (results[index] ?? 0))) + bonus;
}

const MAX_TOTALS = 2000;

/** Every total that it can roll, in order; null if there are too many. `1d6*10+1d6` skips from 16 to 21. */
export function totalsOf({ dice, bonus }: Formula): number[] | null {
  let totals = new Set([bonus]);
  for (const { faces, factor } of dice) {
    const next = new Set<number>();
    for (const total of totals) for (let face = 1; face <= faces; face++) next.add(total + face * factor);
    if (next.size > MAX_TOTALS) return null;
    totals = next;
  }
  return [...totals].sort((a, b) => a - b);
}
