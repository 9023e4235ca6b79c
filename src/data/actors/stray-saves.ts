import { pendingSaves } from "../../rules/combat/outcome.ts";
import type { Receipt } from "../../rules/combat/receipts.ts";
import { actorModel } from "./models.ts";

export function hitsAwaitingSaves(actor: Actor.Implementation): Receipt[] {
  return (actorModel(actor)?.receipts ?? []).filter((each) => !each.undone && pendingSaves(each).length > 0);
}

/** Hits whose saves are still due although their card has been cleared from the chat. */
export function straySaves(actor: Actor.Implementation): Receipt[] {
  return hitsAwaitingSaves(actor).filter(({ card }) => !game.messages.has(card));
}
