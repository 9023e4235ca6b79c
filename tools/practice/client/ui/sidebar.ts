/** The sidebar, which shows one tab at a time. */
import { button, h } from "../core/dom.ts";
import { options } from "../core/session.ts";
import { me } from "../core/world.ts";
import { chatLog } from "./chat.ts";
import { combatTracker, popOutTracker } from "./combat.ts";
import { compendiumDirectory } from "./compendium.ts";
import { directory } from "./directory.ts";
import { settingsTab } from "./settings.ts";

export function sidebar(): HTMLElement {
  const tabs: [string, HTMLElement][] = [
    ["Chat", chatLog()],
    ["Combat", combatTracker()],
    ...(me().isGM ? [["Scenes", directory("Scene")] as [string, HTMLElement]] : []),
    ["Actors", directory("Actor")],
    ["Items", directory("Item")],
    ["Journal", directory("JournalEntry")],
    ["Tables", directory("RollTable")],
    ["Compendiums", compendiumDirectory()],
    ["Settings", settingsTab()],
  ];
  const show = (chosen: number): void => {
    tabs.forEach(([, panel], index) => (panel.hidden = index !== chosen));
    buttons.forEach((tab, index) => (tab.ariaSelected = String(index === chosen)));
    if (chosen === 0) document.querySelector("#chat-notifications")?.replaceChildren();
  };
  const buttons = tabs.map(([name, { id }], index) =>
    button(h("img", { src: `icons/table/${id}.svg`, alt: "" }), () => show(index), {
      role: "tab",
      "aria-label": name,
      "data-tooltip-text": name,
      oncontextmenu: (event: MouseEvent) => {
        event.preventDefault();
        return id === "combat" && popOutTracker();
      },
    }),
  );
  show(0);
  return h(
    "aside",
    { id: "sidebar", class: `themed theme-${options.interface}` },
    h("nav", { id: "sidebar-tabs", role: "tablist" }, h("menu", {}, ...buttons.map((tab) => h("li", {}, tab)))),
    ...tabs.map(([, panel]) => panel),
  );
}
