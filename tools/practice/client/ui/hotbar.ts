/** Ten slots for macros. A package claims a drop by returning false from `hotbarDrop`. */
import { watch } from "../core/activity.ts";
import { allowDrop, button, fill, getDragEventData, h } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { all, me } from "../core/world.ts";
import { menuEntry, openMenu } from "./context-menu.ts";

function slotButton(bar: HTMLElement, slot: number): HTMLElement {
  const macro = all("Macro").get(me().hotbar[slot]);
  const menu = [
    menuEntry(
      "Edit",
      () => macro,
      () => macro?.sheet?.render({ force: true }),
    ),
    menuEntry(
      "Remove",
      () => macro,
      () => me().assignHotbarMacro(null, slot),
    ),
  ];
  const face = macro?.img ? h("img", { src: macro.img, alt: "" }) : String(slot % 10);
  return button(face, () => macro?.execute(), {
    "data-slot": slot,
    "aria-label": macro?.name ?? `Empty slot ${slot}`,
    "data-tooltip-text": macro?.name,
    ondragover: allowDrop,
    ondrop: (event: DragEvent) => {
      event.preventDefault();
      Hooks.call("hotbarDrop", { element: bar }, getDragEventData(event), slot);
    },
    oncontextmenu: (event: MouseEvent) => openMenu(event, bar, menu),
  });
}

export function hotbar(): HTMLElement {
  const bar = h("nav", { id: "hotbar", "aria-label": "Hotbar" });
  watch(["User", "Macro"], () => fill(bar, ...Array.from({ length: 10 }, (_, index) => slotButton(bar, index + 1))));
  return bar;
}
