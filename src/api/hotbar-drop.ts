import * as v from "valibot";
import { actorByUuid, itemByUuid } from "../common/lookup.ts";
import { showingRefusals } from "../common/refusal.ts";
import { itemModel } from "../data/items/inventory.ts";
import { load } from "../platform/lazy.ts";
import { SHIP_ABILITIES } from "../rules/ships/terms.ts";
import { ABILITIES } from "../rules/terms.ts";

export const SaveDrag = v.object({
  type: v.literal("plerion.save"),
  actor: v.string(),
  ability: v.picklist([...ABILITIES, ...SHIP_ABILITIES]),
});
export const ItemDrag = v.object({ type: v.literal("Item"), uuid: v.string() });
export type SaveDrag = v.InferOutput<typeof SaveDrag>;

export function draggedItem(data: unknown): Item.Implementation | null {
  const item = v.is(ItemDrag, data) ? itemByUuid(data.uuid) : null;
  return item?.actor && itemModel(item) ? item : null;
}

/** False, at once, tells core that the drop is taken care of. */
export function onHotbarDrop(data: unknown, slot: number): false | undefined {
  if (!(v.is(SaveDrag, data) ? actorByUuid(data.actor) : draggedItem(data))) return undefined;
  void showingRefusals(async () => (await load("api/hotbar")).dropOnHotbar(data, slot));
  return false;
}
