/** An Active Effect may cover HP that is stored below 0, or raise its maximum. With none, the stored HP is in range. */
import { actorHolding } from "../../common/holdings.ts";
import { storedAfterEffect } from "../../rules/characters/scores.ts";
import { bodyOf } from "./models.ts";

function isUnaffected(actor: Actor.Implementation): boolean {
  return bodyOf(actor) !== null && !foundry.utils.hasProperty(actor.overrides, "system.hp");
}

function afterEffect(held: { parent: unknown }, userId: string): void {
  const actor = actorHolding(held);
  const stored = bodyOf(actor)?._source.hp;
  if (!actor || !stored || userId !== game.user.id || !isUnaffected(actor)) return;
  const value = storedAfterEffect(stored, stored, 0);
  const update: object = { system: { hp: { value } } };
  if (value !== stored.value) void actor.update(update);
}

export function watchEffects(): void {
  for (const hook of ["deleteActiveEffect", "deleteItem"] as const)
    Hooks.on(hook, (held: { parent: unknown }, _options: unknown, userId: string) => afterEffect(held, userId));
  Hooks.on("updateActiveEffect", (effect, _changed, _options, userId) => afterEffect(effect, userId));
  Hooks.on("preUpdateActor", (actor, changed) => {
    if (isUnaffected(actor) && Number(foundry.utils.getProperty(changed, "system.hp.value")) < 0)
      foundry.utils.setProperty(changed, "system.hp.value", 0);
  });
}
