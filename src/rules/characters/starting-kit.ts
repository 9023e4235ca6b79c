import type { InventoryItem } from "../inventory/item.ts";
import { isFull, loadOf } from "../inventory/slots.ts";
import type { SpacerKind } from "./creation.ts";

/**
 * What is added to a new spacer's things, taken from `equipment`. All but an NPC get rations and a communicator, unless an
 * archetype has given one. House: a bow comes with arrows, if they leave a slot free.
 */
export function startingBasics(
  own: readonly InventoryItem[],
  equipment: readonly InventoryItem[],
  { kind, archetype }: { kind: SpacerKind; archetype: boolean },
): InventoryItem[] {
  const lacking = (key: string, evenIfOwned = false): InventoryItem[] =>
    evenIfOwned || !own.some((item) => item.key === key) ? equipment.filter((item) => item.key === key) : [];
  const basics = kind === "npc" ? [] : [...lacking("rations"), ...lacking("personal-comms", !archetype)];
  const withArrows = own.some(({ form }) => form === "bow") ? [...basics, ...lacking("arrows")] : basics;
  return isFull(loadOf([...own, ...withArrows])) ? basics : withArrows;
}
