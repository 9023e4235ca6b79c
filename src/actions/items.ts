import { systemOf } from "../data/items/kits.ts";
import { WeaponData } from "../data/items/weapon.ts";
import { requireOwner } from "../platform/refusal.ts";
import { type AttackOptions, rollAttack } from "./attack/start.ts";
import { isHidden, postCard } from "./cards.ts";

export function showItem(item: Item.Implementation): Promise<ChatMessage.Implementation> {
  const { actor, uuid, name, img } = item;
  if (actor) requireOwner(actor);
  const system = { item: uuid, name, img: img ?? "", description: systemOf(item)?.description ?? "" };
  return postCard({ type: "item", system }, { speaker: actor, secret: actor !== null && isHidden(actor) });
}

/** The usual thing for an item: a weapon attacks, and anything else is shown in the chat. */
export function useItem(item: Item.Implementation, options?: AttackOptions): Promise<ChatMessage.Implementation> {
  const attacks = item.system instanceof WeaponData && item.system.attacks;
  return attacks && item.actor ? rollAttack(item.actor, item, options) : showItem(item);
}
