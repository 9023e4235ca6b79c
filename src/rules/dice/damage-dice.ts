/** Damage dice keep the highest, then add the bonus. With no dice, the bonus is flat damage. */
export interface DamageDice {
  /** The faces of each die: `3d10` is `[10, 10, 10]`. */
  dice: number[];
  bonus: number;
}

export const MAX_DICE = 100;
export const MAX_FACES = 1000;
export const MAX_FLAT_DAMAGE = 9999;
export const UNARMED_DIE = 4;

const TERM = /([+-]?)(?:(?:(\d+)[x×*]?)?d(\d+)(?:kh?)?|(\d+))/y;

/** Reads `d8`, `D8 + 1`, `3d10`, `3 x d10`, `d6+d8` or `1`. Anything else, or too many dice, gives null. */
export function parseDamage(text: string): DamageDice | null {
  // Spaces may stand around signs, but "d6 8" must not become a d68.
  if (/\d\s+\d/.test(text)) return null;
  const compact = text.toLowerCase().replace(/\s+/g, "").replace(/[−–]/g, "-");
  const dice: number[] = [];
  let bonus = 0;
  for (let at = 0; at < compact.length; at = TERM.lastIndex) {
    TERM.lastIndex = at;
    const [term, sign, count = "1", faces, flat] = TERM.exec(compact) ?? [];
    if (!term || (at > 0 && !sign)) return null;
    if (flat !== undefined) {
      bonus += sign === "-" ? -Number(flat) : Number(flat);
      continue;
    }
    const [number, sides] = [Number(count), Number(faces)];
    if (sign === "-" || number < 1 || dice.length + number > MAX_DICE || sides < 2 || sides > MAX_FACES) return null;
    dice.push(...Array.from({ length: number }, () => sides));
  }
  const valid = compact !== "" && Math.abs(bonus) <= MAX_FLAT_DAMAGE && (dice.length > 0 || bonus >= 0);
  return valid ? { dice, bonus } : null;
}

/** Writes damage as the book does: `d8`, `3d10`, `d6+d8`, `d8+1`. */
export function formatDamage({ dice, bonus }: DamageDice): string {
  if (dice.length === 0) return String(bonus);
  const terms = [...new Set(dice)].map((faces) => {
    const count = dice.filter((other) => other === faces).length;
    return `${count > 1 ? count : ""}d${faces}`;
  });
  return terms.join("+") + (bonus > 0 ? `+${bonus}` : bonus < 0 ? bonus : "");
}

/** The total of rolled damage dice: the highest, plus the bonus, and never below 0. */
export function keepHighest(results: readonly number[], bonus = 0): number {
  return Math.max(0, Math.max(0, ...results) + bonus);
}
