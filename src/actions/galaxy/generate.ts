import { Refusal } from "../../common/refusal.ts";
import { type Portable, toPortable } from "../../formats/subsector.ts";
import { loadAllTables } from "../../platform/tables.ts";
import type { Seed } from "../../rules/dice/seeded.ts";
import { MAX_STARS, type Star, type Subsector } from "../../rules/galaxy/model.ts";
import { GALAXY_TABLES, rollSubsector } from "../../rules/galaxy/subsector.ts";

export interface SubsectorOptions {
  seed?: Seed;
  /** In place of 2d20. 1 rolls a single system. */
  stars?: number | null;
}

/** A seed is short enough to read out. */
export function newSeed(): string {
  return foundry.utils.randomID(8).toLowerCase();
}

export async function draftSubsector(options: SubsectorOptions, earlier: readonly Star[] = []): Promise<Subsector> {
  const { seed = newSeed(), stars: count = null } = options;
  if (count !== null && !(Number.isInteger(count) && count >= 1 && count <= MAX_STARS)) {
    throw new Refusal("WholeNumber", { text: String(count), min: 1, max: MAX_STARS });
  }
  return rollSubsector({ seed, count, earlier }, await loadAllTables(GALAXY_TABLES));
}

export async function generateSubsector(options: SubsectorOptions): Promise<Portable> {
  return toPortable(await draftSubsector(options));
}
