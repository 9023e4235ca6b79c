import { receiptOf } from "../actions/combat/targets.ts";
import { placeCard, SUMMARY_CLASS } from "../common/cards.ts";
import { runClick } from "../common/clicks.ts";
import { closest } from "../common/dom.ts";
import { parseRoot } from "../common/drawn.ts";
import { allOf, enqueue } from "../common/queue.ts";
import { showingRefusals } from "../common/refusal.ts";
import { affectedBy, AttackData, type CardTarget } from "../data/messages/attack.ts";
import { GroupSaveData } from "../data/messages/group-save.ts";
import { MESSAGE_MODELS } from "../data/messages/models.ts";
import { ReportData } from "../data/messages/report.ts";
import { untilReady } from "../operations/referee-queue.ts";
import { draw } from "./draw.ts";
import { load } from "../platform/lazy.ts";

/** The copies of each card that follows an actor, which are on screen: in the log, as a toast, popped out. */
const copies = new Map<string, WeakRef<HTMLElement>[]>();

const prepared = new WeakMap<ChatMessage.Implementation, string | null>();

/** Draws a card, in the reader's language and with what the reader may see, for `showCard` to find during `render`. */
export function prepareCard(
  message: ChatMessage.Implementation,
  render: () => Promise<HTMLElement>,
): Promise<HTMLElement> {
  if (!(message.type in MESSAGE_MODELS)) return render();
  if (!game.ready && message.type !== "save" && message.isContentVisible) return summaryUntilReady(message, render);
  return enqueue(`card ${message.id}`, async () => {
    // A private roll is listed for everyone, as a stub that must stay one.
    prepared.set(message, message.isContentVisible ? await draw(message) : null);
    return render().finally(() => prepared.delete(message));
  });
}

type Waiting = [summary: HTMLElement, redraw: () => Promise<HTMLElement>];

const waiting: Waiting[] = [];

/** Most cards' code is no part of the start, and core waits for its chat log before it is ready. */
async function summaryUntilReady(
  message: ChatMessage.Implementation,
  render: () => Promise<HTMLElement>,
): Promise<HTMLElement> {
  const summary = await render();
  if (waiting.push([summary, () => prepareCard(message, render)]) === 1) void showingRefusals(drawWaiting);
  return summary;
}

async function drawWaiting(): Promise<void> {
  await untilReady();
  const cards = waiting.splice(0);
  await allOf(cards.map(async ([summary, redraw]) => summary.replaceChildren(...(await redraw()).children)));
  // The cards are taller than their summaries. Measuring after each would lay the log out again and again.
  const log = cards.at(-1)?.[0].closest(".chat-scroll");
  log?.scrollTo({ top: log.scrollHeight });
}

export function showCard(message: ChatMessage.Implementation, element: HTMLElement): void {
  const html = prepared.get(message);
  if (html === null) element.querySelector(`.${SUMMARY_CLASS}`)?.remove();
  const card = html ? placeCard(element, html) : null;
  if (!card || !message.id) return;
  card.addEventListener("click", (event) => {
    const button = closest(event.target, "[data-action]");
    if (button)
      void runClick(message.uuid, button, event, async () => (await load("chat/controls")).press(message, button));
  });
  const { system } = message;
  if (system instanceof AttackData)
    card.addEventListener(
      "change",
      (event) => void load("chat/controls").then(({ onChange }) => onChange(message, event)),
    );
  else if (subjectsOf(system).length === 0) return;
  copies.set(message.id, [...(copies.get(message.id) ?? []).filter((copy) => copy.deref()), new WeakRef(card)]);
}

async function repaint(message: ChatMessage.Implementation): Promise<void> {
  const shown = (copies.get(message.id ?? "") ?? []).flatMap((copy) => copy.deref() ?? []);
  const html = shown.some((card) => card.isConnected) && message.isContentVisible ? await draw(message) : null;
  if (html === null) return;
  const { morphKeepingAdditions } = await load("common/morph");
  for (const card of shown) morphKeepingAdditions(card, parseRoot(html, card));
}

/** Stands for the world clock among the documents that a card follows. */
export const CLOCK = "clock";

/** The UUIDs of what a card other than a hit's shows as it stands. */
function subjectsOf(system: unknown): string[] {
  if (system instanceof GroupSaveData) return system.savers.flatMap(({ actor, token }) => [actor ?? "", token ?? ""]);
  if (!(system instanceof ReportData)) return [];
  const offers = system.lines.flatMap(({ offer, subject }) =>
    offer === "upkeep" ? CLOCK : offer === "setDate" ? [] : (subject ?? []),
  );
  return system.undo && !game.user.isGM ? [CLOCK, ...offers] : offers;
}

/** A hit that has landed shows its receipt, whatever becomes of the victim's numbers afterwards. */
function hasLanded(target: CardTarget): boolean {
  return target.receipt?.undone === false && receiptOf(target)?.revision === target.receipt.revision;
}

/**
 * A card previews its targets as they stand, so it is redrawn when a document that it names changes. With
 * `numbersOnly`, nobody has gone or changed their rights, and the many cards that have landed are left alone.
 */
export function refreshCards(uuid: string, numbersOnly = false): void {
  for (const id of copies.keys()) {
    const message = game.messages.get(id);
    if (!message) copies.delete(id);
    if (!(message?.system instanceof AttackData)) {
      const follows = subjectsOf(message?.system).some((subject) => subject.includes(uuid));
      if (message && follows) void enqueue(`card ${id}`, () => repaint(message));
      continue;
    }
    const affected = affectedBy(message.system);
    const parties = [...affected, ...message.system.strikes.flatMap(({ attacker }) => attacker ?? [])];
    // An unlinked token's actor also changes with its token, its scene and its base actor.
    const named = parties.some(({ actor, token }) => actor?.includes(uuid) || token?.startsWith(uuid));
    const landed = named && numbersOnly && affected.length > 0 && affected.every(hasLanded);
    if (named && !landed) void enqueue(`card ${id}`, () => repaint(message));
  }
}
