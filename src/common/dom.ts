/** `instanceof` fails on elements of a window that Foundry 14 has detached, so these look at the node itself. */
export function isElement(target: unknown): target is HTMLElement {
  return typeof target === "object" && target !== null && "dataset" in target;
}

export function isInput(target: unknown): target is HTMLInputElement {
  return isElement(target) && target.tagName === "INPUT";
}

export function isTextBox(target: unknown): target is HTMLInputElement | HTMLTextAreaElement {
  return isInput(target) ? target.type === "text" : isElement(target) && target.tagName === "TEXTAREA";
}

/** Where descriptions and notes are shown. Foundry's cleaning leaves controls and `data-` attributes in them. */
const USER_TEXT = ".prose, .editor-content";

export function isInUserText(element: Element): boolean {
  return Boolean(element.parentElement?.closest(USER_TEXT));
}

/** The nearest match at or above an element, passing over any that a user wrote. */
export function closest(target: unknown, selector: string): HTMLElement | null {
  const found = isElement(target) ? target.closest<HTMLElement>(selector) : null;
  return found && isInUserText(found) ? closest(found.parentElement, selector) : found;
}

/** The nearest `data-<name>` at or above an element. */
export function dataOf(target: unknown, name: string): string | undefined {
  return closest(target, `[data-${name}]`)?.getAttribute(`data-${name}`) ?? undefined;
}

/** An input, a select or an editor. */
export type Control = HTMLElement & { value: string };

/** An input that a user wrote into their text is not a control of ours. */
export function isControl(target: unknown): target is Control {
  return isElement(target) && "value" in target && typeof target.value === "string" && !isInUserText(target);
}
