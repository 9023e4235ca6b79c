import * as v from "valibot";
import { actorByUuid, itemByUuid, nameOf } from "../common/lookup.ts";
import { present, Refusal, showingRefusals } from "../common/refusal.ts";
import { itemModel, likenessOf } from "../data/items/inventory.ts";
import { saveTitle } from "../platform/labels.ts";
import { SHIP_ABILITIES } from "../rules/ships/terms.ts";
import { ABILITIES } from "../rules/terms.ts";

const SaveDrag = v.object({
  type: v.literal("plerion.save"),
  actor: v.string(),
  ability: v.picklist([...ABILITIES, ...SHIP_ABILITIES]),
});
const ItemDrag = v.object({ type: v.literal("Item"), uuid: v.string() });
export type SaveDrag = v.InferOutput<typeof SaveDrag>;

interface Shortcut {
  name: string;
  img: string | null;
  command: string;
}

/** A command holds only a UUID and a number, never a name, so nothing that a user typed becomes code. */
function shortcutFor(data: unknown): Shortcut | null {
  if (v.is(SaveDrag, data)) {
    const actor = actorByUuid(data.actor);
    if (!actor) return null;
    const name = `${nameOf(actor)}: ${saveTitle(data.ability)}`;
    const command = `await game.plerion.rollSave(${JSON.stringify(actor.uuid)}, "${data.ability}");`;
    return { name, img: actor.img, command };
  }
  const item = v.is(ItemDrag, data) ? itemByUuid(data.uuid) : null;
  if (!item?.actor || !itemModel(item)) return null;
  return {
    name: item.name,
    img: item.img,
    command: `await game.plerion.useItem(${JSON.stringify(item.uuid)}, { like: ${likenessOf(item)}, clicked: true });`,
  };
}

async function assign(shortcut: Shortcut, slot?: number): Promise<void> {
  // Core may call its hook before it looks at the lock.
  if (ui.hotbar?.locked) throw new Refusal("HotbarLocked");
  if (!game.user.can("MACRO_SCRIPT")) throw new Refusal("NoMacros");
  const macro =
    game.macros.find(({ command, isAuthor }) => isAuthor && command === shortcut.command) ??
    (await Macro.implementation.create({ ...shortcut, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** False, at once, tells core that the drop is taken care of. */
export function onHotbarDrop(data: unknown, slot: number): false | undefined {
  const shortcut = shortcutFor(data);
  if (!shortcut) return undefined;
  void showingRefusals(() => assign(shortcut, slot));
  return false;
}

const HOTBAR_SLOTS = 50;

/** The same by a button, into the first free slot. */
export async function addToHotbar(data: SaveDrag | v.InferOutput<typeof ItemDrag>): Promise<void> {
  const shortcut = present(shortcutFor(data));
  if (Object.keys(game.user.hotbar).length >= HOTBAR_SLOTS) throw new Refusal("HotbarFull");
  await assign(shortcut);
}
