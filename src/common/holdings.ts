/** The hooks after which an actor's numbers may have changed although the actor itself has not. */
export const HOLDINGS_HOOKS = [
  "createItem",
  "updateItem",
  "deleteItem",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
] as const;

/** The actor that holds an item or an effect, itself or on one of its items. */
export function actorHolding({ parent }: { parent: unknown }): Actor.Implementation | null {
  if (parent instanceof CONFIG.Item.documentClass) return parent.actor;
  return parent instanceof CONFIG.Actor.documentClass ? parent : null;
}
