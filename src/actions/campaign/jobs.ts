import * as v from "valibot";
import { formatSigned } from "../../common/language.ts";
import { actorByUuid } from "../../common/lookup.ts";
import { Refusal, requireReferee } from "../../common/refusal.ts";
import { DocumentIdSchema, IdSchema } from "../../common/schemas.ts";
import { iconPath } from "../../common/templates.ts";
import { homeShipActor, requireHomeShip } from "../../data/actors/fleet.ts";
import { activeCrew } from "../../data/actors/models.ts";
import { requireVehicle } from "../../data/actors/ships.ts";
import { toInventoryItem } from "../../data/items/inventory.ts";
import type { Line } from "../../data/messages/report.ts";
import { campaignEntry } from "../../data/pages/campaign.ts";
import { EVERYONE, reportStep } from "../../operations/cards.ts";
import { canControl, requireRefereeOnline } from "../../operations/permissions.ts";
import {
  changedRecords,
  keyed,
  type RecordChanges,
  recordOf,
  recordsOf,
  recordSteps,
  today,
} from "../../operations/records.ts";
import { defineOperation } from "../../operations/requests.ts";
import { requireAsSeen, SeenSchema } from "../../operations/seen.ts";
import type { Plan, PlanStep } from "../../operations/steps.ts";
import { undoableReport } from "../../operations/undo.ts";
import { ANYONE, mayKnow } from "../../operations/visibility.ts";
import { contentText } from "../../platform/content-language.ts";
import { withStanding } from "../../rules/campaign/factions.ts";
import { carries, isAt, isOnOffer, isOverdue, standingsAfter } from "../../rules/campaign/jobs.ts";
import { type Contract, newRecord } from "../../rules/campaign/records.ts";
import { MAX_NAME } from "../../rules/terms.ts";
import { locationOf } from "../galaxy/location.ts";
import { requireRoom } from "../inventory/slot-limit.ts";
import { sharesOf } from "../trade/credits.ts";
import { shareholders } from "../trade/windfalls.ts";
import { portPlace } from "./known.ts";

/** A job from its board to its pay. */
const JOB_IMG = iconPath("id-card");

/** The freight is an item with the job's id, and has no price, so that no market buys it. */
function boardingSteps(job: Contract, ship: Actor.Implementation, overload = false): PlanStep[] {
  const name = contentText("PLERION.Job.FreightName", { title: job.title }).slice(0, MAX_NAME);
  const freight = {
    _id: job.id,
    name,
    type: "cargo",
    img: iconPath("wooden-crate"),
    system: { unit: "t", quantity: job.tonnes, cost: null },
  } as const;
  const passengers = requireVehicle(ship).passengers + job.passengers;
  requireRoom(
    ship,
    { items: job.tonnes > 0 ? [new Item.implementation(freight)] : [], ship: { passengers } },
    overload,
  );
  return [
    ...(job.tonnes > 0 ? [{ do: "create" as const, actor: ship.uuid, items: [freight] }] : []),
    ...(job.passengers > 0 ? [{ do: "actor" as const, actor: ship.uuid, set: { passengers } }] : []),
  ];
}

export function landingSteps(job: Contract): PlanStep[] {
  const ship = job.state === "taken" ? actorByUuid(job.ship) : null;
  if (!ship) return [];
  const passengers = Math.max(0, requireVehicle(ship).passengers - job.passengers);
  return [
    ...(ship.items.has(job.id) ? [{ do: "delete" as const, actor: ship.uuid, ids: [job.id] }] : []),
    ...(job.passengers > 0 ? [{ do: "actor" as const, actor: ship.uuid, set: { passengers } }] : []),
  ];
}

/** Whether all that a job put aboard is still there. */
export function isAllAboard(job: Contract): boolean {
  const ship = actorByUuid(job.ship);
  const freight = ship?.items.get(job.id);
  return (
    ship !== null &&
    (freight ? toInventoryItem(freight).quantity : 0) >= job.tonnes &&
    requireVehicle(ship).passengers >= job.passengers
  );
}

interface Ending {
  steps: PlanStep[];
  changes: RecordChanges;
  lines: Line[];
}

/** Only a job that is under way moves standing, so one that is paid later does not move it twice. */
function ending(job: Contract, state: "done" | "failed", fields: Partial<Contract> = {}): Ending {
  const moves = job.state === "taken" ? standingsAfter(job, state) : [];
  const before = moves.flatMap(([id]) => recordOf("factions", id) ?? []);
  const after = before.map((faction) => withStanding(faction, new Map(moves).get(faction.id) ?? 0));
  const told = after.filter(
    (faction, index) => mayKnow(faction, ANYONE) && faction.standing !== before[index]?.standing,
  );
  return {
    steps: landingSteps(job),
    changes: { jobs: { [job.id]: { state, ...fields } }, factions: changedRecords(before, after) },
    lines: told.map(({ name, standing }) => ({
      key: "Faction.NowStands",
      words: { name, standing: formatSigned(standing) },
    })),
  };
}

const payLine = ({ id, fee }: Contract): Line => ({
  key: "Job.FeeDue",
  words: { fee },
  offer: "pay",
  subject: `JournalEntry.${campaignEntry()?.id} ${id}`,
});

/** Freight and passengers that are at their port in time. What is late or short waits for the referee's say. */
export function dueDeliveries(): Contract[] {
  return recordsOf("jobs", ({ state, ship }) => state === "taken" && ship).filter((job) => {
    const ship = actorByUuid(job.ship);
    return ship && carries(job) && isAt(job.place, locationOf(ship)) && isAllAboard(job) && !isOverdue(job, today());
  });
}

export function deliveryPlan(job: Contract): Plan {
  const { steps, changes, lines } = ending(job, "done");
  const report = {
    img: JOB_IMG,
    title: { key: "Job.Delivered", words: { title: job.title } },
    lines: [...lines, payLine(job)],
  };
  return [[], [...steps, ...recordSteps(changes)], [reportStep(report, { speaker: null, audience: EVERYONE })]];
}

function taking(job: Contract, overload?: boolean): Ending {
  if (!isOnOffer(job, portPlace(), today())) throw new Refusal("JobGone");
  const ship = carries(job) ? requireHomeShip() : null;
  if (ship && isAt(job.place, locationOf(ship))) throw new Refusal("JobGoesNowhere");
  const person = job.patron.name ? job.person || job.id : "";
  const contact = newRecord("people", {
    id: person,
    contact: job.patron,
    place: job.port,
    faction: job.faction,
    known: true,
  });
  const faction = recordOf("factions", job.faction);
  return {
    steps: ship ? boardingSteps(job, ship, overload) : [],
    changes: {
      jobs: {
        [job.id]: {
          state: "taken",
          deadline: job.days > 0 ? today() + job.days : null,
          ship: ship?.uuid ?? "",
          person,
        },
      },
      people: person === "" ? {} : recordOf("people", person) ? { [person]: { known: true } } : keyed([contact]),
      factions: faction && !faction.met ? { [faction.id]: { met: true } } : {},
    },
    lines: [
      { key: job.days > 0 ? "Job.Terms" : "Job.TermsOpen", words: { fee: job.fee, days: job.days } },
      ...(job.tonnes > 0 ? [{ key: "Job.Freight", words: { tonnes: job.tonnes } }] : []),
      ...(job.passengers > 0 ? [{ key: "Job.Passengers", words: { count: job.passengers } }] : []),
    ],
  };
}

function paying(job: Contract, split: boolean): Ending {
  const { steps, changes, lines } = ending(job, "done", { paid: true });
  const payees = split ? shareholders() : [requireHomeShip()];
  if (payees.length === 0) throw new Refusal("NobodyToGiveTo");
  const shares = sharesOf(job.fee, payees);
  return { steps: [...steps, ...shares.steps], changes, lines: [...shares.lines, ...lines] };
}

/** Any player of the crew may take a job, give it up, and collect for one that is done. Only a referee says that it is. */
export function requireOfCrew(user: User.Implementation): void {
  const ship = homeShipActor();
  if (!user.isGM && ![...activeCrew(), ...(ship ? [ship] : [])].some((actor) => canControl(actor, user)))
    throw new Refusal("NotOfCrew");
}

export const JOB_MOVES = ["take", "done", "fail", "pay", "split"] as const;

export const requestJob = defineOperation({
  name: "job",
  logs: 1,
  schema: v.object({
    id: DocumentIdSchema,
    job: IdSchema,
    do: v.picklist(JOB_MOVES),
    overload: v.optional(v.boolean()),
    seen: SeenSchema,
  }),
  once: "id",
  incidental: ["overload"],
  rights: (request, user) => (request.do === "done" ? requireReferee(user) : requireOfCrew(user)),
  async run({ id, job: key, do: move, overload, seen }, _subject, { user }) {
    requireRefereeOnline();
    const job = recordOf("jobs", key);
    if (!job) throw new Refusal("JobGone");
    const pays = move === "pay" || move === "split";
    // Whoever presses second finds it done.
    if (pays ? job.paid : job.state === { take: "taken", done: "done", fail: "failed" }[move]) return undefined;
    const open = move === "take" || job.state === "taken" || (pays && job.state === "done");
    if (!open) throw new Refusal("JobGone");
    if (pays && job.state === "taken") requireReferee(user);
    requireAsSeen(seen, job.fee);
    const { steps, changes, lines } =
      move === "take"
        ? taking(job, overload)
        : pays
          ? paying(job, move === "split")
          : // Its Undo is then refused once the job has been paid.
            ending(job, move === "done" ? "done" : "failed", { paid: false });
    const title = { key: `Job.Card.${pays ? "pay" : move}`, words: { title: job.title, fee: job.fee } };
    const plan: Plan = [[], [...steps, ...recordSteps(changes)]];
    const report = { img: JOB_IMG, title, lines: move === "done" ? [...lines, payLine(job)] : lines };
    return [...plan, [await undoableReport(plan, report, { speaker: null, audience: EVERYONE }, user, id)]];
  },
});
