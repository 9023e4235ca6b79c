import morphdom from "morphdom";
import { isTextBox } from "./dom.ts";
import { additionsIn, childrenOf, drawn, markAsDrawn, removeAdditions } from "./drawn.ts";
import { hasOpenEditor } from "./user-text.ts";

/** Whether an element must take on what was drawn for it. A field that is being typed in only learns its default. */
function follows(from: HTMLElement, to: HTMLElement): boolean {
  if (from.tagName === "DETAILS") to.toggleAttribute("open", from.hasAttribute("open"));
  if (from.ariaBusy) to.ariaBusy = from.ariaBusy;
  if (from.isEqualNode(to) || (from.hasAttribute("data-kept") && to.hasAttribute("data-kept"))) return false;
  const typing = isTextBox(from) && from === from.ownerDocument.activeElement && from.value !== from.defaultValue;
  if (typing && isTextBox(to)) from.defaultValue = to.defaultValue;
  return !typing;
}

/** Changes only the elements that differ, so focus, scrolling, a half-typed field and a click in progress survive. */
export function morph(shown: HTMLElement, next: HTMLElement): void {
  removeAdditions(shown);
  morphdom(shown, next, { onBeforeElUpdated: follows });
  markAsDrawn(shown);
}

/** The same where no render hook follows, so that what modules added must be put back. */
export function morphKeepingAdditions(shown: HTMLElement, next: HTMLElement): void {
  const wraps = (node: Node): boolean => childrenOf(node).some((child) => drawn.has(child) || wraps(child));
  const places = additionsIn(shown)
    .filter((node) => !wraps(node))
    .map((node) => ({ node, parent: node.parentNode, before: node.nextSibling }));
  morph(shown, next);
  for (const { node, parent, before } of places.toReversed())
    parent?.insertBefore(node, before?.parentNode === parent ? before : null);
}

/** Redraws all that is inside a window. An editor's id changes with its text, and an open editor is left alone. */
export function morphInside(content: HTMLElement, html: string): void {
  const next = Object.assign(content.ownerDocument.createElement(content.localName), { innerHTML: html });
  for (const { name, value } of content.attributes) next.setAttribute(name, value);
  const [shown, editor] = [content, next].map((each) => each.querySelector(".rich-text"));
  if (shown && editor && hasOpenEditor(shown)) editor.id = shown.id;
  morph(content, next);
}
