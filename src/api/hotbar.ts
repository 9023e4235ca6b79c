import * as v from "valibot";
import { actorByUuid, nameOf } from "../common/lookup.ts";
import { present, Refusal } from "../common/refusal.ts";
import { likenessOf } from "../data/items/inventory.ts";
import { saveTitle } from "../platform/labels.ts";
import { draggedItem, type ItemDrag, SaveDrag } from "./hotbar-drop.ts";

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
  const item = draggedItem(data);
  if (!item) return null;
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

export const dropOnHotbar = (data: unknown, slot: number): Promise<void> => assign(present(shortcutFor(data)), slot);

const HOTBAR_SLOTS = 50;

/** The same by a button, into the first free slot. */
export async function addToHotbar(data: SaveDrag | v.InferOutput<typeof ItemDrag>): Promise<void> {
  const shortcut = present(shortcutFor(data));
  if (Object.keys(game.user.hotbar).length >= HOTBAR_SLOTS) throw new Refusal("HotbarFull");
  await assign(shortcut);
}
