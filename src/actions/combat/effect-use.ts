import { Refusal, showingRefusals } from "../../common/refusal.ts";
import { toInventoryItem } from "../../data/items/inventory.ts";
import { hasEffectsOn } from "../../data/items/uses.ts";
import { isWorking } from "../../data/items/working.ts";
import { refTo } from "../../operations/visibility.ts";
import { NO_ATTACK, postAttack } from "./attack.ts";
import { chosenTargets, strikeOfUse, type UseOptions } from "./item-strikes.ts";
import { requestStep } from "./settle.ts";
import { spendWeapon } from "./strikes.ts";

/** Sets off the effects that an item has when it is used: a card for those on its targets, and one for those on its user. */
export function requireUsable(item: Item.Implementation): void {
  const { name, quantity, spent } = toInventoryItem(item);
  if (quantity === 0 || spent) throw new Refusal(spent ? "NoUsesLeft" : "NoneLeft", { name });
  if (item.type !== "talent" && !isWorking(item)) throw new Refusal("NotWorking", { name });
}

/** With `spends`, it takes one of the item's uses. What is done to others waits on its card, as an attack does. */
export async function useEffects(
  actor: Actor.Implementation,
  item: Item.Implementation,
  options: UseOptions,
  { spends, on = ["use", "self"] }: { spends: boolean; on?: readonly ("use" | "self")[] },
): Promise<ChatMessage.Implementation | null> {
  const uses = on
    .filter((each) => hasEffectsOn(item, each))
    .map((each) => [each, strikeOfUse(actor, item, each, options.clicked)] as const);
  const messages: ChatMessage.Implementation[] = [];
  for (const [each, strike] of uses) {
    const targets = each === "self" ? [refTo(actor)] : chosenTargets(options);
    const message = await postAttack({ ...NO_ATTACK, strikes: [strike] }, targets, { speaker: actor });
    if (spends && messages.length === 0) await spendWeapon(strike);
    messages.push(message);
    if (each === "self" || game.settings.get("plerion", "autoDamage"))
      await showingRefusals(() => requestStep(message, "apply"));
  }
  return messages[0] ?? null;
}
