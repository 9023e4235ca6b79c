/** The one queue in which operations, and whatever follows from the clock or a fight, change the world. */
import { enqueue } from "../common/queue.ts";
import { Refusal, type RefusalKey } from "../common/refusal.ts";
import { loadContentTexts } from "../platform/content-language.ts";
import { anotherTabLeads, handoverDone, isLeadTab, leads, mayRunOperations, neverAnswer } from "../platform/tabs.ts";
import { recoverInterruptedWork } from "./recovery.ts";

/** Whether operations run in one of this user's tabs: they are the active referee, or there is none. */
export function runsHere(): boolean {
  return game.users.activeGM?.isSelf ?? true;
}

/** Refuses if another referee or another tab has taken over by the time that the work's turn comes. */
export async function runInRefereeQueue<T>(work: () => Promise<T>): Promise<T> {
  await handoverDone();
  return enqueue("referee", async () => {
    if (!(await mayRunOperations()) || !runsHere()) throw new Refusal("RefereeChanged");
    await loadContentTexts();
    await recoverInterruptedWork();
    return work();
  });
}

export async function untilReady(): Promise<void> {
  if (!game.ready) await new Promise((resolve) => Hooks.once("ready", () => resolve(null)));
}

/** Answers once this user's lead tab has finished the operation that it is running. */
export async function answerIdle(_question: object): Promise<null> {
  await untilReady();
  if (await anotherTabLeads()) await neverAnswer();
  await handoverDone();
  return enqueue("referee", async () => null);
}

const QUIET: readonly RefusalKey[] = ["RefereeChanged", "NewerFormat", "OlderFormat"];

/** Queues work that no user asked for, and drops it if this is not the client or the release to do it. */
export function queueBackground(work: () => Promise<unknown>): void {
  void runInRefereeQueue(work).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    if (!QUIET.includes(error.key)) error.show();
  });
}

/** The same for a hook that every client hears. Only the active referee's lead tab acts on it. */
export function queueForReferee(work: () => Promise<unknown>): void {
  if (!game.user.isActiveGM) return;
  if (leads()) queueBackground(work);
  else void isLeadTab().then((lead) => lead && queueBackground(work));
}
