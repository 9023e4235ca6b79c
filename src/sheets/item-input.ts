/** What the buttons and fields of an item's sheet do. */
import { type Control, isInput } from "../common/dom.ts";
import { storeField } from "../common/field-editor.ts";
import { load, openTool } from "../platform/lazy.ts";
import { BULKY_SLOTS } from "../rules/inventory/item.ts";

/** The last three do what can also be done by dragging the item. */
const CLICKS: Partial<Record<string, (item: Item.Implementation, button: HTMLElement) => Promise<unknown>>> = {
  editEffects: async (item, button) => (await load("sheets/effect-editor")).editItemEffects(item, button),
  activeEffect: async (item, button) => (await load("sheets/active-effects")).pressEffect(item, button),
  homebrew: () => openTool("homebrew"),
  showItem: async (item) => (await load("actions/inventory/items")).showItem(item),
  openRules: async (item) => (await load("rules")).openRulesForItem(item),
  move: async (item) => (await load("apps/prompts/inventory")).promptMove(item),
  give: async (item) => (await load("apps/prompts/trade")).promptHandOver(item),
  hotbar: async ({ uuid }) => (await load("api/hotbar")).addToHotbar({ type: "Item", uuid }),
};

export function pressOnItem(item: Item.Implementation, button: HTMLElement): unknown {
  return CLICKS[button.dataset.action ?? ""]?.(item, button);
}

export function editItem(item: Item.Implementation, control: Control): unknown {
  if ("part" in control.dataset) return CLICKS.editEffects?.(item, control);
  if (isInput(control) && "bulky" in control.dataset)
    return item.update({ system: { slots: control.checked ? BULKY_SLOTS : 1 } });
  return storeField(item, control);
}
