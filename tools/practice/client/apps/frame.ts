/** A window's frame: its title bar, and moving and resizing it within the viewport. */
import { button, followPointer, h } from "../core/dom.ts";

export interface Position {
  left?: number;
  top?: number;
  width: number | "auto";
  height: number | "auto";
}

export interface Frame {
  header: HTMLElement;
  title: HTMLElement;
  content: HTMLElement;
}

interface Movable {
  readonly element: HTMLElement;
  setPosition(position: Partial<Position>): unknown;
  close(): unknown;
}

const SIDEBAR = 345;
let topmost = 100;

export function raise(element: HTMLElement): void {
  element.style.zIndex = String(++topmost);
}

function clamp(value: number, most: number): number {
  return Math.max(0, Math.min(value, most));
}

/** Sizes and places an element, and gives back where it ended up. A new window is centred beside the sidebar. */
export function place(element: HTMLElement, { left, top, width, height }: Position): Position {
  element.style.width = width === "auto" ? "" : `${Math.min(width, innerWidth)}px`;
  element.style.height = height === "auto" ? "" : `${Math.min(height, innerHeight)}px`;
  element.style.maxHeight = "";
  const [spareX, spareY] = [innerWidth - element.offsetWidth, innerHeight - element.offsetHeight];
  const placed = { left: clamp(left ?? (spareX - SIDEBAR) / 2, spareX), top: clamp(top ?? spareY / 2, spareY) };
  element.style.left = `${Math.round(placed.left)}px`;
  element.style.top = `${Math.round(placed.top)}px`;
  element.style.maxHeight = `${Math.ceil(innerHeight - placed.top)}px`;
  return { ...placed, width, height };
}

export function buildFrame(element: HTMLElement, app: Movable, resizable: boolean): Frame {
  const title = h("h1", { class: "window-title" });
  const close = button("×", () => app.close(), { class: "header-control", "aria-label": "Close window" });
  const header = h("header", { class: "window-header", role: "none" }, title, close);
  const content = h("section", { class: "window-content" });
  element.append(header, content);
  element.addEventListener("pointerdown", () => raise(element), { capture: true });
  title.addEventListener("pointerdown", (event) => {
    const { offsetLeft, offsetTop } = element;
    followPointer(event, (dx, dy) => app.setPosition({ left: offsetLeft + dx, top: offsetTop + dy }));
  });
  if (resizable) {
    const onpointerdown = (event: PointerEvent): void => {
      event.preventDefault();
      const { offsetWidth, offsetHeight } = element;
      followPointer(event, (dx, dy) => app.setPosition({ width: offsetWidth + dx, height: offsetHeight + dy }));
    };
    element.append(h("div", { class: "window-resize-handle", onpointerdown }));
  }
  return { header, title, content };
}
