/** A window's frame: its title bar and menu, and moving, resizing and minimising it within the viewport. */
import { button, followPointer, h } from "../core/dom.ts";
import { isV14 } from "../core/session.ts";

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
  /** v14 only: set while the window is detached. */
  windowId?: string;
}

interface Movable {
  readonly element: HTMLElement;
  setPosition(position: Partial<Position>): unknown;
  close(): unknown;
  readonly options: { position: Position };
}

let topmost = 100;

export function raise(element: HTMLElement): void {
  element.style.zIndex = String(++topmost);
}

function clamp(value: number, most: number): number {
  return Math.max(0, Math.min(value, most));
}

/** Sizes and places an element, and gives back where it ended up. A new window is centred on the page, whatever it covers. */
export function place(element: HTMLElement, { left, top, width, height }: Position): Position {
  const { innerWidth, innerHeight } = element.ownerDocument.defaultView ?? window;
  element.style.width = width === "auto" ? "" : `${Math.min(width, innerWidth)}px`;
  element.style.height = height === "auto" ? "" : `${Math.min(height, innerHeight)}px`;
  element.style.maxHeight = "";
  const [spareX, spareY] = [innerWidth - element.offsetWidth, innerHeight - element.offsetHeight];
  const placed = { left: clamp(left ?? spareX / 2, spareX), top: clamp(top ?? spareY / 2, spareY) };
  element.style.left = `${Math.round(placed.left)}px`;
  element.style.top = `${Math.round(placed.top)}px`;
  element.style.maxHeight = `${Math.ceil(innerHeight - placed.top)}px`;
  return { ...placed, width, height };
}

/** It lies in the window but outside its header: a `menu.controls-dropdown` on v13, and a context menu on v14. */
function menuButton(element: HTMLElement, controls: Record<string, () => unknown>): HTMLElement {
  const rows = Object.entries(controls).map(([name, run]) =>
    h(
      "li",
      {},
      button(name, () => [menu.remove(), run()], { class: "control" }),
    ),
  );
  const menu: HTMLElement = h(
    "menu",
    isV14 ? { id: "context-menu", class: "window-menu" } : { class: "controls-dropdown window-menu" },
    ...rows,
  );
  const toggle = (): void => (menu.isConnected ? menu.remove() : element.append(menu));
  return button("⋮", toggle, { class: "header-control", "aria-label": "Window menu" });
}

export function buildFrame(
  element: HTMLElement,
  app: Movable,
  resizable: boolean,
  controls: Record<string, () => unknown>,
): Frame {
  const title = h("h1", { class: "window-title" });
  const close = button("×", () => app.close(), { class: "header-control", "aria-label": "Close window" });
  const header = h("header", { class: "window-header", role: "none" }, title, menuButton(element, controls), close);
  const content = h("section", { class: "window-content" });
  element.append(header, content);
  element.addEventListener("pointerdown", () => raise(element), { capture: true });
  title.addEventListener("pointerdown", (event) => {
    const { offsetLeft, offsetTop } = element;
    followPointer(event, (dx, dy) => app.setPosition({ left: offsetLeft + dx, top: offsetTop + dy }));
  });
  title.addEventListener("dblclick", () => element.classList.toggle("minimized"));
  if (resizable) {
    const onpointerdown = (event: PointerEvent): void => {
      event.preventDefault();
      const { offsetWidth, offsetHeight } = element;
      // A window that was given no height in pixels resizes only sideways.
      const heightAt = (dy: number): Position["height"] =>
        app.options.position.height === "auto" ? "auto" : offsetHeight + dy;
      followPointer(event, (dx, dy) => app.setPosition({ width: offsetWidth + dx, height: heightAt(dy) }));
    };
    element.append(h("div", { class: "window-resize-handle", onpointerdown }));
  }
  return { header, title, content };
}
