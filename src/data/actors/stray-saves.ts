import { pendingSaves } from "../../rules/combat/outcome.ts";
import type { Receipt } from "../../rules/combat/receipts.ts";
import { actorModel } from "./models.ts";

/** Hits whose saves are still due although their card has been cleared from the chat. */
export function straySaves(actor: Actor.Implementation): Receipt[] {
  const receipts = actorModel(actor)?.receipts ?? [];
  return receipts.filter((each) => !each.undone && pendingSaves(each).length > 0 && !game.messages.has(each.card));
}
