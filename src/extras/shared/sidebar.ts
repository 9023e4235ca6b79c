import { addButtons } from "../../common/sidebar.ts";
import { t } from "./language.ts";
import { MODULE_ID } from "./settings.ts";

/** Puts a button under the header of a sidebar directory. */
export function addTool(directory: HTMLElement, label: string, hint: string, run: () => Promise<unknown>): void {
  addButtons(directory.querySelector(".directory-header"), MODULE_ID, [{ label: t(label), hint: t(hint), run }]);
}
