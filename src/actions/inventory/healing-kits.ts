import { actorByUuid, nameOf } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import { actorModel } from "../../data/actors/models.ts";
import { GearData } from "../../data/items/gear.ts";
import { toInventoryItem } from "../../data/items/inventory.ts";
import type { Prompts } from "../../documents/prompts.ts";
import { healingObstacle } from "../../rules/combat/healing.ts";
import { NO_ATTACK, postAttack } from "../combat/attack.ts";
import { itemStrike, patientFor, type UseOptions, withEffectsOfUse } from "../combat/item-strikes.ts";
import { requestStep } from "../combat/settle.ts";
import { spendWeapon } from "../combat/strikes.ts";

/** Spends one use of a healing kit. Null if the user cancels. */
export async function useKit(
  actor: Actor.Implementation,
  item: Item.Implementation,
  { heal, healOnlyAtZero }: GearData,
  options: UseOptions,
  prompts: Prompts,
): Promise<ChatMessage.Implementation | null> {
  const strike = withEffectsOfUse(itemStrike(actor, item, "heal", heal), item, "use");
  const { name, quantity, spent } = toInventoryItem(item);
  if (quantity === 0 || spent) throw new Refusal(spent ? "NoUsesLeft" : "NoneLeft", { name });
  const ref = await patientFor(actor, item, options, prompts);
  const patient = actorByUuid(ref?.actor);
  const defence = actorModel(patient)?.defence;
  if (!ref || !patient || !defence) return null;
  const obstacle = healingObstacle(defence, healOnlyAtZero);
  if (obstacle) throw new Refusal(obstacle, { name: nameOf(patient), kit: name });
  const message = await postAttack({ ...NO_ATTACK, strikes: [strike] }, [ref], { speaker: actor });
  await spendWeapon(strike);
  await requestStep(message, "apply");
  return message;
}
