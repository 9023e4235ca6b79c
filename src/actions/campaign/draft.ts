import * as v from "valibot";
import { present } from "../../common/refusal.ts";
import { between, DocumentIdSchema } from "../../common/schemas.ts";
import { homeShipActor } from "../../data/actors/fleet.ts";
import { vehicleOf } from "../../data/actors/models.ts";
import { crewRecord, houseValues, recordOf, recordsOf, storedRecords, today } from "../../operations/records.ts";
import { loadContentTexts } from "../../platform/content-language.ts";
import { packItems, packJournals } from "../../platform/content.ts";
import { fuelRule } from "../../platform/settings.ts";
import { partId } from "../../platform/signatures.ts";
import {
  AdventureSchema,
  STARTER_IDS,
  type StarterAdventure,
  starterFaction,
  starterJob,
  starterSite,
} from "../../rules/campaign/adventure.ts";
import type { Charted } from "../../rules/campaign/factions.ts";
import type { Faction, RecordKind } from "../../rules/campaign/records.ts";
import { draftStart, type Start, START_PARTS, START_TABLES, type StartPart } from "../../rules/campaign/start.ts";
import { seededDice } from "../../rules/dice/seeded.ts";
import { MAX_SEED } from "../../rules/galaxy/model.ts";
import { GALAXY_TABLES } from "../../rules/galaxy/subsector.ts";
import type { Site } from "../../rules/sites/model.ts";
import { rollSite, SITE_TABLES } from "../../rules/sites/site.ts";
import { text } from "../../rules/tables/texts.ts";
import { listSubsectors, readPage, requirePage } from "../galaxy/store.ts";
import { siteSources } from "../sites/generate.ts";
import { keyOf, packedFoes } from "../tables/roster.ts";
import { jumpingSize } from "./boards.ts";
import { portPlace } from "./known.ts";

/** A campaign before it is made: which parts the world lacks, and what would be rolled for them. */
export const StartOrderSchema = v.object({
  /** The ids of all that is made follow from it, so that asking twice makes one of each. */
  id: DocumentIdSchema,
  seed: text(MAX_SEED),
  rerolls: v.record(v.picklist(START_PARTS), between(0, 1_000_000)),
  parts: v.array(v.picklist(START_PARTS)),
  /** The first job is the starter adventure, and not a rolled one. */
  adventure: v.boolean(),
});
export type StartOrder = v.InferOutput<typeof StartOrderSchema>;

function chartInPlay(): Charted | null {
  const id = portPlace()?.subsector ?? listSubsectors()[0]?.id;
  return id ? { id, chart: readPage(requirePage(id)) } : null;
}

const hasAny = (kind: RecordKind): boolean => Object.keys(storedRecords(kind)).length > 0;

/** Nothing that a world has is made again, or written over. */
export function missingParts(): StartPart[] {
  const crew = crewRecord();
  const has: Record<StartPart, unknown> = {
    subsector: listSubsectors().length > 0,
    port: portPlace(),
    crew: crew.name,
    ship: homeShipActor(),
    debt: hasAny("debts"),
    factions: recordsOf("factions").some(({ id }) => id !== STARTER_IDS.faction),
    board: crew.boards,
    firstJob: recordsOf("jobs", ({ site, until }) => site && until === null, 1).length > 0,
  };
  return START_PARTS.filter((part) => !has[part]);
}

export async function starterAdventure(): Promise<{
  adventure: StarterAdventure;
  journal: JournalEntry.Implementation;
}> {
  const journal = present((await packJournals("adventure"))[0]);
  return {
    journal,
    adventure: v.parse(
      AdventureSchema,
      foundry.utils.getProperty(journal.pages.contents[0]?.flags ?? {}, "plerion.data"),
    ),
  };
}

export interface CampaignDraft extends Start {
  parts: StartPart[];
  site: Site;
  /** The starter adventure's faction, if it is to be made apart from the others. */
  guest: Faction | null;
  /** The pattern of the ship. */
  hull: Actor.Implementation | undefined;
}

export async function draftCampaign({
  id,
  seed,
  rerolls,
  parts: wanted,
  adventure: starter,
}: StartOrder): Promise<CampaignDraft> {
  const keys = [...GALAXY_TABLES, ...SITE_TABLES, ...START_TABLES];
  const [sources, packed, { adventure }] = await Promise.all([
    siteSources(keys),
    packedFoes(),
    starterAdventure(),
    packItems("modules"),
    packItems("equipment"),
    loadContentTexts(),
  ]);
  const missing = missingParts().filter((part) => wanted.includes(part) && (part !== "firstJob" || !starter));
  const scripted = starter && wanted.includes("firstJob");
  const parts: StartPart[] = scripted ? [...missing, "firstJob"] : missing;
  const values = houseValues();
  const world = {
    charted: chartInPlay(),
    star: portPlace()?.star ?? "",
    size: jumpingSize(homeShipActor()),
    factions: recordsOf("factions"),
    today: today(),
    values,
    fuelRule: fuelRule(),
  };
  const hullOf = (key: string): Actor.Implementation | undefined =>
    packed.find((actor) => actor.type === "starship" && keyOf(actor) === key);
  const own =
    scripted && !recordOf("factions", STARTER_IDS.faction)
      ? starterFaction(adventure, world.today + values.period)
      : null;
  const start = draftStart({ seed, rerolls, parts }, world, {
    tables: sources.tables,
    sizeOf: (key) => vehicleOf(hullOf(key))?.size ?? "small",
    idOf: (name) => partId(id, name),
    homeFaction: own,
  });
  const firstJob = scripted ? starterJob(adventure, start.port, seededDice(start.siteSeed, "starter")) : start.firstJob;
  return {
    ...start,
    parts,
    firstJob,
    hull: hullOf(start.ship.key),
    guest:
      own && !parts.includes("factions")
        ? {
            ...own,
            seat: firstJob.port,
          }
        : null,
    site: scripted
      ? starterSite(adventure)
      : rollSite(
          {
            seed: start.siteSeed,
            kind: firstJob.site,
          },
          sources,
        ),
  };
}
