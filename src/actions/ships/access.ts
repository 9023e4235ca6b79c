import { vehicleOf } from "../../data/actors/models.ts";
import type { VehicleData } from "../../data/actors/vehicle.ts";
import { actorByUuid } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";

export function requireVehicle(actor: Actor.Implementation): VehicleData {
  const vehicle = vehicleOf(actor);
  if (!vehicle) throw new Refusal("NotAVehicle", { name: actor.name });
  return vehicle;
}

/** Every vehicle and starship in the world, unlinked tokens included. */
export function allShips(): Actor.Implementation[] {
  const tokens = game.scenes.contents.flatMap(({ tokens: placed }) =>
    placed.filter((token) => !token.actorLink && vehicleOf(token.baseActor) !== null),
  );
  return [...game.actors.filter((actor) => vehicleOf(actor) !== null), ...tokens.flatMap(({ actor }) => actor ?? [])];
}

export function shipsSeating({ uuid }: Actor.Implementation): Actor.Implementation[] {
  return allShips().filter((ship) => vehicleOf(ship)?.crew.some(({ actor }) => actor === uuid));
}

/** Whether a user may act for an actor: as its owner or, for a ship, as one of its crew. */
export function mayHandle(actor: Actor.Implementation, user: User.Implementation = game.user): boolean {
  if (actor.testUserPermission(user, "OWNER")) return true;
  const vehicle = vehicleOf(actor);
  if (!vehicle || actor.pack) return false;
  const seated = vehicle.crew.some((member) => actorByUuid(member.actor)?.testUserPermission(user, "OWNER"));
  return seated || (vehicle.ours && actor.testUserPermission(user, "OBSERVER"));
}

export function requireHandler(actor: Actor.Implementation, user: User.Implementation = game.user): void {
  if (!mayHandle(actor, user)) throw new Refusal("NotOwner", { name: actor.name });
}
