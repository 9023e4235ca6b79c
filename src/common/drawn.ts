/** Tells the nodes that we drew from those that a module added. It is apart from morph.ts, which the start does not load. */
import { isElement } from "./dom.ts";

/** The nodes that we drew. Any other was added by a module, in a render hook. */
export const drawn = new WeakSet<Node>();

/** Core's editor and secrets build their own insides. */
export function childrenOf(node: Node): ChildNode[] {
  return isElement(node) && node.matches("prose-mirror, .prose") ? [] : Array.from(node.childNodes);
}

/** Call it on whatever is put on show, before the render hooks run. */
export function markAsDrawn(node: Node): void {
  drawn.add(node);
  for (const child of childrenOf(node)) markAsDrawn(child);
}

export function additionsIn(node: Node): ChildNode[] {
  return childrenOf(node).flatMap((child) => (drawn.has(child) ? additionsIn(child) : child));
}

export function hasAdditions(shown: HTMLElement): boolean {
  return additionsIn(shown).length > 0;
}

/** Modules expect a render to start afresh, and so add their elements again. */
export function removeAdditions(shown: HTMLElement): void {
  for (const addition of additionsIn(shown)) addition.remove();
}

/** The root element of a template's output, made for the document in which `beside` is shown. */
export function parseRoot(html: string, beside: Element): HTMLElement {
  const holder = Object.assign(beside.ownerDocument.createElement("div"), { innerHTML: html });
  return isElement(holder.firstElementChild) ? holder.firstElementChild : holder;
}
