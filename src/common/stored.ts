/** Active Effects change the numbers in play, and not the stored ones. */
import type { Pool } from "../rules/characters/change.ts";
import { poolInPlay } from "../rules/characters/scores.ts";

export interface Effected {
  system: unknown;
  _source: { system: unknown };
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** How far below 0 a penalty has taken each pool that shows 0. */
const deficits = new WeakMap<object, number>();

/** A pool for prepared data. Healing it through `toStored` first makes up what a penalty took it below 0. */
export function preparedPool(prepared: Pool, stored: Pool): Pool {
  const pool = poolInPlay(prepared, stored);
  const deficit = Math.max(-Math.round(prepared.value), deficits.get(prepared) ?? 0);
  if (deficit > 0) deficits.set(pool, deficit);
  return pool;
}

function rebase(wanted: object, inPlay: unknown, stored: unknown): Record<string, unknown> {
  const entries = Object.entries(wanted).flatMap(([key, value]: [string, unknown]): [string, unknown][] => {
    const [now, kept] = [inPlay, stored].map((fields) => (isRecord(fields) ? fields[key] : undefined));
    const deficit = key === "value" && isRecord(inPlay) ? (deficits.get(inPlay) ?? 0) : 0;
    if (typeof value === "number" && typeof now === "number" && typeof kept === "number")
      return value === now ? [] : [[key, kept + value - now + deficit]];
    if (!isRecord(value) || !isRecord(now) || !isRecord(kept)) return [[key, value]];
    const inner = rebase(value, now, kept);
    return Object.keys(inner).length > 0 ? [[key, inner]] : [];
  });
  return Object.fromEntries(entries);
}

/**
 * Turns `system` data as it should be in play into the update that makes it so. Each number's difference goes onto its
 * stored value, and a number that does not change is left out.
 */
export function toStored(document: Effected, system: object): object {
  return rebase(system, document.system, document._source.system);
}

/** What effects add to the number at a path under `system`. */
export function effectBonus(document: Effected, path: string): number {
  const [now, kept] = [document.system, document._source.system].map((system) =>
    isRecord(system) ? Number(foundry.utils.getProperty(system, path)) : 0,
  );
  return (now ?? 0) - (kept ?? 0) || 0;
}

/** Key order differs between stored data and the rules' own. */
export function canonical(value: unknown): string {
  const sorted = (_key: string, each: unknown): unknown =>
    typeof each === "object" && each !== null && !Array.isArray(each)
      ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => a.localeCompare(b)))
      : each;
  return JSON.stringify(value, sorted);
}

/** The fields of `after` that differ, or null if none does. */
export function changedFields(before: object, after: object): Record<string, unknown> | null {
  const fields = Object.entries(after).filter(
    ([key, value]) => canonical(Reflect.get(before, key)) !== canonical(value),
  );
  return fields.length > 0 ? Object.fromEntries(fields) : null;
}
