import fc from "fast-check";
import { USUAL_DAYS } from "../../src/rules/days/day.ts";
import { passDays } from "../../src/rules/days/passing.ts";
import { seededDice } from "../../src/rules/dice/seeded.ts";
import { startTimeline } from "../../src/rules/time/timeline.ts";
import { cruiser, DAY, harmed, module, STANDARD } from "./ship-support.ts";
import { anyPools, between, pools } from "./support.ts";

export const dice = (...name) => seededDice("test", ...name);

/** A whole spacer of average means, with three rations. */
export const spacer = (fields = {}) => ({
  id: "ada",
  name: "Ada",
  character: true,
  withCrew: true,
  fighting: false,
  pools: pools(),
  scarScores: { hp: 6, str: 12, dex: 14, wil: 10, wilSave: 10 },
  conditions: {},
  fatigue: 0,
  rations: 3,
  joinedOn: null,
  fedDays: [],
  careDays: 0,
  assistant: false,
  wage: 0,
  lifestyle: "average",
  employer: null,
  sealed: false,
  ship: "cruiser",
  scars: [],
  implants: [],
  artifacts: [],
  ...fields,
});

export const implant = (servicedAt, fields = {}) => ({
  id: "eye",
  name: "Eye",
  maintenance: { servicedAt, recoveringUntil: null, malfunctioning: false, nextSaveAt: null, ...fields },
  lastUse: { at: null, running: 0 },
  uses: { value: 0, max: 0 },
});

export const worldOf = (people, { ships = [], credits = 1000 } = {}) => ({
  people,
  ships,
  purses: Object.fromEntries(people.map(({ id, assistant }) => [id, assistant ? 0 : credits])),
  serviceDays: 180,
});

/** Passes whole days from the clock's zero. */
export function pass(world, days, terms = {}, line = startTimeline(0)) {
  const passing = passDays(world, line, days * DAY, { ...USUAL_DAYS, ...terms }, dice);
  return { ...passing, ...passing.world, person: passing.world.people[0] };
}

const anyPerson = (id) =>
  fc
    .record({
      pools: anyPools,
      rations: between(0, 5),
      fatigue: between(0, 2),
      sealed: fc.boolean(),
      withCrew: fc.constantFrom(true, true, true, false),
      assistant: fc.constant(id === "aide"),
      lifestyle: fc.constantFrom("poor", "average", "royal", null),
      joinedOn: fc.constantFrom(null, 0),
      conditions: fc.constantFrom({}, { deprived: { since: 0, hunger: true } }, { deprived: { since: 0 } }),
      scars: fc.constantFrom([], [{ id: "scar", name: "Walloped", row: 3, growth: null }]),
      implants: between(165, 185).map((age) => [implant(-age * DAY)]),
      artifacts: between(1, 9).map((days) => [
        {
          id: "orb",
          name: "Orb",
          rechargeDays: 9,
          charge: { quantity: 1, uses: { value: 0, max: 1 }, readyAt: days * DAY },
        },
      ]),
    })
    .map((fields) => spacer({ ...fields, id, wage: 3, employer: "ada" }));

const anyShip = fc
  .record({ overloaded: fc.boolean(), airless: fc.boolean(), asleep: fc.boolean() })
  .map(({ overloaded, airless, asleep }) => {
    const ship = cruiser({ overloaded, parts: [...STANDARD, ...["stasis", "ecm", "ai"].map(module)] });
    ship.state.sleepers = asleep ? [{ actor: "bo", name: "Bo" }] : [];
    ship.state.overload = overloaded ? { since: 0, counted: 0 } : null;
    return airless ? harmed(ship, "module", "life-support") : ship;
  });

/** Three people and a ship, with nothing running that lasts less than a day. */
export const anyWorld = fc
  .tuple(anyPerson("ada"), anyPerson("bo"), anyPerson("aide"), anyShip, between(0, 900))
  .map(([ada, bo, aide, ship, credits]) => worldOf([ada, bo, aide], { ships: [ship], credits }));

export const anyTerms = fc.record({
  place: fc.constantFrom("port", "aboard", "field"),
  rations: fc.boolean(),
  charges: fc.boolean(),
  sleep: fc.boolean(),
  care: fc.boolean(),
  resting: fc.constant(null),
});
