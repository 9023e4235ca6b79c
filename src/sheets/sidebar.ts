import { addButtons } from "../common/sidebar.ts";
import { chip } from "../platform/labels.ts";
import { openTool, type SidebarTab, tools } from "../platform/lazy.ts";

/** Buttons by the key of their label under `PLERION.Tools`. One that is false is not offered. */
export type Tools = Record<string, (() => Promise<unknown>) | false>;

export function addTools(header: Element | null, offered: Tools): void {
  const buttons = Object.entries(offered).flatMap(([name, run]) => (run ? { ...chip(`Tools.${name}`), run } : []));
  addButtons(header, "plerion", buttons);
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
