import * as v from "valibot";
import type { VehicleData } from "../../data/actors/vehicle.ts";
import { MAX_CREDITS } from "../../data/fields.ts";
import type { Line } from "../../data/messages/report.ts";
import { MAX_FUEL, MAX_HOURS } from "../../data/ship-fields.ts";
import { rollDice } from "../../platform/dice.ts";
import { requireActor } from "../../platform/lookup.ts";
import { between, DocumentIdSchema, type Operation, requireReferee, submit } from "../../platform/relay.ts";
import { iconPath } from "../../platform/templates.ts";
import { finishJob, REFUELLING_DIE } from "../../rules/ships/jobs.ts";
import { fuelPrice } from "../../rules/ships/load.ts";
import type { Job } from "../../rules/ships/ship.ts";
import { REPAIRABLE } from "../../rules/ships/terms.ts";
import { isOneOf } from "../../rules/terms.ts";
import { HOUR } from "../../rules/time/clock.ts";
import { postReport } from "../cards.ts";
import { requireRoom } from "../carrying.ts";
import { isDone, runPlan } from "../plans.ts";
import { requireCredits } from "../trade/credits.ts";
import { requireHandler, requireVehicle } from "./access.ts";
import { shipOf } from "./fleet.ts";
import { effectLine, scoreKey } from "./words.ts";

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

export const refuelOperation: Operation<v.InferOutput<typeof Refuel>> = {
  name: "refuel",
  schema: Refuel,
  async run({ id, ship: uuid, amount, hours, overload }, user, audience) {
    const ship = requireActor(uuid);
    requireHandler(ship, user);
    const vehicle = requireVehicle(ship);
    if (isDone(ship, id)) return;
    if (!overload) requireRoom(ship, { ship: { fuel: vehicle.fuel + amount } });
    const job: Job = { id, what: "fuel", amount, hours, cost: fuelPrice(amount, vehicle.starship) };
    await runPlan(id, [{ do: "actor", actor: uuid, set: { state: { jobs: [...vehicle.state.jobs, job] } } }]);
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
    await postReport(report, { speaker: ship, audience });
  },
};

/** Gives the request, to be sent again if the ship must be overloaded for it. */
export async function refuelling(
  ship: Actor.Implementation,
  amount: number,
): Promise<(overload: boolean) => Promise<void>> {
  const [hours = 1] = (await rollDice([REFUELLING_DIE])).results;
  const id = foundry.utils.randomID();
  return (overload) => submit(refuelOperation, { id, ship: ship.uuid, amount, hours, overload });
}

/** With no `terms` the job is called off. */
const Verdict = v.object({
  ship: v.string(),
  job: v.string(),
  terms: v.nullable(v.object({ hours: between(0, MAX_HOURS), cost: between(0, MAX_CREDITS) })),
});
export type Verdict = v.InferOutput<typeof Verdict>;

export const jobOperation: Operation<Verdict> = {
  name: "shipJob",
  schema: Verdict,
  async run({ ship: uuid, job: id, terms }, user, audience) {
    requireReferee(user);
    const ship = requireActor(uuid);
    const vehicle = requireVehicle(ship);
    const job = vehicle.state.jobs.find((each) => each.id === id);
    if (!job) return;
    const jobs = vehicle.state.jobs.filter((each) => each !== job);
    if (!terms) return runPlan(foundry.utils.randomID(), [{ do: "actor", actor: uuid, set: { state: { jobs } } }]);

    requireCredits(ship, terms.cost);
    const subject = subjectLine(vehicle, job.what, job.amount);
    const { scores, state, mended } = finishJob(shipOf(ship), job);
    const { hp, armor, ...abilities } = scores;
    const fuel = Math.min(MAX_FUEL, vehicle.fuel + (job.what === "fuel" ? job.amount : 0));
    await runPlan(
      foundry.utils.randomID(),
      [],
      [{ do: "actor", actor: uuid, credits: -terms.cost, set: { hp, armor, abilities, fuel, state } }],
      [{ do: "clock", to: game.time.worldTime + terms.hours * HOUR }],
    );
    const outcome = job.what === "fuel" ? "Refuelled" : mended ? "Repaired" : "NotRepaired";
    const report = {
      img: iconPath(job.what === "fuel" ? "fuel-tank" : "auto-repair"),
      title: { key: `Ship.${outcome}` },
      lines: [subject, { key: "Ship.Took", words: terms }],
    };
    await postReport(report, { speaker: ship, audience });
  },
};

export function requestVerdict(verdict: Verdict): Promise<void> {
  return submit(jobOperation, verdict);
}
