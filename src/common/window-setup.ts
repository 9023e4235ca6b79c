/** What a sheet or a tool needs before it is first drawn: its styles, and a place beside the chat. */
import { fetchOrAskToReload } from "./loading.ts";

let styles: Promise<unknown> | null = null;

function addStyles(): Promise<unknown> {
  const style = document.createElement("style");
  // It goes in the layer that the manifest gives the first stylesheet, so that modules outrank both.
  style.textContent = '@import url("systems/plerion/windows.css") layer(system);';
  return new Promise((resolve, reject) => {
    style.addEventListener("load", resolve);
    style.addEventListener("error", () => reject(new Error("windows.css did not load")));
    document.head.append(style);
  });
}

export async function loadWindowStyles(): Promise<void> {
  await (styles ??= fetchOrAskToReload(addStyles)).catch((error: unknown) => {
    styles = null;
    throw error;
  });
}

/** Core's sidebar with its tabs. When it is collapsed, new cards appear in the same strip. */
const CHAT_WIDTH = 356;
const MARGIN = 4;
/** A narrower screen has no room for a window and the chat side by side. */
const MIN_FREE_WIDTH = 840;

interface Place {
  left?: number | undefined;
  width?: number | "auto" | undefined;
  height?: number | "auto" | undefined;
}

/** Core centres a new window on the page, where a wide one covers the chat. One that has a place keeps it. */
export function besideChat({ left, width, height }: Place): Place {
  const free = innerWidth - CHAT_WIDTH;
  if (typeof left === "number" || typeof width !== "number" || free < MIN_FREE_WIDTH) return {};
  const fitted = Math.min(width, free - 2 * MARGIN);
  return {
    left: (free - fitted) / 2,
    width: fitted,
    ...(typeof height === "number" && { height: Math.min(height, innerHeight - 2 * MARGIN) }),
  };
}

/** On a touch screen, sheets and tools fill the page. */
export function isTouchScreen(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}

/** The id of the cards that are shown over such a window. */
export const TRAY = "plerion-tray";

/** The cards were about what was in front before, and would hide the new window's buttons. */
export function closeTray(): void {
  document.getElementById(TRAY)?.remove();
}

/** Opening a window can take long enough to notice, so the control that asked for it is first drawn as busy. */
export async function showBusyControl(): Promise<void> {
  if (document.hidden || !document.querySelector("[aria-busy=true]")) return;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
