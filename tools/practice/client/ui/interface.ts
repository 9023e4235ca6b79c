/** Puts the table's interface on the page, and answers clicks on enriched text wherever it is. */
import { instances } from "../apps/application.ts";
import { setDragData } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { checkKeybindings, pressKey } from "../core/keybindings.ts";
import { notificationList } from "../core/notifications.ts";
import { Roll } from "../dice/roll.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import { openByUuid } from "./entries.ts";
import { hotbar } from "./hotbar.ts";
import { sceneView } from "./scene.ts";
import { sidebar } from "./sidebar.ts";
import { startTooltips } from "./tooltip.ts";
import { topBar } from "./top-bar.ts";

function dataAt({ target }: Event, selector: string): DOMStringMap {
  return (target instanceof Element && target.closest<HTMLElement>(selector)?.dataset) || {};
}

function onClick(event: MouseEvent): void {
  const { uuid, formula } = dataAt(event, "a[data-link], a.inline-roll");
  if (uuid) void openByUuid(uuid);
  if (formula) void new Roll(formula).toMessage({ speaker: ChatMessage.getSpeaker() });
}

function onDragStart(event: DragEvent): void {
  const { uuid } = dataAt(event, "a[data-link]");
  if (uuid) setDragData(event, { type: uuid.split(".").at(-2), uuid });
}

/** Foundry's `KeyboardManager#hasFocus`. */
function hasFocus(element: HTMLElement): boolean {
  const { keyboardFocus } = element.dataset;
  if (keyboardFocus !== undefined) return keyboardFocus !== "false";
  return element.isContentEditable || element.matches("input, select, textarea, form button");
}

/** Foundry binds Tab and Space to the canvas. The table's own controls are spared, having no canvas to give them to. */
function onKey(event: KeyboardEvent): void {
  const { key, target } = event;
  if (key === "Escape") for (const app of instances.values()) if (app.hasFrame) void app.close();
  if (target instanceof HTMLElement && !hasFocus(target)) pressKey(event);
  const drawnByPackage = ".application:not(.table-panel) .window-content *, .message-content *";
  if (
    ["Tab", " "].includes(key) &&
    target instanceof HTMLElement &&
    target.matches(drawnByPackage) &&
    !hasFocus(target)
  )
    event.preventDefault();
}

export function drawInterface(): void {
  const element = sidebar();
  document.body.prepend(topBar(), sceneView(), hotbar(), element, notificationList);
  Hooks.callAll("renderSidebar", { element }, element, {}, {});
  checkKeybindings();
  startTooltips();
  addEventListener("click", onClick);
  addEventListener("dragstart", onDragStart);
  addEventListener("keydown", onKey);
}
