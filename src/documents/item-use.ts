import { rollAttack } from "../actions/combat/attack.ts";
import { requireUsable, useEffects } from "../actions/combat/effect-use.ts";
import { type UseOptions } from "../actions/combat/item-strikes.ts";
import { isSpentByUse } from "../actions/combat/strikes.ts";
import { requestImplant } from "../actions/cybernetics/implants.ts";
import { useArtifact } from "../actions/inventory/artifacts.ts";
import { useKit } from "../actions/inventory/healing-kits.ts";
import { showItem } from "../actions/inventory/items.ts";
import { useTalent } from "../actions/psionics/talents.ts";
import { requestMeal } from "../actions/time/meals.ts";
import { enqueue } from "../common/queue.ts";
import { GearData } from "../data/items/gear.ts";
import { TalentData } from "../data/items/talent.ts";
import { hasBookUse, hasUse } from "../data/items/uses.ts";
import { WeaponData } from "../data/items/weapon.ts";
import { ItemCardData } from "../data/messages/item.ts";
import { keptSaveRoll, passesSave } from "../rules/dice/saves.ts";
import { prompts } from "./prompts.ts";

/** An artifact whose user failed its save does nothing. */
function hasWorked(message: ChatMessage.Implementation | null): boolean {
  const save = message?.system instanceof ItemCardData && message.system.use?.save;
  return message !== null && (!save || passesSave(keptSaveRoll(save.results, save.stance), save.score));
}

/** An item is spent once its card is posted, so a second use waits for the first and finds what is left. */
export function useItem(
  item: Item.Implementation,
  options: UseOptions = {},
): Promise<ChatMessage.Implementation | null> {
  return isSpentByUse(item) ? enqueue(`use ${item.uuid}`, () => useNow(item, options)) : useNow(item, options);
}

/** The usual thing for an item: it attacks, heals, feeds or is set off. Anything else is shown in the chat. */
async function useNow(item: Item.Implementation, options: UseOptions): Promise<ChatMessage.Implementation | null> {
  const { actor, system } = item;
  if (actor && system instanceof WeaponData && system.attacks) return rollAttack(actor, item, options);
  if (!actor || !hasUse(item)) return showItem(item);
  if (system instanceof TalentData) return useTalent(actor, item, system, options, prompts);
  if (!hasBookUse(item)) {
    requireUsable(item);
    return useEffects(actor, item, options, { spends: true });
  }
  if (system instanceof GearData && (system.artifact || system.heal)) {
    const message = await (system.artifact
      ? useArtifact(item, options)
      : useKit(actor, item, system, options, prompts));
    // A kit's effects on its patient are on its own card.
    if (hasWorked(message))
      await useEffects(actor, item, options, { spends: false, ...(!system.artifact && { on: ["self"] }) });
    return message;
  }
  if (system instanceof GearData) await requestMeal({ item: item.uuid });
  else await requestImplant(item, "boost");
  return useEffects(actor, item, options, { spends: false });
}
