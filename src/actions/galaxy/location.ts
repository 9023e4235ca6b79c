import { byName } from "../../common/language.ts";
import { Refusal } from "../../common/refusal.ts";
import { vehicleOf } from "../../data/actors/models.ts";
import { allShips, requireVehicle } from "../../data/actors/ships.ts";
import { subsectorPages } from "../../data/pages/subsector.ts";
import { canControl } from "../../operations/permissions.ts";
import { starIn } from "../../rules/galaxy/model.ts";
import type { World } from "../../rules/galaxy/survey.ts";
import { readSubsector, worldsRead } from "./store.ts";

export interface Location {
  subsector: string;
  star: string;
}

/** Null if it has not been placed, or its subsector is gone. A system's name is blank to those who have not seen it. */
export function locationOf(ship: Actor.Implementation): (Location & { name: string; subsectorName: string }) | null {
  const { subsector = "", star = "" } = vehicleOf(ship)?.location ?? {};
  const chart = subsectorPages().find(({ id }) => id === subsector)?.system;
  const system = chart?.stars[star];
  if (!chart || !system) return null;
  const name = typeof system.name === "string" && (game.user.isGM || system.revealed) ? system.name : "";
  return { subsector, star, name, subsectorName: chart.name };
}

export function requireLocation(ship: Actor.Implementation): Location {
  const location = locationOf(ship);
  if (!location) throw new Refusal("Travel.nowhere", { name: ship.name });
  return location;
}

/** The starships that this user can fly and trade with, the crew's first. */
export function ownStarships(): Actor.Implementation[] {
  const rank = (ship: Actor.Implementation): number => Number(!vehicleOf(ship)?.ours) * 2 + Number(!locationOf(ship));
  return allShips()
    .filter((ship) => ship.type === "starship" && canControl(ship))
    .sort((a, b) => rank(a) - rank(b) || byName(a, b));
}

/** The markets of the system that a ship is in, as far as a user knows of them. */
export function worldsAround(ship: Actor.Implementation, user: User.Implementation = game.user): World[] {
  const { subsector, star } = requireLocation(ship);
  const system = starIn(readSubsector(subsector, user), star);
  return system ? [...worldsRead(system)] : [];
}

/** The world that a ship is at. A jump brings it to the main world. */
export function berthOf(ship: Actor.Implementation, user: User.Implementation = game.user): World | undefined {
  const worlds = worldsAround(ship, user);
  return worlds.find(({ id }) => id === requireVehicle(ship).location.world) ?? worlds[0];
}
