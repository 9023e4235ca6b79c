/** What must hold before a client runs an operation, above all when it has just become the active referee's. */
import { FORMAT_VERSION } from "../data/format.ts";
import { setUpNewWorld, worldFormat } from "../data/world-format.ts";
import { Refusal } from "../platform/refusal.ts";
import { asReferee, othersIdle } from "../platform/relay.ts";
import { isLeadTab, leads } from "../platform/tabs.ts";
import { interruptedCards } from "./attack/card-state.ts";
import { outdatedInWorld, outdatedTokens } from "./migration/outdated.ts";
import { welcomeToNewWorld } from "./welcome.ts";

let inCharge = false;

/** Another referee or another tab is in charge, so this one must take over afresh if they go. */
export function standDown(): void {
  inCharge = false;
}

/** Only one client runs plans at a time, so any that it finds was cut off. A player can finish only their own. */
async function resumePlans(): Promise<void> {
  for (const user of game.users.filter((each) => each.isSelf || game.user.isGM)) {
    if (user.getFlag("plerion", "plan")) await (await import("./plans.ts")).resumePlan(user);
  }
}

/** Inside the referee's queue. The runner is loaded only if there is work for it. */
export async function migrate(): Promise<void> {
  if (worldFormat() < FORMAT_VERSION || outdatedInWorld().length > 0 || outdatedTokens(game.scenes).length > 0)
    await (await import("./migration/runner.ts")).migrateWorld();
}

export async function catchUp(): Promise<void> {
  const stored = worldFormat();
  if (stored > FORMAT_VERSION) throw new Refusal("NewerFormat", { stored, known: FORMAT_VERSION });
  if (!game.user.isGM && stored > 0 && stored < FORMAT_VERSION) throw new Refusal("OlderFormat");
  if (!game.user.isGM || (inCharge && stored === FORMAT_VERSION)) return resumePlans();

  inCharge = true;
  await othersIdle();
  // A plan speaks of the world as it was when it was made, so it comes before a migration.
  await resumePlans();
  if (worldFormat() === 0) await welcomeToNewWorld().then(setUpNewWorld);
  await migrate();
  if (interruptedCards().length > 0) await (await import("./attack/settle.ts")).finishInterruptedHits();
}

const QUIET = ["RefereeChanged", "NewerFormat", "OlderFormat"];

/** Queues work that nobody asked for, and drops it if this is not the client or the release to do it. */
export function unasked(work: () => Promise<unknown>): void {
  void asReferee(work).catch((error: unknown) => {
    if (!(error instanceof Refusal && QUIET.includes(error.key))) throw error;
  });
}

/** The same, for what all of a user's tabs hear. */
export function inLeadTab(work: () => Promise<unknown>): void {
  if (leads()) unasked(work);
  else void isLeadTab().then((lead) => lead && unasked(work));
}

export function byReferee(work: () => Promise<unknown>): void {
  if (game.user.isActiveGM) inLeadTab(work);
}
