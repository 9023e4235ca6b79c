import { apps } from "../platform/apps.ts";
import { t } from "../platform/language.ts";
import { explaining } from "../platform/refusal.ts";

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

export function addActorTools(directory: HTMLElement): void {
  addTools(directory.querySelector(".directory-header"), {
    creator: async () => (await apps.creator()).openCreator(),
    builder: async () => (await apps.shipbuilder()).openShipbuilder(),
    crew: game.user.isGM && (async () => (await apps.crewScreen()).openCrewScreen()),
    importer: game.user.isGM && (async () => (await apps.importer()).openImporter()),
    comparison: game.user.isGM && (async () => (await apps.comparison()).openComparison()),
  });
}

export function addTableTools(directory: HTMLElement): void {
  addTools(directory.querySelector(".directory-header"), {
    tables: game.user.isGM && (async () => (await apps.tableList()).openTableList()),
  });
}

export function addGalaxyTools(directory: HTMLElement): void {
  addTools(directory.querySelector(".directory-header"), {
    starMap: async () => (await apps.starMap()).openStarMap(),
    oracles: game.user.isGM && (async () => (await apps.oracles()).openOracles()),
    rules: async () => (await import("../actions/reference.ts")).openRules(),
  });
}
