/** Who may ask for what, and whether this client may write it. */
import { actorByUuid, itemByUuid, nameOf, requireActor } from "../common/lookup.ts";
import { Refusal } from "../common/refusal.ts";
import { vehicleOf, actorModel } from "../data/actors/models.ts";

/** Whether a user may act for an actor: as its owner or, for a ship, as one of its crew. */
export function canControl(actor: Actor.Implementation, user: User.Implementation = game.user): boolean {
  if (actor.testUserPermission(user, "OWNER")) return true;
  const vehicle = vehicleOf(actor);
  if (!vehicle || actor.pack) return false;
  const seated = vehicle.crew.some((member) => actorByUuid(member.actor)?.testUserPermission(user, "OWNER"));
  return seated || (vehicle.ours && actor.testUserPermission(user, "OBSERVER"));
}

export function requireControl(actor: Actor.Implementation, user: User.Implementation = game.user): void {
  if (!canControl(actor, user)) throw new Refusal("NotOwner", { name: actor.name });
}

export function requireOwner(actor: Actor.Implementation, user: User.Implementation = game.user): void {
  if (!actor.testUserPermission(user, "OWNER")) throw new Refusal("NotOwner", { name: actor.name });
}

/** Inside an operation: only with no referee online can this client lack the right to write. */
export function requireWritable(document: Actor.Implementation | ChatMessage.Implementation): void {
  if (!document.canUserModify(game.user, "update")) throw new Refusal("NoReferee");
}

/** Call it in an operation that writes what only a referee may, whoever asked for it. */
export function requireRefereeOnline(): void {
  if (!game.user.isGM) throw new Refusal("NeedsReferee");
}

export function requireCredits(actor: Actor.Implementation, price: number): void {
  const credits = actorModel(actor)?.credits ?? 0;
  if (price > credits) throw new Refusal("CannotAfford", { name: nameOf(actor), price, credits });
}

export function ownedActor(uuid: string, user: User.Implementation): Actor.Implementation {
  const actor = requireActor(uuid);
  requireOwner(actor, user);
  return actor;
}

export function controlledActor(uuid: string, user: User.Implementation): Actor.Implementation {
  const actor = requireActor(uuid);
  requireControl(actor, user);
  return actor;
}

/** An item on an actor that the user owns, with its data if that is of this model. */
export function ownedItem<T>(
  uuid: string,
  Model: abstract new (...given: never[]) => T,
  user: User.Implementation,
): { item: Item.Implementation; actor: Actor.Implementation; system: T } {
  const item = itemByUuid(uuid);
  const system: unknown = item?.system;
  if (!item?.actor || !(system instanceof Model)) throw new Refusal("Gone");
  return { item, actor: ownedActor(item.actor.uuid, user), system };
}
