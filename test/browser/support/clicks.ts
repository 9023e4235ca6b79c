/** Counts the clicks and taps that a page really gets, and finds the windows that are reached from the sidebar's tabs. */
import { button, type Seat } from "./seat.ts";

/** Runs a task, and gives how many clicks and keys it took on this seat. */
export async function clicksIn(seat: Seat, task: () => Promise<unknown>) {
  await seat.run(() => {
    const count = ({ isTrusted }) => (globalThis.clicks += Number(isTrusted));
    if (globalThis.clicks === undefined)
      for (const type of ["pointerdown", "keydown"]) addEventListener(type, count, true);
    globalThis.clicks = 0;
  });
  await task();
  await seat.table.settle();
  return seat.run(() => globalThis.clicks);
}

export async function openFromTabs(seat: Seat, label: "Home" | "Fight screen") {
  await button(seat.page.locator("#sidebar-tabs"), label).click();
  await seat.window(label).waitFor();
  await seat.table.settle();
  return seat.window(label);
}

export function fighter(seat: Seat, name: string) {
  return seat.window("Fight screen").locator(`.fighter[aria-label="${name}"]`);
}
