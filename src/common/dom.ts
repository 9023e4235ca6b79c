/** `instanceof` fails on elements of a window that Foundry 14 has detached, so these look at the node itself. */
export function isElement(target: unknown): target is HTMLElement {
  return typeof target === "object" && target !== null && "dataset" in target;
}

export function isInput(target: unknown): target is HTMLInputElement {
  return isElement(target) && target.tagName === "INPUT";
}

export function closest(target: unknown, selector: string): HTMLElement | null {
  return isElement(target) ? target.closest<HTMLElement>(selector) : null;
}

/** The nearest `data-<name>` at or above an element. */
export function dataOf(target: unknown, name: string): string | undefined {
  return closest(target, `[data-${name}]`)?.getAttribute(`data-${name}`) ?? undefined;
}
