import { morph } from "../platform/morph.ts";

const drawnFrom = new WeakMap<HTMLElement, string>();

/** An editor rebuilds its own insides, so its part is replaced whole, and only when its text has changed. */
function needsReplacing(shown: HTMLElement, next: HTMLElement): boolean {
  const writing = shown.ownerDocument.activeElement?.closest("[contenteditable]");
  return drawnFrom.get(shown) !== next.outerHTML && !(writing && shown.contains(writing));
}

/** Updates the parts on show in place, and gives back those that core must insert or replace. */
export function patchParts(
  shown: Partial<Record<string, HTMLElement>>,
  rendered: Record<string, HTMLElement>,
): Record<string, HTMLElement> {
  const left = Object.entries(rendered).filter(([id, next]) => {
    const prior = shown[id];
    const rich = next.classList.contains("rich-text");
    if (prior?.isConnected && !rich && !prior.classList.contains("rich-text")) {
      morph(prior, next);
      return false;
    }
    if (prior?.isConnected && !needsReplacing(prior, next)) return false;
    drawnFrom.set(next, next.outerHTML);
    return true;
  });
  return Object.fromEntries(left);
}

/** Core disables every control for a user who may not edit. These only look, so they are switched back on. */
export function enableViewControls(sheet: HTMLElement): void {
  for (const button of sheet.querySelectorAll<HTMLButtonElement>("button[data-always]")) button.disabled = false;
}
