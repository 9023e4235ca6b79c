/** Active Effects change the numbers in play, and not the stored ones. */

export interface Effected {
  system: unknown;
  _source: { system: unknown };
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function rebase(wanted: object, inPlay: unknown, stored: unknown): Record<string, unknown> {
  const entries = Object.entries(wanted).flatMap(([key, value]: [string, unknown]): [string, unknown][] => {
    const [now, kept] = [inPlay, stored].map((fields) => (isRecord(fields) ? fields[key] : undefined));
    if (typeof value === "number" && typeof now === "number" && typeof kept === "number")
      return value === now ? [] : [[key, kept + value - now]];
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
