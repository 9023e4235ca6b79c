import { unsavedCopy } from "../../common/packs.ts";
import { present, Refusal, requireReferee, saved } from "../../common/refusal.ts";
import { iconPath } from "../../common/templates.ts";
import { crewShipData } from "../../data/actors/defaults.ts";
import { homeShipActor } from "../../data/actors/fleet.ts";
import { activeCrew } from "../../data/actors/models.ts";
import { requireVehicle } from "../../data/actors/ships.ts";
import { ModuleData } from "../../data/items/module.ts";
import type { Line } from "../../data/messages/report.ts";
import { EVERYONE, postReport, type ReportCard } from "../../operations/cards.ts";
import { runPlan } from "../../operations/plans.ts";
import {
  crewRecord,
  keyed,
  logRecord,
  type RecordChanges,
  recordOf,
  withNumbers,
  writeRecords,
} from "../../operations/records.ts";
import { defineOperation } from "../../operations/requests.ts";
import type { Plan, WithId } from "../../operations/steps.ts";
import { ANYONE, mayKnow } from "../../operations/visibility.ts";
import { createActors } from "../../platform/actors.ts";
import { allOrNothing } from "../../platform/all-or-nothing.ts";
import { packItems, sourceItem } from "../../platform/content.ts";
import { fuelRule } from "../../platform/settings.ts";
import { partId } from "../../platform/signatures.ts";
import { postedAt } from "../../rules/campaign/jobs.ts";
import { newRecord } from "../../rules/campaign/records.ts";
import type { StartPart } from "../../rules/campaign/start.ts";
import type { Seed } from "../../rules/dice/seeded.ts";
import { MAX_SEED } from "../../rules/galaxy/model.ts";
import { startingFuel } from "../../rules/ships/load.ts";
import { companion } from "../characters/generation.ts";
import { buildSubsector, removeSubsector } from "../galaxy/build.ts";
import { revealStep } from "../galaxy/edit.ts";
import { newSeed } from "../galaxy/generate.ts";
import { locationOf } from "../galaxy/location.ts";
import { tokenSteps } from "../galaxy/ship-tokens.ts";
import { makeJournal } from "../sites/build.ts";
import { namedLine } from "../tables/draws.ts";
import { boardId, jumpingSize } from "./boards.ts";
import { type CampaignDraft, draftCampaign, missingParts, StartOrderSchema } from "./draft.ts";
import { joiningSteps } from "./joining.ts";

/** Makes the parts of a campaign side by side. If any cannot be made, none is kept. */
/** House: a path's ship that cannot jump is given an odd drive. The path's gear is in its hold. */
async function shipData({ ship, hull, port }: CampaignDraft, _id: string): Promise<WithId<Actor.CreateData>> {
  const pattern = present(hull);
  const drive = jumpingSize(pattern)
    ? []
    : (await packItems("modules")).filter(({ system }) => system instanceof ModuleData && system.role === "odd-drive");
  const gear = (await Promise.all(ship.gear.map(sourceItem))).flatMap((item) => item ?? []);
  const data = companion(pattern);
  const items = [
    ...pattern.toObject().items,
    ...[...drive, ...gear].map((item) => ({ ...unsavedCopy(item).toObject(), _id: foundry.utils.randomID() })),
  ];
  const actor = new Actor.implementation({ ...data, _id, items, ownership: crewShipData(true).ownership });
  const vehicle = requireVehicle(actor);
  const location = port.at && { subsector: port.at.charted.id, star: port.at.star.id };
  const system = {
    fuel: startingFuel(Math.max(1, vehicle.fuel), vehicle.size, fuelRule()),
    credits: port.values.startingPurse,
    ...(location && { location }),
  };
  actor.updateSource({ name: ship.name, prototypeToken: { name: ship.name }, system });
  return { ...actor.toObject(), _id };
}

function recordsFor(draft: CampaignDraft): RecordChanges {
  const { parts, port, firstJob, guest } = draft;
  const has = (part: StartPart): boolean => parts.includes(part);
  const crew = {
    ...crewRecord(),
    ...(has("crew") && draft.crew),
    ...(has("port") && { home: postedAt(port).port }),
    ...(has("board") && { boards: true }),
  };
  const board = newRecord("boards", { id: boardId(port.at && postedAt(port).port), days: [port.today] });
  const first = has("firstJob") && !recordOf("jobs", firstJob.id) ? [firstJob] : [];
  return withNumbers({
    crew: keyed([crew]),
    debts: keyed(has("debt") ? [draft.debt] : []),
    factions: keyed(has("factions") ? draft.factions : guest ? [guest] : []),
    jobs: keyed([...first, ...(has("board") ? draft.board : [])]),
    boards: keyed(has("board") ? [board] : []),
    ...(has("crew") && logRecord(foundry.utils.randomID(), [{ key: "Start.Logged", words: { name: crew.name } }])),
  });
}

async function makeChart({
  charted,
  home,
  parts,
}: CampaignDraft): Promise<{ delete: () => Promise<void> } | undefined> {
  if (!charted || !parts.includes("subsector")) return undefined;
  const stars = charted.chart.stars.map((star) => ({ ...star, revealed: star === home && parts.includes("port") }));
  await buildSubsector(charted.id, { ...charted.chart, stars });
  return { delete: () => removeSubsector(charted.id) };
}

/** A chart and a ship that were there already are brought to the home port. */
async function arrivalPlan({ port, parts }: CampaignDraft): Promise<Plan> {
  const ship = homeShipActor();
  if (!port.at || !(parts.includes("port") || parts.includes("ship"))) return [];
  const [subsector, star] = [port.at.charted.id, port.at.star];
  const unplaced = ship && !locationOf(ship);
  const token = ship ? await tokenSteps(ship, subsector, star) : [];
  const shown = mayKnow({ subsector, star: star.id }, ANYONE);
  return [
    [
      ...(unplaced
        ? [{ do: "actor" as const, actor: ship.uuid, set: { location: { subsector, star: star.id, world: "" } } }]
        : []),
      ...token,
    ],
    shown ? [] : [revealStep({ subsector, star: star.id })],
  ];
}

function startReport({ parts, crew, ship, debt, port, firstJob }: CampaignDraft, isNewJob: boolean): ReportCard {
  const lines: Partial<Record<StartPart, Line>> = {
    crew: { ...namedLine(crew.story), tone: "quote" },
    ship: { key: "Start.Line.ship", words: { name: ship.name } },
    ...(port.at && { port: { key: "Start.Line.port", words: { name: postedAt(port).port.name } } }),
    debt: {
      key: "Start.Line.debt",
      words: { creditor: debt.creditor, owed: debt.owed, instalment: debt.instalment, days: port.values.period },
    },
    firstJob: isNewJob
      ? { key: "Start.Line.firstJob", words: { title: firstJob.title }, offer: "jobs" }
      : { key: "Start.Line.site", words: { title: firstJob.title } },
  };
  const told = (["crew", "ship", "port", "debt", "firstJob"] as const).flatMap(
    (part) => (parts.includes(part) && lines[part]) || [],
  );
  const join = activeCrew().length === 0 ? [{ key: "Start.Line.join", offer: "join" }] : [];
  return {
    img: iconPath("spaceship"),
    title: parts.includes("crew") ? namedLine(crew.name) : { key: "Start.Added" },
    lines: [...told, ...join],
  };
}

export const requestStart = defineOperation({
  name: "startCampaign",
  schema: StartOrderSchema,
  once: "state",
  rights: (_request, user) => requireReferee(user),
  async run(order) {
    const draft = await draftCampaign(order);
    const { firstJob, site } = draft;
    const [needsSite, needsJob] = [!game.journal.has(firstJob.id), !recordOf("jobs", firstJob.id)];
    draft.parts = draft.parts.filter((part) => part !== "firstJob" || needsSite || needsJob || draft.guest);
    if (draft.parts.length === 0) return;
    const records = recordsFor(draft);
    const ship = draft.parts.includes("ship") ? [await shipData(draft, partId(order.id, "ship"))] : [];
    await allOrNothing(new Refusal("SiteNotBuilt"), async (keep) => {
      const journal =
        draft.parts.includes("firstJob") && needsSite
          ? makeJournal(firstJob.id, site, keep).then(() => undefined)
          : Promise.resolve(undefined);
      await keep(makeChart(draft), ship.length > 0 ? createActors(ship) : Promise.resolve([]), journal);
      saved(ship.every(({ _id }) => game.actors.has(_id)));
      // The records go last, since they are what says that a part is there.
      await keep(writeRecords(records));
    });
    const [arriving = [], revealing = []] = await arrivalPlan(draft);
    const joining = draft.parts.includes("crew") ? await joiningSteps(activeCrew()) : [];
    await Promise.all([
      ...arriving.map((step) => runPlan([[step]])),
      // Revealing is several writes, so a plan with it is always stored, which an id brings about.
      runPlan([[], joining, revealing], revealing.length > 0 ? foundry.utils.randomID() : undefined),
      postReport(startReport(draft, needsJob), { speaker: null, audience: EVERYONE }),
    ]);
  },
});

export interface CampaignOptions {
  seed?: Seed;
  /** False rolls the first job, in place of the starter adventure. */
  adventure?: boolean;
}

export async function startCampaign({ seed = newSeed(), adventure = true }: CampaignOptions): Promise<true> {
  requireReferee();
  const parts = missingParts();
  await requestStart({
    id: foundry.utils.randomID(),
    seed: String(seed).slice(0, MAX_SEED),
    rerolls: {},
    parts,
    adventure,
  });
  return true;
}
