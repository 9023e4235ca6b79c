import { homeShipActor, shipOf } from "../../data/actors/fleet.ts";
import { requireVehicle } from "../../data/actors/ships.ts";
import {
  crewRecord,
  houseValues,
  keyed,
  type RecordChanges,
  recordOf,
  recordsOf,
  today,
} from "../../operations/records.ts";
import { quietDie } from "../../platform/dice.ts";
import { fuelRule } from "../../platform/settings.ts";
import { loadAllTables } from "../../platform/tables.ts";
import { holds } from "../../rules/campaign/factions.ts";
import { JOB_TABLES, type Port, rollBoard } from "../../rules/campaign/jobs.ts";
import { newRecord, type Whereabouts } from "../../rules/campaign/records.ts";
import { starIn } from "../../rules/galaxy/model.ts";
import { worldsOf } from "../../rules/galaxy/survey.ts";
import type { Size } from "../../rules/ships/terms.ts";
import { readPage, requirePage } from "../galaxy/store.ts";
import { portPlace } from "./known.ts";

/** A port's board, and the factions that the crew meets by coming there. */
/** The size of a ship that can jump. */
export function jumpingSize(ship: Actor.Implementation | null): Size | null {
  return ship && shipOf(ship).parts.some(({ role }) => role === "odd-drive") ? requireVehicle(ship).size : null;
}

export function currentPort(): Port {
  const place = portPlace();
  const charted = place && { id: place.subsector, chart: readPage(requirePage(place.subsector)) };
  const star = charted && starIn(charted.chart, place.star);
  return {
    at: charted && star ? { charted, star } : null,
    size: jumpingSize(homeShipActor()),
    fuelRule: fuelRule(),
    factions: recordsOf("factions"),
    today: today(),
    values: houseValues(),
  };
}

export const boardId = (place: Pick<Whereabouts, "subsector" | "star"> | null): string =>
  place ? `${place.subsector}${place.star}` : "nowhere";

/** The titles that are on a board or under way, which a new job does not repeat. */
export const titlesInUse = (): Set<string> => new Set(recordsOf("jobs", undefined, 40).map(({ title }) => title));

async function newBoard(id: string): Promise<RecordChanges> {
  const port = currentPort();
  const days = [...(recordOf("boards", id)?.days.filter((day) => day < port.today) ?? []), port.today].slice(-2);
  const inhabited = !port.at || worldsOf(port.at.star).length > 0;
  const jobs = inhabited
    ? rollBoard(() => foundry.utils.randomID(), port, await loadAllTables(JOB_TABLES), quietDie, titlesInUse())
    : [];
  // The offers of the board before stay, in case the days are undone.
  const lapsed = recordsOf("jobs", ({ state }) => state === "offered").filter(
    (job) =>
      boardId(job.port.subsector ? job.port : null) === id &&
      job.until !== null &&
      days.length > 1 &&
      job.until <= Math.min(...days),
  );
  return {
    boards: keyed([newRecord("boards", { id, days })]),
    jobs: { ...keyed(jobs), ...Object.fromEntries(lapsed.map((job) => [job.id, null])) },
  };
}

/** Nothing, if the board is current and the crew has met whoever holds this star. */
export async function portChanges(): Promise<RecordChanges> {
  const [place, now, { boards, values }] = [portPlace(), today(), crewRecord()];
  const strangers = recordsOf("factions", ({ met }) => !met).filter((faction) => place && holds(faction, place));
  const current = recordOf("boards", boardId(place))?.days.some((day) => day <= now && now < day + values.period);
  return {
    factions: Object.fromEntries(strangers.map(({ id }) => [id, { met: true }])),
    ...(boards && !current && (await newBoard(boardId(place)))),
  };
}
