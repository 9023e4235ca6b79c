/** Refuelling from a ship's sheet, which is a job for the referee's say. */
import * as v from "valibot";
import { between, DocumentIdSchema } from "../../common/schemas.ts";
import { iconPath } from "../../common/templates.ts";
import { requireVehicle } from "../../data/actors/ships.ts";
import { MAX_FUEL } from "../../data/ship-fields.ts";
import { reportStep } from "../../operations/cards.ts";
import { controlledActor } from "../../operations/permissions.ts";
import { defineOperation } from "../../operations/requests.ts";
import { rollDice } from "../../platform/dice.ts";
import { starIn } from "../../rules/galaxy/model.ts";
import { knownTo, worldsOf } from "../../rules/galaxy/survey.ts";
import { REFUELLING_DIE } from "../../rules/ships/jobs.ts";
import { BARREL_PRICE, fuelPrice } from "../../rules/ships/load.ts";
import type { Job } from "../../rules/ships/ship.ts";
import { pricesOn } from "../../rules/trade/goods.ts";
import { locationOf } from "../galaxy/location.ts";
import { readPage, requirePage } from "../galaxy/store.ts";
import { requireRoom } from "../inventory/slot-limit.ts";
import { subjectLine } from "../ships/jobs.ts";

/** The lowest price of a barrel at the markets that the crew knows here, or else its average price. */
export function barrelPrice(ship: Actor.Implementation): number {
  const here = locationOf(ship);
  const star = here && starIn(knownTo(readPage(requirePage(here.subsector))), here.star);
  const prices = (star ? worldsOf(star) : []).flatMap((world) => pricesOn(world, "fuel").buy ?? []);
  return prices.length > 0 ? Math.min(...prices) : BARREL_PRICE;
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
    const job: Job = { id, what: "fuel", amount, hours, cost: fuelPrice(amount, vehicle.starship, barrelPrice(ship)) };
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
