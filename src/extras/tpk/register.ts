import { fetchOrAskToReload } from "../../common/loading.ts";
import { isOn, MODULE_ID } from "../shared/settings.ts";
import { addTool } from "../shared/sidebar.ts";
import { registerOperation } from "../shared/system.ts";
import { GAME_TYPE, TpkData } from "./page.ts";
import { board, TpkPageSheet } from "./sheet.ts";

/** TPK. Called at `init`, whatever the set's setting says. */
export function registerTpk(): void {
  Object.assign(CONFIG.JournalEntryPage.dataModels, { [GAME_TYPE]: TpkData });
  foundry.applications.apps.DocumentSheetConfig.registerSheet(JournalEntryPage, MODULE_ID, TpkPageSheet, {
    types: [GAME_TYPE],
    makeDefault: true,
    label: "PLERION_EXTRAS.Settings.tpk.Name",
  });
  registerOperation("tpk", async () => (await fetchOrAskToReload(() => import("./table.ts"))).runMove);
  Hooks.on("renderJournalDirectory", (_app, html) => {
    if (isOn("tpk")) addTool(html, "Tpk.Open", "Tpk.OpenHint", async () => (await board()).openBoard());
  });
}
