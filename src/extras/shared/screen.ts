/** Draws a window's insides, and routes its clicks and edits. Sheets import it on first use. */
import { closest, type Control, isControl, isInput } from "../../common/dom.ts";
import { morph } from "../../common/morph.ts";
import { hasOpenEditor } from "../../common/user-text.ts";
import { plerion } from "./system.ts";

export type Click = (data: DOMStringMap, event: MouseEvent) => unknown;

export interface Screen {
  draw(): Promise<string>;
  /** By the `data-do` of the button, whose data they are given. */
  clicks: Partial<Record<string, Click>>;
  /** By the control's `data-field`. */
  edit?(field: string, control: Control): unknown;
}

/** In place, so that focus, scrolling and half-typed text survive. An editor's id changes with its text. */
export function paint(content: HTMLElement, html: string): void {
  const next = Object.assign(content.ownerDocument.createElement(content.localName), { innerHTML: html });
  for (const { name, value } of content.attributes) next.setAttribute(name, value);
  const [shown, editor] = [content, next].map((each) => each.querySelector(".rich-text"));
  if (shown && editor && hasOpenEditor(shown)) editor.id = shown.id;
  morph(content, next);
}

/** Whether it was a click on one of the screen's buttons. */
export async function onClick(screen: Pick<Screen, "clicks">, event: MouseEvent): Promise<boolean> {
  const button = closest(event.target, "button[data-do]");
  const click = screen.clicks[button?.dataset.do ?? ""];
  // The second half of a double click may land on the button that replaced the first.
  if (!button || !click || (event.detail > 1 && !("repeats" in button.dataset))) return false;
  // A redraw may give this element another button's data before the click has its turn.
  const data = Object.fromEntries(Object.entries(button.dataset));
  await plerion().explaining(() => click(data, event));
  return true;
}

/** Afterwards the control shows what is stored, which is the old value if the edit was refused. */
export async function onChange(screen: Screen, { target }: Event, redraw: () => Promise<unknown>): Promise<void> {
  const field = isControl(target) && (target.dataset.field ?? target.getAttribute("name"));
  if (!isControl(target) || !field) return;
  const typed = target.value;
  await plerion().explaining(() => screen.edit?.(field, target));
  await redraw();
  if (target.value !== typed) return;
  if (isInput(target)) target.checked = target.defaultChecked;
  if (target.matches("input[type=text]")) target.value = target.getAttribute("value") ?? "";
  for (const option of target.querySelectorAll("option")) option.selected = option.defaultSelected;
}
