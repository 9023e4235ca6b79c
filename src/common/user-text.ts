/** Keeps the markup in users' descriptions and notes from acting with the rights of whoever reads them. */
import { isElement, isInUserText } from "./dom.ts";

/** What core or the browser would act on: an action, a submit button, or a label, which clicks another control. */
const ACTIVE =
  "[data-action], label[for], button:not([type=button]), input:is([type=submit], [type=image], [type=reset])";

function stopClick(event: Event): void {
  const active = isElement(event.target) && event.target.closest(ACTIVE);
  if (!active || !isInUserText(active)) return;
  event.preventDefault();
  event.stopPropagation();
}

/** A secret's Reveal button is let through, unless it stands in an editor that the user wrote. */
function stopChange(event: Event): void {
  const { target } = event;
  if (!isElement(target) || !isInUserText(target)) return;
  const editor = target.localName === "secret-block" && target.closest("prose-mirror");
  if (!editor || isInUserText(editor)) event.stopPropagation();
}

/** Stops such events before they reach core's handlers, which lie above `root`. Ours use `closest` and `isControl`. */
export function containUserText(root: HTMLElement): void {
  for (const type of ["click", "auxclick"]) root.addEventListener(type, stopClick);
  root.addEventListener("change", stopChange);
}

/** Core's image picker submits the whole form, users' markup included. Only the portrait may be stored from it. */
export function portraitIn(form: HTMLElement): { img?: string } {
  const portrait = Array.from(form.querySelectorAll("img[data-edit=img]")).find((each) => !isInUserText(each));
  const img = portrait?.getAttribute("src");
  return img ? { img } : {};
}

/** An open editor holds text that is not stored yet, wherever the focus has gone since. */
export function hasOpenEditor(root: Element): boolean {
  return Array.from(root.querySelectorAll("prose-mirror [contenteditable=true]")).some((each) => !isInUserText(each));
}
