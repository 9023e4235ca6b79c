/** `practice`: what tests use to load the dice, read past notifications, wait for quiet and cut the connection. */
import { activity } from "./core/activity.ts";
import { connection, disconnect, send } from "./core/connection.ts";
import { notificationHistory } from "./core/notifications.ts";
import { landDice } from "./dice/dice-so-nice.ts";
import { queuedFaces } from "./dice/terms.ts";

export const probe = {
  dice: queuedFaces,
  notifications: notificationHistory,
  disconnect,
  landDice,

  /** After a round trip to the server: a count that stays the same for as long as nothing happens, or null if busy. */
  async pulse(): Promise<number | null> {
    if (connection.lost) return 0;
    await send({ kind: "ping" });
    return activity.pending ? null : activity.events;
  },
};
