import type { Victim } from "./base.ts";
import { CharacterData } from "./character.ts";
import { CreatureData } from "./creature.ts";

export const ACTOR_MODELS = { character: CharacterData, creature: CreatureData };

export type Person = CharacterData | CreatureData;

/** An actor's data if it is a character or a creature; other modules may add their own types. */
export function personOf(actor: Actor.Implementation | null | undefined): Person | null {
  const system: unknown = actor?.system;
  return system instanceof CharacterData || system instanceof CreatureData ? system : null;
}

/** An actor's data if it can be hit. */
export function victimOf(actor: Actor.Implementation | null | undefined): Victim | null {
  return personOf(actor);
}
