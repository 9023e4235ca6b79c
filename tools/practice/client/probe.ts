/** `practice`: what tests use to load the dice, read past notifications, wait for quiet and cut the connection. */
import { activity } from "./core/activity.ts";
import { connection, disconnect, send } from "./core/connection.ts";
import { notificationHistory } from "./core/notifications.ts";
import { landDice } from "./dice/dice-so-nice.ts";
import { queuedFaces } from "./dice/terms.ts";

/** A busy control may be waiting for a referee who never answers, so it only counts for this long. */
const BUSY_PATIENCE_MS = 3000;
const busySince = new WeakMap<Element, number>();

/** Whether a control says that its click is still under way. One that has opened a dialog is waiting for its user. */
function hasBusyControl(): boolean {
  if (document.querySelector(".application.dialog")) return false;
  return [...document.querySelectorAll("[aria-busy=true]")].some((control) => {
    if (!busySince.has(control)) busySince.set(control, performance.now());
    return performance.now() - (busySince.get(control) ?? 0) < BUSY_PATIENCE_MS;
  });
}

/** Some work is only a chain of tasks, such as importing modules that are already loaded. This runs after all of it. */
const tasksDone = (): Promise<void> => scheduler.postTask(() => undefined, { priority: "background" });

export const probe = {
  dice: queuedFaces,
  notifications: notificationHistory,
  disconnect,
  landDice,

  /** After a round trip to the server: a count that stays the same for as long as nothing happens, or null if busy. */
  async pulse(): Promise<number | null> {
    if (connection.lost) return 0;
    await send({ kind: "ping" });
    await tasksDone();
    return activity.pending || hasBusyControl() ? null : activity.events;
  },
};
