/** House: what the bestiary's poisons do, which the book only describes. */
import type { Venom } from "../terms.ts";
import { HOUR, MINUTE } from "../time/clock.ts";
import type { Hit } from "./outcome.ts";
import type { Strike } from "./strike.ts";

export const PARALYSIS_DIE = 6;
const TIME_TO_KILL = 10 * MINUTE;

/** Worlds hold copies of these attacks from before a poison had a kind. */
export const VENOMS_BY_KEY: Partial<Record<string, Venom>> = {
  fangs: "paralysing",
  "acid-spit": "paralysing",
  "poisonous-thorns": "lethal",
};

/** A poison that a hit carries, should it take effect. */
export interface Dose {
  venom: Venom;
  /** The seconds until it wears off, or kills. */
  lasts: number;
}

/** The worst poison among the strikes whose effect a hit can set off. */
export function venomOf(hit: Hit, strikes: readonly Strike[]): Venom | null {
  const ids = [...hit.strikes, ...hit.saves.flatMap((save) => save.strikes)];
  const venoms = strikes.flatMap(({ id, venom }) => (ids.includes(id) && venom) || []);
  return venoms.includes("lethal") ? "lethal" : (venoms[0] ?? null);
}

export function doseOf(venom: Venom, hours: number): Dose {
  return { venom, lasts: venom === "lethal" ? TIME_TO_KILL : hours * HOUR };
}
