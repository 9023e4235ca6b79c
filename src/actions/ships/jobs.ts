import * as v from "valibot";
import { MAX_CREDITS } from "../../common/fields.ts";
import { requireActor } from "../../common/lookup.ts";
import { requireReferee } from "../../common/refusal.ts";
import { between } from "../../common/schemas.ts";
import { iconPath } from "../../common/templates.ts";
import { shipOf } from "../../data/actors/fleet.ts";
import { requireVehicle } from "../../data/actors/ships.ts";
import type { VehicleData } from "../../data/actors/vehicle.ts";
import type { Line } from "../../data/messages/report.ts";
import { MAX_FUEL, MAX_HOURS } from "../../data/ship-fields.ts";
import { requireCredits } from "../../operations/permissions.ts";
import { keyed, recordSteps } from "../../operations/records.ts";
import { defineOperation } from "../../operations/requests.ts";
import { requireAsSeen, SeenSchema } from "../../operations/seen.ts";
import type { PlanStep } from "../../operations/steps.ts";
import { undoableReport } from "../../operations/undo.ts";
import { finishJob, isMoot } from "../../rules/ships/jobs.ts";
import { REPAIRABLE } from "../../rules/ships/terms.ts";
import { isOneOf } from "../../rules/terms.ts";
import { HOUR } from "../../rules/time/clock.ts";
import { requireRoom } from "../inventory/slot-limit.ts";
import { creditLine, yardDebt } from "./credit.ts";
import { effectLine, scoreKey } from "./labels.ts";

/** What a score, an Effect's id or "fuel" is called. */
export function subjectLine({ state, starship }: VehicleData, what: string, amount = 0): Line {
  if (what === "fuel") return { key: starship ? "Ship.Barrels" : "Ship.Litres", words: { amount } };
  if (isOneOf(REPAIRABLE, what))
    return { key: amount > 1 ? "Ship.Points" : "Ship.Point", words: { amount }, labels: { score: scoreKey(what) } };
  const effect = state.effects.find(({ id }) => id === what);
  return effect ? effectLine(effect) : { key: "Ship.AlreadyMended" };
}

/** With no `terms` the job is called off. */
const RepairApproval = v.object({
  ship: v.string(),
  job: v.string(),
  terms: v.nullable(v.object({ hours: between(0, MAX_HOURS), cost: between(0, MAX_CREDITS) })),
  overload: v.optional(v.boolean()),
  /** The cost becomes a debt. */
  credit: v.optional(v.boolean()),
  /** Whether the referee saw that there was nothing left to mend. */
  seen: SeenSchema,
});

export const requestRepairApproval = defineOperation({
  name: "shipJob",
  logs: 1,
  schema: RepairApproval,
  once: "state",
  incidental: ["overload"],
  rights: (_request, user) => requireReferee(user),
  async run({ ship: uuid, job: id, terms: asked, overload, credit, seen }, _subject, { user, audience }) {
    const ship = requireActor(uuid);
    const vehicle = requireVehicle(ship);
    const job = vehicle.state.jobs.find((each) => each.id === id);
    if (!job) return;
    const jobs = vehicle.state.jobs.filter((each) => each !== job);
    if (!asked) return [[{ do: "actor", actor: uuid, set: { state: { jobs } } }]];
    const moot = isMoot(shipOf(ship), job);
    requireAsSeen(seen, moot);
    const terms = moot && seen === undefined ? { hours: 0, cost: 0 } : asked;
    if (job.what === "fuel") requireRoom(ship, { ship: { fuel: vehicle.fuel + job.amount } }, overload);

    const debt = credit && terms.cost > 0 ? yardDebt(foundry.utils.randomID(), terms.cost) : null;
    const cost = debt ? 0 : terms.cost;
    requireCredits(ship, cost);
    const subject = subjectLine(vehicle, job.what, job.amount);
    const { scores, state, mended } = finishJob(shipOf(ship), job);
    const { hp, armor, ...abilities } = scores;
    const fuel = Math.min(MAX_FUEL, vehicle.fuel + (job.what === "fuel" ? job.amount : 0));
    const outcome = job.what === "fuel" ? "Refuelled" : mended ? "Repaired" : "NotRepaired";
    const report = {
      img: iconPath(job.what === "fuel" ? "fuel-tank" : "auto-repair"),
      title: { key: `Ship.${outcome}` },
      lines: [subject, { key: "Ship.Took", words: terms }, ...(debt ? [creditLine(debt)] : [])],
    };
    const changes: PlanStep[] = [
      { do: "actor", actor: uuid, credits: -cost, set: { hp, armor, abilities, fuel, state } },
      ...recordSteps({ debts: keyed(debt ? [debt] : []) }),
    ];
    const clock: PlanStep[] = [{ do: "clock", to: game.time.worldTime + terms.hours * HOUR }];
    return [changes, [await undoableReport([changes, clock], report, { speaker: ship, audience }, user)], clock];
  },
});
