/** What every window needs, the add-on's too. Listeners go on the window, since 14 can move it out of the page. */
import { isElement } from "../common/dom.ts";
import { containUserText } from "../common/user-text.ts";
import { detachedWindowId } from "./version.ts";

const NAVIGATION = ["Tab", " ", "Enter"];

/**
 * Core's keybindings take Tab (next token) and Space (pause) from every control but a field or a form's button, unless
 * it is marked `data-keyboard-focus`. The mark is set key by key, so that T still targets after a click on a card.
 */
function claimKey({ target, key }: KeyboardEvent): void {
  if (isElement(target) && target.closest(".plerion") && !target.isContentEditable)
    target.toggleAttribute("data-keyboard-focus", NAVIGATION.includes(key));
}

const windowIds = new WeakMap<Document, string>();
let lastUsed: Document | null = null;

function listen(root: HTMLElement, app?: foundry.applications.api.ApplicationV2.Any): void {
  const note = (): void => {
    lastUsed = root.ownerDocument;
    // Core sets the id late in detaching, so it is read at each use.
    const id = app && detachedWindowId(app);
    if (id && lastUsed !== document) windowIds.set(lastUsed, id);
  };
  for (const type of ["click", "keydown", "drop"]) root.addEventListener(type, note, { capture: true });
  root.addEventListener("keydown", claimKey, { capture: true });
}

/** The part of a dialog's configuration that opens it in the browser window where the user last did something. */
export function inWindowLastUsed(): object {
  const windowId = lastUsed?.defaultView?.closed === false && windowIds.get(lastUsed);
  return windowId ? { renderOptions: { window: { windowId } } } : {};
}

export function watchWindows(): void {
  const known = new WeakSet<HTMLElement>();
  listen(document.documentElement);
  Hooks.on("renderApplicationV2", (app, element) => {
    if (known.has(element)) return;
    known.add(element);
    listen(element, app);
    const content = element.matches(".plerion") && element.querySelector<HTMLElement>(".window-content");
    if (content) containUserText(content);
  });
}
