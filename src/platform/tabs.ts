/**
 * A user may be logged in twice, and core tells the tabs apart in nothing: both are the active referee, and both get
 * every query. So a flag on the user names the lead tab, which alone runs operations. The last to write it leads.
 */
import { enqueue } from "../common/queue.ts";
import { withDeadline } from "./deadline.ts";

export const TAB_QUERY = "plerion.tab";

/** `game.sessionId` is shared by a browser's tabs, and a socket's id changes when it reconnects. */
export const TAB = foundry.utils.randomID();

/** A tab that takes longer than this to answer counts as closed. */
const PRESENCE_TIMEOUT_MS = 4000;
const HANDOVER_TIMEOUT_MS = 15_000;

/** The other tab that led last. It may still be in the middle of an operation. */
let previous = "";
let handingOver = false;
const silent = new Set<string>();

const leadTab = (): string => game.user.getFlag("plerion", "tab") ?? "";

/** Core has no hook for a tab that closes. This browser's storage spares the next tab the wait for an answer. */
const closedKey = (): string => `plerion.closedTab.${game.user.id}`;

export function leads(): boolean {
  return leadTab() === TAB;
}

/**
 * Whether this tab leads, and the one before it has finished. A tab that has been stalled may not know yet that another
 * has taken over, so one with a sibling first makes a round trip, behind which that news arrives.
 */
export async function mayRunOperations(): Promise<boolean> {
  if (leads() && mayBeOpen(previous)) await askTab(TAB);
  return leads() && !handingOver;
}

export async function handoverDone(): Promise<void> {
  await enqueue("tab", async () => undefined);
}

/** The first answer settles a query, so a tab for which it was not meant must give none. */
export function neverAnswer(): Promise<never> {
  return new Promise(() => undefined);
}

/** Only the tab that is named answers: at once or, with `whenIdle`, once it has finished its operation. */
export async function answerTab({ tab, whenIdle }: { tab: string; whenIdle: boolean }): Promise<null> {
  if (tab !== TAB) await neverAnswer();
  return whenIdle ? enqueue("referee", async () => null) : null;
}

/** Whether one of this user's tabs answers. */
export function askTab(tab: string, whenIdle = false): Promise<boolean> {
  const timeout = whenIdle ? HANDOVER_TIMEOUT_MS : PRESENCE_TIMEOUT_MS;
  return withDeadline(timeout, (options) => game.user.query(TAB_QUERY, { tab, whenIdle }, options)).then(
    () => true,
    () => false,
  );
}

function mayBeOpen(tab: string): boolean {
  return tab !== "" && !silent.has(tab) && localStorage.getItem(closedKey()) !== tab;
}

async function isOpen(tab: string): Promise<boolean> {
  if (!mayBeOpen(tab)) return false;
  const open = await askTab(tab);
  if (!open) silent.add(tab);
  return open;
}

export async function anotherTabLeads(): Promise<boolean> {
  return !leads() && (await isOpen(leadTab()));
}

/** Whether the other tab that led last is still there. */
export function hasOtherTab(): Promise<boolean> {
  return isOpen(leads() ? previous : leadTab());
}

export function takeLead(): Promise<void> {
  return enqueue("tab", async () => {
    if (leads()) return;
    [previous, handingOver] = [leadTab(), true];
    try {
      await game.user.setFlag("plerion", "tab", TAB);
      if (await isOpen(previous)) await askTab(previous, true);
    } finally {
      handingOver = false;
    }
  });
}

/** Whether this tab is the one to act on what all of its user's tabs hear. It takes the place of one that has gone. */
export async function isLeadTab(): Promise<boolean> {
  if (await anotherTabLeads()) return false;
  await takeLead();
  return leads();
}

/** Calls back whenever the lead passes to another tab, or to this one. */
export function watchTabs(onChange: () => void): void {
  Hooks.on("updateUser", (user, changed) => {
    if (!user.isSelf || !foundry.utils.hasProperty(changed, "flags.plerion.tab")) return;
    if (!leads()) silent.delete((previous = leadTab()));
    onChange();
  });
  addEventListener("pagehide", () => leads() && localStorage.setItem(closedKey(), TAB));
  addEventListener("storage", ({ key, newValue }) => {
    if (key === closedKey() && newValue === leadTab()) void takeLead();
  });
}

/** A write's options reach every client, so they can say which tab made it. */
export function signWrite(options: object): void {
  Object.assign(options, { plerionTab: TAB });
}

export function wroteHere(options: object): boolean {
  return "plerionTab" in options && options.plerionTab === TAB;
}
