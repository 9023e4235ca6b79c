/** Right-click menus. Packages' entries use one set of keys on v13 and another on v14. */
import { knownOptions } from "../../common/strict.ts";
import { button, h } from "../core/dom.ts";
import { label } from "../core/i18n.ts";
import { isV14 } from "../core/session.ts";

export interface MenuEntry {
  name?: string;
  label?: string;
  condition?: (target: HTMLElement) => unknown;
  visible?: (target: HTMLElement) => unknown;
  callback?: (target: HTMLElement) => unknown;
  onClick?: (event: MouseEvent, target: HTMLElement) => unknown;
}

const KEYS = isV14 ? ["label", "icon", "visible", "onClick"] : ["name", "icon", "condition", "callback"];

export function menuEntry(
  text: string,
  shown: (row: HTMLElement) => unknown,
  run: (row: HTMLElement) => unknown,
): MenuEntry {
  return isV14
    ? { label: text, visible: shown, onClick: (_event, row) => run(row) }
    : { name: text, condition: shown, callback: run };
}

export function openMenu(event: MouseEvent, target: HTMLElement, entries: MenuEntry[]): void {
  event.preventDefault();
  for (const entry of entries) knownOptions("context menu entry", entry, KEYS);
  const items = entries
    .filter((entry) => (entry.visible ?? entry.condition ?? (() => true))(target))
    .map((entry) => {
      const run = (click: MouseEvent): unknown => {
        menu.remove();
        return entry.onClick ? entry.onClick(click, target) : entry.callback?.(target);
      };
      return button(label(entry.label ?? entry.name ?? ""), run, { role: "menuitem" });
    });
  document.querySelector("#context-menu")?.remove();
  if (!items.length) return;
  const menu = h("nav", { id: "context-menu", role: "menu" }, ...items);
  document.body.append(menu);
  menu.style.left = `${Math.min(event.clientX, innerWidth - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(event.clientY, innerHeight - menu.offsetHeight)}px`;
}

export function listenForMenu(container: HTMLElement, selector: string, entries: MenuEntry[]): void {
  container.addEventListener("contextmenu", (event) => {
    const row = (event.target as Element).closest<HTMLElement>(selector);
    if (row) openMenu(event, row, entries);
  });
}

addEventListener("pointerdown", ({ target }) => {
  if (!(target as Element).closest("#context-menu")) document.querySelector("#context-menu")?.remove();
});
