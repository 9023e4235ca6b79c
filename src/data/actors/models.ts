import { byName } from "../../common/language.ts";
import { Refusal } from "../../common/refusal.ts";
import { sum } from "../../rules/dice/formula.ts";
import type { ActorModel } from "./base.ts";
import { CharacterData } from "./character.ts";
import { CreatureData } from "./creature.ts";
import { StarshipData, VehicleData } from "./vehicle.ts";

export const ACTOR_MODELS = {
  character: CharacterData,
  creature: CreatureData,
  vehicle: VehicleData,
  starship: StarshipData,
};

export type Person = CharacterData | CreatureData;

/** An actor's data if it is a character or a creature; other modules may add their own types. */
export function personOf(actor: Actor.Implementation | null | undefined): Person | null {
  const system: unknown = actor?.system;
  return system instanceof CharacterData || system instanceof CreatureData ? system : null;
}

/** An actor's data if it is a vehicle or a starship. */
export function vehicleOf(actor: Actor.Implementation | null | undefined): VehicleData | null {
  const system: unknown = actor?.system;
  return system instanceof VehicleData ? system : null;
}

/** An actor's data if it can be hit. */
export function actorModel(actor: Actor.Implementation | null | undefined): ActorModel | null {
  return personOf(actor) ?? vehicleOf(actor);
}

export function characterOf(actor: Actor.Implementation | null | undefined): CharacterData | null {
  const system: unknown = actor?.system;
  return system instanceof CharacterData ? system : null;
}

/** Every character in the world, in order of name, with assistants last. */
export function allCharacters(): Actor.Implementation[] {
  const rank = (actor: Actor.Implementation): number => Number(characterOf(actor)?.assistant);
  return game.actors.filter((actor) => characterOf(actor) !== null).sort((a, b) => rank(a) - rank(b) || byName(a, b));
}

export function isWithCrew(actor: Actor.Implementation): boolean {
  return characterOf(actor)?.away === false && !actor.statuses.has("dead");
}

export function activeCrew(): Actor.Implementation[] {
  return allCharacters().filter(isWithCrew);
}

export function requirePerson(actor: Actor.Implementation): Person {
  const person = personOf(actor);
  if (!person) throw new Refusal("NotAPerson", { name: actor.name });
  return person;
}

/** Whether someone is in no state to keep what they carry. A character, or anything of a player's, is so only when dead. */
export function isFallen({ type, statuses, hasPlayerOwner }: Actor.Implementation): boolean {
  return statuses.has("dead") || (statuses.has("critical") && type !== "character" && !hasPlayerOwner);
}

/** Whether a short rest would give anything back. */
export function needsShortRest(actor: Actor.Implementation): boolean {
  const person = personOf(actor);
  return person !== null && !actor.statuses.has("dead") && (person.hp.value < person.hp.max || person.spentWil > 0);
}

/** A player's character who has died, and whose place nobody has taken yet. */
export function awaitsHeir(actor: Actor.Implementation | null): boolean {
  const character = characterOf(actor);
  if (!actor || !character || actor.isToken) return false;
  return actor.statuses.has("dead") && actor.hasPlayerOwner && !character.assistant && !character.replaced;
}

export const creditsOn = (actors: readonly Actor.Implementation[]): number =>
  sum(actors.map((actor) => actorModel(actor)?.credits ?? 0));

/** With the setting on, a spacer who has no crewmate and no assistant. */
export function isLoneSpacer(actor: Actor.Implementation | null): boolean {
  return game.settings.get("plerion", "loneSpacer") && activeCrew().length === 1 && activeCrew()[0] === actor;
}
