import * as v from "valibot";
import type { Line } from "../../data/messages/report.ts";
import { rollAsNeeded } from "../../platform/dice.ts";
import { formatNumber } from "../../platform/language.ts";
import { requireActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import {
  DocumentIdSchema,
  type Operation,
  requireReferee,
  requireRefereeOnline,
  submit,
} from "../../platform/relay.ts";
import { fuelRule } from "../../platform/settings.ts";
import { loadTables } from "../../platform/tables.ts";
import { type Star, starIn, type Subsector } from "../../rules/galaxy/model.ts";
import { shortestPath } from "../../rules/galaxy/paths.ts";
import { knownTo, worldsOf } from "../../rules/galaxy/survey.ts";
import {
  EVENT_TABLES,
  leaveSystem,
  rollEvent,
  type Voyage,
  voyageAlong,
  whyGrounded,
} from "../../rules/galaxy/travel.ts";
import { Encounter } from "../../rules/ships/encounter.ts";
import { HOUR, MINUTE } from "../../rules/time/clock.ts";
import { postReport } from "../cards.ts";
import { fightOf } from "../conditions.ts";
import { scaled } from "../galaxy/drawings.ts";
import { readPage, requirePage } from "../galaxy/store.ts";
import { marketOf, storingMarkets } from "../market/markets.ts";
import { isDone, runPlan, type Step } from "../plans.ts";
import { requireHandler, requireVehicle } from "../ships/access.ts";
import { shipOf, stepsOf, theFleet } from "../ships/fleet.ts";
import { postEvent } from "./events.ts";
import { requireLocation } from "./location.ts";

/** The shortest voyage over a chart, or null if it shows no way. */
export function voyageOf(ship: Actor.Implementation, chart: Subsector, to: string, wormholes: boolean): Voyage | null {
  const path = shortestPath(chart, requireLocation(ship).star, to, wormholes ? "all" : "none");
  return path && voyageAlong(path, requireVehicle(ship).size, fuelRule());
}

export function objectionToVoyage(ship: Actor.Implementation, voyage: Voyage): Refusal | null {
  const { fuel, credits } = requireVehicle(ship);
  const why = whyGrounded(
    shipOf(ship),
    voyage,
    { fuel, credits, fighting: Boolean(fightOf(ship)) },
    game.time.worldTime,
  );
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
async function arriving(ship: Actor.Implementation, subsector: string, star: Star, at: number): Promise<Step[]> {
  const markets = worldsOf(star).map((world): [string, ReturnType<typeof marketOf>] => [
    world.id,
    marketOf(subsector, world, at),
  ]);
  const seen = !star.revealed && !shipOf(ship).foe;
  return [
    await storingMarkets(subsector, markets),
    ...(seen ? [{ do: "reveal", subsector, star: star.id } as const] : []),
  ];
}

async function moveToken(ship: Actor.Implementation, subsector: string, star: Star): Promise<void> {
  const scene = game.scenes.get(subsector);
  const token = scene?.tokens.find(({ actor }) => actor === ship);
  if (!scene || !token) return;
  const half = (squares: number): number => Math.round((squares * scene.grid.size) / 2);
  await token.update({ x: scaled(star.x) - half(token.width), y: scaled(star.y) - half(token.height) });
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

export const jumpOperation: Operation<v.InferOutput<typeof Jump>> = {
  name: "jump",
  schema: Jump,
  async run({ id, ship: uuid, subsector, from, to, wormholes, known }, user, audience) {
    const ship = requireActor(uuid);
    requireHandler(ship, user);
    requireRefereeOnline();
    const here = requireLocation(ship);
    if (isDone(ship, id) || (here.subsector === subsector && here.star === to)) return;
    if (here.subsector !== subsector || here.star !== from) throw new Refusal("Travel.moved", { name: ship.name });
    const whole = readPage(requirePage(subsector));
    const [star, voyage] = [
      starIn(whole, to),
      voyageOf(ship, known || !user.isGM ? knownTo(whole) : whole, to, wormholes),
    ];
    if (!star || !voyage) throw new Refusal("Travel.noRoute");
    const objection = objectionToVoyage(ship, voyage);
    if (objection) throw objection;

    const [tables, fleet, arrival] = [await loadTables([]), theFleet(), game.time.worldTime + voyage.seconds];
    const { value } = await rollAsNeeded([], false, (dice) => {
      const play = new Encounter(fleet, game.time.worldTime, dice);
      leaveSystem(play, uuid);
      const flown = voyage.lightYears > 0 && play.ship(uuid);
      const event = flown && rollEvent(EVENT_TABLES.space, tables, dice, { ship: flown, id, now: arrival });
      if (flown && event && event.failure) flown.state.effects.push(event.failure);
      return { play, event };
    });
    const set = { fuel: requireVehicle(ship).fuel - voyage.barrels, location: { subsector, star: to } };
    await runPlan(
      id,
      [{ do: "actor", actor: uuid, credits: -voyage.toll, set }],
      [
        ...stepsOf(value.play, fleet),
        ...(await arriving(ship, subsector, star, arrival)),
        { do: "clock", to: arrival },
      ],
    );
    const report = {
      img: ship.img ?? "",
      title: { key: "Travel.Arrived", words: { star: star.name } },
      lines: voyageLines(voyage),
    };
    await postReport(report, { speaker: ship, audience, secret: shipOf(ship).foe });
    if (value.event) await postEvent(value.event, tables);
    await moveToken(ship, subsector, star);
  },
};

export function requestJump(jump: v.InferOutput<typeof Jump>): Promise<void> {
  return submit(jumpOperation, jump);
}

const Placing = v.object({ ship: v.string(), subsector: v.string(), star: v.string() });

/** The referee puts a ship in a system, at no cost. */
export const placeOperation: Operation<v.InferOutput<typeof Placing>> = {
  name: "placeShip",
  schema: Placing,
  async run({ ship: uuid, ...location }, user) {
    requireReferee(user);
    const [ship, star] = [requireActor(uuid), starIn(readPage(requirePage(location.subsector)), location.star)];
    if (!star) throw new Refusal("Gone");
    if (!requireVehicle(ship).starship) throw new Refusal("BadRequest");
    const steps = await arriving(ship, location.subsector, star, game.time.worldTime);
    await runPlan(foundry.utils.randomID(), [{ do: "actor", actor: uuid, set: { location } }], steps);
    await moveToken(ship, location.subsector, star);
  },
};

export function requestPlacing(placing: v.InferOutput<typeof Placing>): Promise<void> {
  return submit(placeOperation, placing);
}
