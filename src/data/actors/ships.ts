import { actorByUuid } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import { isShipPart } from "../../rules/inventory/item.ts";
import { type Design, priceOf } from "../../rules/ships/building.ts";
import type { ShipState } from "../../rules/ships/ship.ts";
import { itemModel, toInventoryItem } from "../items/inventory.ts";
import { characterOf, vehicleOf } from "./models.ts";
import type { VehicleData } from "./vehicle.ts";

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

export function partsOf(ship: Actor.Implementation): Item.Implementation[] {
  return ship.items.filter((item) => isShipPart(toInventoryItem(item)));
}

export function pricedPart(item: Item.Implementation, count: number): Design["parts"][number] {
  return { name: item.name, cost: itemModel(item)?.cost ?? 0, count };
}

/** What a ship would cost to build as it stands, which for the book's ships is not quite their printed price. */
export function buildPrice(ship: Actor.Implementation): number {
  const { size, builtScores: scores } = requireVehicle(ship);
  return priceOf({
    size,
    scores,
    parts: partsOf(ship).map((item) => pricedPart(item, toInventoryItem(item).quantity)),
  });
}

/** A ship's people, less the crew's own characters. */
export function withoutPlayers({ crew, state }: VehicleData): { crew: VehicleData["crew"]; state: Partial<ShipState> } {
  const stays = ({ actor }: { actor: string }): boolean => !characterOf(actorByUuid(actor));
  return {
    crew: crew.filter(stays),
    state: { patients: state.patients.filter(stays), sleepers: state.sleepers.filter(stays) },
  };
}

/** Names the crew's present stay. It changes whenever one of their ships flies on. */
export function crewVisit(): string {
  const ours = game.actors.contents.flatMap((actor) => vehicleOf(actor) ?? []).filter((ship) => ship.ours);
  return ours.flatMap(({ visit }) => visit || []).join();
}

/** Whether an actor is a ship, or has a seat on one. */
export function isOfShips(actor: Actor.Implementation): boolean {
  return vehicleOf(actor) !== null || shipsSeating(actor).length > 0;
}
