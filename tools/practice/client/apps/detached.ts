/** The browser windows into which v14 moves applications. */
import { fail, onlyOn } from "../../common/strict.ts";
import { h } from "../core/dom.ts";
import { options } from "../core/session.ts";

const windows = new Map<string, Window>();

export function openDetached(id: string, { offsetWidth, offsetHeight }: HTMLElement): void {
  const opened =
    open("", "", `popup,width=${offsetWidth},height=${offsetHeight}`) ?? fail("The browser refused a window.");
  opened.document.write("<!doctype html>");
  opened.document.close();
  opened.document.head.append(
    h("base", { href: location.href }),
    ...Array.from(document.querySelectorAll("style"), (style) => style.cloneNode(true)),
  );
  opened.document.body.className = `theme-${options.theme}`;
  windows.set(id, opened);
}

/** Where an application goes: the main page, unless it names a detached window. */
export function bodyOf(windowId: string | undefined): HTMLElement {
  if (windowId === undefined) return document.body;
  onlyOn(14, "A windowId");
  return (windows.get(windowId) ?? fail(`There is no detached window "${windowId}".`)).document.body;
}

export function closeDetached(id: string): void {
  windows.get(id)?.close();
  windows.delete(id);
}
