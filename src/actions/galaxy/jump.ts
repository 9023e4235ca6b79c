import * as v from "valibot";
import { fightOf } from "../../common/fights.ts";
import { formatNumber } from "../../common/language.ts";
import { requireActor } from "../../common/lookup.ts";
import { Refusal, requireReferee } from "../../common/refusal.ts";
import { DocumentIdSchema } from "../../common/schemas.ts";
import { allShipStates, shipOf } from "../../data/actors/fleet.ts";
import { requireVehicle } from "../../data/actors/ships.ts";
import type { Line } from "../../data/messages/report.ts";
import { reportStep } from "../../operations/cards.ts";
import { controlledActor, requireRefereeOnline } from "../../operations/permissions.ts";
import { defineOperation } from "../../operations/requests.ts";
import type { PlanStep } from "../../operations/steps.ts";
import { ANYONE, mayKnow } from "../../operations/visibility.ts";
import { earlyCards } from "../../operations/world-steps.ts";
import { dayTime, timerTime } from "../../platform/clock.ts";
import { rollAsNeeded } from "../../platform/dice.ts";
import { fuelRule } from "../../platform/settings.ts";
import { loadAllTables } from "../../platform/tables.ts";
import { type Star, starIn, type Subsector } from "../../rules/galaxy/model.ts";
import { shortestPath } from "../../rules/galaxy/paths.ts";
import { knownTo, worldsOf } from "../../rules/galaxy/survey.ts";
import {
  CROSSING,
  EVENT_TABLES,
  leaveSystem,
  rollEvent,
  type Voyage,
  voyageAlong,
  whyGrounded,
} from "../../rules/galaxy/travel.ts";
import { Encounter } from "../../rules/ships/encounter.ts";
import { HOUR, MINUTE } from "../../rules/time/clock.ts";
import { stepsOf } from "../ships/encounters.ts";
import { revealStep } from "./edit.ts";
import { eventStep } from "./events.ts";
import { berthOf, locationOf, requireLocation, worldsAround } from "./location.ts";
import { marketOf, marketsStep } from "./markets.ts";
import { tokenSteps } from "./ship-tokens.ts";
import { readPage, requirePage } from "./store.ts";

/** The shortest voyage over a chart, or null if it shows no way. */
export function voyageOf(ship: Actor.Implementation, chart: Subsector, to: string, wormholes: boolean): Voyage | null {
  const path = shortestPath(chart, requireLocation(ship).star, to, wormholes ? "all" : "none");
  return path && voyageAlong(path, requireVehicle(ship).size, fuelRule());
}

export function voyageRefusal(ship: Actor.Implementation, voyage: Voyage): Refusal | null {
  const { fuel, credits } = requireVehicle(ship);
  const why = whyGrounded(shipOf(ship), voyage, { fuel, credits, fighting: Boolean(fightOf(ship)) }, timerTime());
  const words = {
    name: ship.name,
    fuel,
    barrels: voyage.barrels,
    credits: formatNumber(credits),
    toll: formatNumber(voyage.toll),
  };
  return why && new Refusal(`Travel.${why}`, words);
}

export function voyageLines({ lightYears, parsecs, barrels, seconds, toll }: Voyage): Line[] {
  const time = { hours: Math.floor(seconds / HOUR), minutes: (seconds % HOUR) / MINUTE };
  const flown = {
    key: "Travel.Flown",
    words: { lightYears, parsecs: Math.round(parsecs * 10) / 10, barrels, ...time },
  };
  return [
    lightYears > 0 ? flown : { key: "Travel.Instant" },
    ...(toll > 0 ? [{ key: "Travel.Toll", words: { toll } }] : []),
  ];
}

/** The crew's arrival reveals a system, and fixes the stock of its markets. */
async function arrivalSteps(
  ship: Actor.Implementation,
  subsector: string,
  star: Star,
  at: number,
): Promise<[undoable: PlanStep[], last: PlanStep[]]> {
  const markets = worldsOf(star).map((world): [string, ReturnType<typeof marketOf>] => [
    world.id,
    marketOf(subsector, world, at),
  ]);
  const seen = !star.revealed && !shipOf(ship).foe;
  return [
    [await marketsStep(subsector, markets), ...(await tokenSteps(ship, subsector, star))],
    seen ? [revealStep({ subsector, star: star.id })] : [],
  ];
}

/** `from` is where the asker saw the ship, so that two who press Jump at once make one jump. */
const Jump = v.object({
  id: DocumentIdSchema,
  ship: v.string(),
  subsector: v.string(),
  from: v.string(),
  to: v.string(),
  wormholes: v.boolean(),
  /** A referee can also use the ways that the players do not know. */
  known: v.boolean(),
});

export const requestJump = defineOperation({
  name: "jump",
  logs: 1,
  schema: Jump,
  once: "id",
  rights: ({ ship }, user) => controlledActor(ship, user),
  async run({ id, ship: uuid, subsector, from, to, wormholes, known }, ship, { user, audience }) {
    requireRefereeOnline();
    const here = requireLocation(ship);
    if (here.subsector === subsector && here.star === to) return;
    if (here.subsector !== subsector || here.star !== from) throw new Refusal("Travel.moved", { name: ship.name });
    const whole = readPage(requirePage(subsector));
    const [star, voyage] = [
      starIn(whole, to),
      voyageOf(ship, known || !user.isGM ? knownTo(whole) : whole, to, wormholes),
    ];
    if (!star || !voyage) throw new Refusal("Travel.noRoute");
    const objection = voyageRefusal(ship, voyage);
    if (objection) throw objection;

    const [tables, fleet, arrival] = [await loadAllTables(), allShipStates(), game.time.worldTime + voyage.seconds];
    const { value } = await rollAsNeeded([], false, (dice) => {
      const play = new Encounter(fleet, timerTime(), dice);
      leaveSystem(play, uuid);
      const flown = voyage.lightYears > 0 && play.ship(uuid);
      const event =
        flown && rollEvent(EVENT_TABLES.space, tables, dice, { ship: flown, id, now: timerTime() + voyage.seconds });
      if (flown && event && event.failure) flown.state.effects.push(event.failure);
      return { play, event };
    });
    const set = {
      fuel: requireVehicle(ship).fuel - voyage.barrels,
      location: { subsector, star: to, world: "" },
      visit: id,
    };
    const report = {
      img: ship.img ?? "",
      title: { key: "Travel.Arrived", words: { star: star.name } },
      lines: voyageLines(voyage),
    };
    const [arrived, revealed] = await arrivalSteps(ship, subsector, star, dayTime() + voyage.seconds);
    const fleetSteps = stepsOf(value.play, fleet);
    const own = fleetSteps.find((step) => step.do === "actor" && step.actor === uuid);
    const moved = own?.do === "actor" ? { ...own, set: { ...own.set, ...set } } : { set };
    const cards = [
      reportStep(report, { speaker: ship, audience, secret: shipOf(ship).foe }),
      ...(value.event ? [await eventStep(value.event, tables, { seed: id, ship: uuid, words: [], next: null })] : []),
    ];
    // The clock waits for the cards, and much waits for the clock, so the cards wait for nothing.
    return [
      [{ ...moved, do: "actor", actor: uuid, credits: -voyage.toll }],
      [...fleetSteps.filter((step) => step !== own), ...arrived],
      [earlyCards(cards)],
      [...revealed, { do: "clock", to: arrival }],
    ];
  },
});

const Placing = v.object({ ship: v.string(), subsector: v.string(), star: v.string() });

/** The referee puts a ship in a system, at no cost. */
export const requestPlacing = defineOperation({
  name: "placeShip",
  schema: Placing,
  once: "state",
  rights: (_request, user) => requireReferee(user),
  async run({ ship: uuid, ...location }) {
    const [ship, star] = [requireActor(uuid), starIn(readPage(requirePage(location.subsector)), location.star)];
    if (!star) throw new Refusal("Gone");
    if (!requireVehicle(ship).starship) throw new Refusal("BadRequest");
    const here = locationOf(ship);
    if (here?.subsector === location.subsector && here.star === location.star) return;
    const steps = await arrivalSteps(ship, location.subsector, star, dayTime());
    return [
      [{ do: "actor", actor: uuid, set: { location: { ...location, world: "" }, visit: foundry.utils.randomID() } }],
      ...steps,
    ];
  },
});

/** House: the worlds of a system are a day apart, under sub-light drive. `from` is where the asker saw the ship. */
export const requestCrossing = defineOperation({
  name: "cross",
  logs: 0,
  schema: v.object({ id: DocumentIdSchema, ship: v.string(), from: v.string(), to: v.string() }),
  once: "id",
  rights: ({ ship }, user) => controlledActor(ship, user),
  run({ from, to }, ship, { user, audience }) {
    requireRefereeOnline();
    const [here, world] = [berthOf(ship, user), worldsAround(ship, user).find(({ id }) => id === to)];
    if (here?.id === to) return undefined;
    if (!world || here?.id !== from) throw new Refusal("Travel.moved", { name: ship.name });
    const why = whyGrounded(shipOf(ship), CROSSING, { fuel: 0, credits: 0, fighting: false }, timerTime());
    if (why) throw new Refusal(`Travel.${why}`, { name: ship.name });
    const known = mayKnow({ ...requireLocation(ship), body: to }, ANYONE);
    const report = {
      img: ship.img ?? "",
      title: { key: "Travel.Arrived", words: { star: world.name } },
      lines: [{ key: "Travel.Crossed" }],
    };
    return [
      [{ do: "actor", actor: ship.uuid, set: { location: { world: to } } }],
      [reportStep(report, { speaker: ship, audience, secret: shipOf(ship).foe || !known })],
      [{ do: "clock", to: game.time.worldTime + CROSSING.seconds }],
    ];
  },
});
