import { t } from "./language.ts";
import { plerion } from "./system.ts";

/** Puts a button under the header of a sidebar directory. */
export function addTool(directory: HTMLElement, label: string, hint: string, open: () => Promise<unknown>): void {
  // The wrapper keeps the system from taking this row for its own.
  const wrapper = Object.assign(document.createElement("div"), { className: "extras-tool" });
  wrapper.innerHTML = '<div class="plerion tools"><button type="button" class="button small"></button></div>';
  const button = wrapper.querySelector("button");
  if (!button) return;
  button.textContent = t(label);
  button.dataset.tooltipText = t(hint);
  button.addEventListener("click", ({ detail }) => detail < 2 && void plerion().explaining(open));
  directory.querySelector(".extras-tool")?.remove();
  directory.querySelector(".directory-header")?.append(wrapper);
}
