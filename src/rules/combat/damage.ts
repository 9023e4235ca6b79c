import { MAX_ARMOR } from "./armor.ts";

export const SCAR_ROWS = 12;

/** For a vehicle, `hp` is its hull and `str` its INT. */
export interface DamageInput {
  roll: number;
  armor: number;
  hp: number;
  str: number;
  armorCap?: number;
}

export interface DamageResult {
  /** What got past the armor. */
  damage: number;
  hp: number;
  str: number;
  /** The scar table's row, when the hit took HP from above 0 to exactly 0. */
  scar: number | null;
  /** Whether a STR save against the new STR is due. */
  criticalSave: boolean;
  dead: boolean;
}

/** Damage is the roll less armor. It comes off HP, and the rest off STR. */
export function resolveDamage({ roll, armor, hp, str, armorCap = MAX_ARMOR }: DamageInput): DamageResult {
  for (const [name, value] of Object.entries({ roll, armor, hp, str })) {
    if (!Number.isInteger(value)) throw new RangeError(`resolveDamage: ${name} must be a whole number, not ${value}`);
  }
  const damage = Math.max(0, roll - Math.min(Math.max(armor, 0), armorCap));
  const hpLost = Math.min(damage, Math.max(hp, 0));
  const strLeft = Math.max(0, str - (damage - hpLost));
  return {
    damage,
    hp: Math.max(hp, 0) - hpLost,
    str: strLeft,
    scar: hp > 0 && damage === hp ? Math.min(damage, SCAR_ROWS) : null,
    criticalSave: damage > hpLost && strLeft > 0,
    dead: strLeft === 0,
  };
}
