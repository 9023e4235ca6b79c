/** Every button of ours has a `data-action`, and its click comes through here. */
import { closest } from "./dom.ts";
import { showingRefusals } from "./refusal.ts";

export type ClickAction = (button: HTMLElement, event: MouseEvent) => unknown;
/** What each button does, by its `data-action`. */
export type Clicks = Partial<Record<string, ClickAction>>;

/** Marks a control as busy until its action is over, and shows the action's refusal. Gives null if it was refused. */
export async function whileBusy<Result>(
  control: Element | null,
  action: () => Result | Promise<Result>,
): Promise<Result | null> {
  if (control) control.ariaBusy = "true";
  try {
    return await showingRefusals(action);
  } finally {
    if (control) control.ariaBusy = null;
  }
}

/** The same for a drop on a window, which marks the slot, seat or part that it fell on. */
export function runDrop<Result>({ target }: DragEvent, action: () => Promise<Result>): Promise<Result | null> {
  return whileBusy(closest(target, ".slot, .crew-seat, .window-content > *, .plerion"), action);
}

/** The clicks that are under way. They outlive their buttons, which a redraw may replace. */
const busy = new Set<string>();

/** A button is known by the data on it and around it. */
function identityOf(element: HTMLElement | null): string {
  if (!element?.closest(".plerion")) return "";
  const own = Object.entries(element.dataset).filter(([name]) => !/^(tooltip|keyboard)/.test(name));
  return String(own) + identityOf(element.parentElement);
}

/**
 * A double click is one wish, and so is a second click while the first is waiting. A button with `data-repeats` is meant
 * to be pressed again and again. `scope` names the window or the card. Gives whether the action ran.
 */
export async function runClick(
  scope: string,
  button: HTMLElement,
  event: MouseEvent,
  action: ClickAction,
): Promise<boolean> {
  const key = scope + identityOf(button);
  // Core sends right and middle clicks to an action too.
  if (event.button !== 0 || (!("repeats" in button.dataset) && (event.detail > 1 || busy.has(key)))) return false;
  busy.add(key);
  await whileBusy(button, () => action(button, event)).finally(() => busy.delete(key));
  return true;
}

/** The same, for whichever button an event came from. */
export async function routeClick(scope: string, event: MouseEvent, clicks: Clicks): Promise<boolean> {
  const button = closest(event.target, "[data-action]");
  const action = clicks[button?.dataset.action ?? ""];
  return button && action ? runClick(scope, button, event, action) : false;
}
