import { GearData } from "../data/items/gear.ts";
import { ImplantData } from "../data/items/implant.ts";
import { systemOf } from "../data/items/kits.ts";
import { TalentData } from "../data/items/talent.ts";
import { WeaponData } from "../data/items/weapon.ts";
import { requireOwner } from "../platform/refusal.ts";
import { rollAttack } from "./attack/start.ts";
import { isHidden, postCard } from "./cards.ts";
import type { UseOptions } from "./powers.ts";

export function showItem(item: Item.Implementation): Promise<ChatMessage.Implementation> {
  const { actor, uuid, name, img } = item;
  if (actor) requireOwner(actor);
  const system = { item: uuid, name, img: img ?? "", description: systemOf(item)?.description ?? "" };
  return postCard({ type: "item", system }, { speaker: actor, secret: actor !== null && isHidden(actor) });
}

/** Whether using it does more than show it. */
export function hasUse({ system }: Item.Implementation): boolean {
  if (system instanceof GearData) return system.artifact || system.food || system.heal !== "";
  return system instanceof TalentData || (system instanceof ImplantData && system.installed && system.boost !== null);
}

/** The usual thing for an item: it attacks, heals, feeds or is set off. Anything else is shown in the chat. */
export async function useItem(
  item: Item.Implementation,
  options: UseOptions = {},
): Promise<ChatMessage.Implementation | null> {
  const { actor, system } = item;
  if (actor && system instanceof WeaponData && system.attacks) return rollAttack(actor, item, options);
  if (!actor || !hasUse(item)) return showItem(item);
  if (system instanceof TalentData) return (await import("./powers.ts")).useTalent(actor, item, system, options);
  if (system instanceof GearData && system.artifact) return (await import("./artifacts.ts")).useArtifact(item, options);
  if (system instanceof GearData && system.heal)
    return (await import("./powers.ts")).useKit(actor, item, system, options);
  if (system instanceof GearData) await (await import("./time/meals.ts")).requestMeal(item);
  else await (await import("./implants.ts")).requestImplant(item, "boost");
  return null;
}
