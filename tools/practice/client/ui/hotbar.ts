/** Ten slots for macros. A package claims a drop by returning false from `hotbarDrop`. */
import { watch } from "../core/activity.ts";
import { allowDrop, button, fill, getDragEventData, h } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { all, me } from "../core/world.ts";
import { menuEntry, openMenu } from "./context-menu.ts";

/** `ui.hotbar`. The hook fires even while it is locked, so a package must look for itself. */
export const hotbarState = { locked: false };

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
      Hooks.call("hotbarDrop", { element: bar, ...hotbarState }, getDragEventData(event), slot);
    },
    oncontextmenu: (event: MouseEvent) => openMenu(event, bar, menu),
  });
}

export function hotbar(): HTMLElement {
  const bar = h("nav", { id: "hotbar", "aria-label": "Hotbar" });
  const toggleLock = (): void => {
    lock.ariaPressed = String((hotbarState.locked = !hotbarState.locked));
    lock.textContent = hotbarState.locked ? "Locked" : "Lock";
  };
  const lock = button("Lock", toggleLock, { class: "lock", "aria-label": "Lock the hotbar", "aria-pressed": "false" });
  watch(["User", "Macro"], () =>
    fill(bar, ...Array.from({ length: 10 }, (_, index) => slotButton(bar, index + 1)), lock),
  );
  return bar;
}
