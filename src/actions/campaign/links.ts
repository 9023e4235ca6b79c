/** Finds the links again that an export and import broke: seats, employers, where a ship is, and what a campaign's records name. */
import * as v from "valibot";
import { actorByUuid } from "../../common/lookup.ts";
import { actorByOrigin, originOf } from "../../common/origins.ts";
import { characterOf, vehicleOf } from "../../data/actors/models.ts";
import { subsectorPages } from "../../data/pages/subsector.ts";
import { runPlan } from "../../operations/plans.ts";
import { type RecordRow, recordSteps, storedRecords } from "../../operations/records.ts";
import type { PlanStep } from "../../operations/steps.ts";
import type { RecordKind } from "../../rules/campaign/records.ts";

/** Null if the link is sound, or nobody came from what it names. */
function movedActor(uuid: string | null): string | null {
  return actorByUuid(uuid) ? null : (actorByOrigin(uuid)?.uuid ?? null);
}

function relinked<T extends { actor: string; name: string }>(people: readonly T[]): T[] | null {
  const moved = people.map((each) => movedActor(each.actor));
  return moved.some(Boolean) ? people.map((each, index) => ({ ...each, actor: moved[index] ?? each.actor })) : null;
}

function movedSubsector(id: string): string | undefined {
  const pages = subsectorPages();
  if (!id || pages.some((page) => page.id === id)) return undefined;
  return pages.find(({ page }) => page.parent && originOf(page.parent) === `JournalEntry.${id}`)?.id;
}

function repairsOf(actor: Actor.Implementation): Record<string, unknown> {
  const [vehicle, employer] = [vehicleOf(actor), movedActor(characterOf(actor)?.employer ?? null)];
  if (!vehicle) return employer ? { employer } : {};
  const [crew, subsector] = [relinked(vehicle.crew), movedSubsector(vehicle.location.subsector)];
  const [patients, sleepers] = [relinked(vehicle.state.patients), relinked(vehicle.state.sleepers)];
  const state = { ...(patients && { patients }), ...(sleepers && { sleepers }) };
  return {
    ...(crew && { crew }),
    ...(subsector && { location: { subsector } }),
    ...((patients ?? sleepers) && { state }),
  };
}

const PLACES = ["home", "port", "place", "seat"];

function relinkedRecords(kind: RecordKind): Record<string, RecordRow> {
  const moved = Object.entries(storedRecords(kind)).flatMap(([id, row = {}]) => {
    const ship = typeof row.ship === "string" && row.ship !== "" && movedActor(row.ship);
    const places = PLACES.flatMap((key) => {
      const place = row[key];
      const subsector = v.is(v.object({ subsector: v.string() }), place) && movedSubsector(place.subsector);
      return subsector ? [[key, { subsector }] as const] : [];
    });
    return ship || places.length > 0 ? [[id, { ...(ship && { ship }), ...Object.fromEntries(places) }] as const] : [];
  });
  return Object.fromEntries(moved);
}

/** Inside the referee's queue, after each import, since the two ends of a link arrive in either order. */
export async function repairLinks(): Promise<void> {
  const steps = game.actors.contents.flatMap((actor): PlanStep[] => {
    const set = repairsOf(actor);
    return Object.keys(set).length > 0 ? [{ do: "actor", actor: actor.uuid, set }] : [];
  });
  const kinds = ["crew", "jobs", "people", "factions"] as const;
  await runPlan([
    [],
    [...steps, ...recordSteps(Object.fromEntries(kinds.map((kind) => [kind, relinkedRecords(kind)])))],
  ]);
}
