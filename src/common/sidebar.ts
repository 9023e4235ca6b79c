import { runClick } from "./clicks.ts";

export interface SidebarButton {
  label: string;
  hint: string;
  run: () => unknown;
}

/** Puts a package's row of buttons at the end of one of core's headers, in place of its last one. */
export function addButtons(header: Element | null, owner: string, buttons: readonly SidebarButton[]): void {
  header?.querySelector(`:scope > .plerion.tools[data-owner="${owner}"]`)?.remove();
  const row = Object.assign(document.createElement("div"), { className: "plerion tools" });
  row.dataset.owner = owner;
  for (const { label, hint, run } of buttons) {
    const button = row.appendChild(document.createElement("button"));
    Object.assign(button, { type: "button", className: "button small", textContent: label });
    button.dataset.tooltipText = hint;
    button.addEventListener("click", (event) => void runClick(label, button, event, () => run()));
  }
  if (buttons.length > 0) header?.append(row);
}
