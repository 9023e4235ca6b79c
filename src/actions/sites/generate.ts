import { Refusal } from "../../common/refusal.ts";
import { loadAllTables } from "../../platform/tables.ts";
import type { Seed } from "../../rules/dice/seeded.ts";
import { type Door, MAX_ROOMS, numberOf, type Site } from "../../rules/sites/model.ts";
import { rollSite, SITE_TABLES, type SiteSources } from "../../rules/sites/site.ts";
import { isOneOf, SITE_KINDS, type SiteKind } from "../../rules/terms.ts";
import { newSeed } from "../galaxy/generate.ts";
import { ownCreatures } from "../tables/roster.ts";

export interface SiteOptions {
  seed?: Seed;
  /** In place of 6 to 12. */
  rooms?: number | null;
  kind?: SiteKind | null;
}

export async function siteSources(keys: readonly string[] = []): Promise<SiteSources> {
  const [tables, own] = await Promise.all([loadAllTables(keys), ownCreatures()]);
  return { tables, own };
}

export function checkSiteOptions({ rooms = null, kind = null }: SiteOptions): {
  rooms: number | null;
  kind: SiteKind | null;
} {
  if (rooms !== null && !(Number.isInteger(rooms) && rooms >= 1 && rooms <= MAX_ROOMS))
    throw new Refusal("WholeNumber", { text: String(rooms), min: 1, max: MAX_ROOMS });
  if (kind !== null && !isOneOf(SITE_KINDS, kind)) throw new Refusal("SiteKind", { kinds: SITE_KINDS.join(", ") });
  return { rooms, kind };
}

export async function draftSite(options: SiteOptions): Promise<Site> {
  return rollSite({ seed: options.seed ?? newSeed(), ...checkSiteOptions(options) }, await siteSources(SITE_TABLES));
}

/** A site as the API gives it: doors name rooms by their index. */
export type PortableSite = Omit<Site, "doors"> & {
  doors: (Omit<Door, "from" | "to"> & { from: number; to: number })[];
};

export async function generateSite(options: SiteOptions): Promise<PortableSite> {
  const site = await draftSite(options);
  return {
    ...site,
    doors: site.doors.map((door) => ({ ...door, from: numberOf(door.from) - 1, to: numberOf(door.to) - 1 })),
  };
}
