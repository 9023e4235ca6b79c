/** What must hold before a client runs an operation, above all when it has just become the active referee's. */
import { Refusal } from "../common/refusal.ts";
import { FORMAT_VERSION } from "../data/format.ts";
import { worldFormat } from "../data/world-format.ts";
import { withDeadline } from "../platform/deadline.ts";
import { load } from "../platform/lazy.ts";

export const IDLE_QUERY = "plerion.idle";
/** A player's client only runs short operations, and one that is asleep must not hold up the game. */
const IDLE_TIMEOUT_MS = { referee: 15_000, player: 2000 };

const recoveries: (() => Promise<unknown>)[] = [];
let inCharge = false;

/** Adds to what a referee does on taking over. They run in the order of adding, after any unfinished plans. */
export function addRecovery(work: () => Promise<unknown>): void {
  recoveries.push(work);
}

/** Another referee or another tab is in charge, so this one must take over afresh if they go. */
export function standDown(): void {
  inCharge = false;
}

/** Whoever ran operations until now may be in the middle of one. */
async function waitForOthers(): Promise<void> {
  const others = game.users.filter((user) => user.active && !user.isSelf);
  await Promise.allSettled(
    others.map((user) =>
      withDeadline(IDLE_TIMEOUT_MS[user.isGM ? "referee" : "player"], (options) => user.query(IDLE_QUERY, {}, options)),
    ),
  );
}

/** Only one client runs plans at a time, so any that it finds was cut off. A player can finish only their own. */
async function resumePlans(): Promise<void> {
  for (const user of game.users.filter((each) => each.isSelf || game.user.isGM)) {
    if (user.getFlag("plerion", "plan")) await (await load("operations/plans")).resumePlan(user);
  }
}

export async function recoverInterruptedWork(): Promise<void> {
  const stored = worldFormat();
  if (stored > FORMAT_VERSION) throw new Refusal("NewerFormat", { stored, known: FORMAT_VERSION });
  if (!game.user.isGM && stored > 0 && stored < FORMAT_VERSION) throw new Refusal("OlderFormat");
  if (!game.user.isGM || (inCharge && stored === FORMAT_VERSION)) return resumePlans();

  inCharge = true;
  await waitForOthers();
  // A plan speaks of the world as it was when it was made, so it comes before a migration.
  await resumePlans();
  for (const recover of recoveries) await recover();
}
