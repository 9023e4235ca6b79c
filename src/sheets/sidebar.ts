import { t } from "../common/language.ts";
import { explaining } from "../common/refusal.ts";
import { openTool, type SidebarTab, tools } from "../platform/lazy.ts";

/** By the key of its label under `PLERION.Tools`. A tool that is false is not offered. */
export type Tools = Record<string, (() => Promise<unknown>) | false>;

/** Puts a row of our buttons at the end of one of core's headers, in place of the last one. */
export function addTools(header: Element | null, tools: Tools): void {
  header?.querySelector(":scope > .plerion.tools")?.remove();
  const row = document.createElement("div");
  row.className = "plerion tools";
  for (const [name, run] of Object.entries(tools)) {
    if (!run) continue;
    const button = row.appendChild(document.createElement("button"));
    Object.assign(button, { type: "button", className: "button small", textContent: t(`Tools.${name}.Label`) });
    button.dataset.tooltipText = t(`Tools.${name}.Hint`);
    button.addEventListener("click", ({ detail }) => detail < 2 && void explaining(run));
  }
  if (row.children.length > 0) header?.append(row);
}

export function addSidebarTools(sidebar: SidebarTab, directory: HTMLElement): void {
  const offered = [...tools].filter(
    ([, { sidebars, referee }]) => sidebars.includes(sidebar) && (game.user.isGM || !referee),
  );
  addTools(
    directory.querySelector(".directory-header"),
    Object.fromEntries(offered.map(([name]) => [name, () => openTool(name)])),
  );
}
