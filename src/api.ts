import type { AttackOptions } from "./actions/attack/start.ts";
import { addToFight } from "./actions/fight.ts";
import { useItem } from "./actions/items.ts";
import { rollSave, type SaveOptions, type SaveOutcome } from "./actions/saves.ts";
import { actorByUuid, itemByUuid } from "./platform/lookup.ts";
import { explaining, Refusal } from "./platform/refusal.ts";
import type { Ability } from "./rules/terms.ts";

function present<T>(document: T | null): T {
  if (document === null) throw new Refusal("Gone");
  return document;
}

/** `game.plerion`. Each function resolves to null, after telling the user why, when it is refused. */
export const api = {
  rollSave: (actorUuid: string, ability: Ability, options: SaveOptions = {}): Promise<SaveOutcome | null> =>
    explaining(() => rollSave(present(actorByUuid(actorUuid)), ability, { stance: options.stance })),

  useItem: (itemUuid: string, options?: AttackOptions): Promise<ChatMessage.Implementation | null> =>
    explaining(() => useItem(present(itemByUuid(itemUuid)), options)),

  addToFight: (creature: Actor.Implementation, count = 1): Promise<Actor.Implementation[] | null> =>
    explaining(() => addToFight(creature, count)),
};
