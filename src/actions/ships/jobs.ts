import * as v from "valibot";
import { MAX_CREDITS } from "../../common/fields.ts";
import { requireActor } from "../../common/lookup.ts";
import { requireReferee } from "../../common/refusal.ts";
import { between, DocumentIdSchema } from "../../common/schemas.ts";
import { iconPath } from "../../common/templates.ts";
import { shipOf } from "../../data/actors/fleet.ts";
import { requireVehicle } from "../../data/actors/ships.ts";
import type { VehicleData } from "../../data/actors/vehicle.ts";
import type { Line } from "../../data/messages/report.ts";
import { MAX_FUEL, MAX_HOURS } from "../../data/ship-fields.ts";
import { reportStep } from "../../operations/cards.ts";
import { controlledActor, requireCredits } from "../../operations/permissions.ts";
import { defineOperation } from "../../operations/requests.ts";
import { rollDice } from "../../platform/dice.ts";
import { finishJob, REFUELLING_DIE } from "../../rules/ships/jobs.ts";
import { fuelPrice } from "../../rules/ships/load.ts";
import type { Job } from "../../rules/ships/ship.ts";
import { REPAIRABLE } from "../../rules/ships/terms.ts";
import { isOneOf } from "../../rules/terms.ts";
import { HOUR } from "../../rules/time/clock.ts";
import { requireRoom } from "../inventory/slot-limit.ts";
import { effectLine, scoreKey } from "./labels.ts";

/** What a score, an Effect's id or "fuel" is called. */
export function subjectLine({ state, starship }: VehicleData, what: string, amount = 0): Line {
  if (what === "fuel") return { key: starship ? "Ship.Barrels" : "Ship.Litres", words: { amount } };
  if (isOneOf(REPAIRABLE, what)) return { key: "Ship.Point", labels: { score: scoreKey(what) } };
  const effect = state.effects.find(({ id }) => id === what);
  return effect ? effectLine(effect) : { key: "Ship.AlreadyMended" };
}

const Refuel = v.object({
  id: DocumentIdSchema,
  ship: v.string(),
  amount: between(1, MAX_FUEL),
  hours: between(1, REFUELLING_DIE),
  overload: v.boolean(),
});

const requestRefuel = defineOperation({
  name: "refuel",
  schema: Refuel,
  once: "id",
  incidental: ["hours", "overload"],
  rights: ({ ship }, user) => controlledActor(ship, user),
  async run({ id, ship: uuid, amount, hours, overload }, ship, { audience }) {
    const vehicle = requireVehicle(ship);
    requireRoom(ship, { ship: { fuel: vehicle.fuel + amount } }, overload);
    const job: Job = { id, what: "fuel", amount, hours, cost: fuelPrice(amount, vehicle.starship) };
    const quote = {
      key: "Ship.Event.quoted",
      words: { hours, cost: job.cost },
      dice: [hours],
      offer: "job",
      subject: `${uuid} ${id}`,
    };
    const report = {
      img: iconPath("fuel-tank"),
      title: { key: "Ship.Refuel" },
      lines: [subjectLine(vehicle, "fuel", amount), quote],
    };
    const set = { state: { jobs: [...vehicle.state.jobs, job] } };
    return [[{ do: "actor", actor: uuid, set }], [reportStep(report, { speaker: ship, audience })]];
  },
});

/** Gives the request, to be sent again if the ship must be overloaded for it. */
export async function prepareRefuel(
  ship: Actor.Implementation,
  amount: number,
): Promise<(overload: boolean) => Promise<unknown>> {
  const [hours = 1] = (await rollDice([REFUELLING_DIE])).results;
  const id = foundry.utils.randomID();
  return (overload) => requestRefuel({ id, ship: ship.uuid, amount, hours, overload });
}

/** With no `terms` the job is called off. */
const RepairApproval = v.object({
  ship: v.string(),
  job: v.string(),
  terms: v.nullable(v.object({ hours: between(0, MAX_HOURS), cost: between(0, MAX_CREDITS) })),
});

export const requestRepairApproval = defineOperation({
  name: "shipJob",
  schema: RepairApproval,
  once: "state",
  rights: (_request, user) => requireReferee(user),
  async run({ ship: uuid, job: id, terms }, _subject, { audience }) {
    const ship = requireActor(uuid);
    const vehicle = requireVehicle(ship);
    const job = vehicle.state.jobs.find((each) => each.id === id);
    if (!job) return;
    const jobs = vehicle.state.jobs.filter((each) => each !== job);
    if (!terms) return [[{ do: "actor", actor: uuid, set: { state: { jobs } } }]];

    requireCredits(ship, terms.cost);
    const subject = subjectLine(vehicle, job.what, job.amount);
    const { scores, state, mended } = finishJob(shipOf(ship), job);
    const { hp, armor, ...abilities } = scores;
    const fuel = Math.min(MAX_FUEL, vehicle.fuel + (job.what === "fuel" ? job.amount : 0));
    const outcome = job.what === "fuel" ? "Refuelled" : mended ? "Repaired" : "NotRepaired";
    const report = {
      img: iconPath(job.what === "fuel" ? "fuel-tank" : "auto-repair"),
      title: { key: `Ship.${outcome}` },
      lines: [subject, { key: "Ship.Took", words: terms }],
    };
    return [
      [{ do: "actor", actor: uuid, credits: -terms.cost, set: { hp, armor, abilities, fuel, state } }],
      [reportStep(report, { speaker: ship, audience })],
      [{ do: "clock", to: game.time.worldTime + terms.hours * HOUR }],
    ];
  },
});
