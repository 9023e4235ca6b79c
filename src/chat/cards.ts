import { receiptOf } from "../actions/combat/targets.ts";
import { placeCard, SUMMARY_CLASS } from "../common/cards.ts";
import { routeClick } from "../common/clicks.ts";
import { isInput, isInUserText } from "../common/dom.ts";
import { morphKeepingAdditions, parseRoot } from "../common/morph.ts";
import { enqueue } from "../common/queue.ts";
import { showingRefusals } from "../common/refusal.ts";
import { renderTemplate } from "../common/templates.ts";
import { affectedBy, AttackData, type CardTarget } from "../data/messages/attack.ts";
import { GroupSaveData } from "../data/messages/group-save.ts";
import { ItemCardData } from "../data/messages/item.ts";
import { MESSAGE_MODELS } from "../data/messages/models.ts";
import { ReportData } from "../data/messages/report.ts";
import { SaveData } from "../data/messages/save.ts";
import { ATTACK_CONTROLS, onModifierTyped } from "./attack-controls.ts";
import { attackView } from "./attack-view.ts";
import { GROUP_SAVE_CONTROLS, groupSaveView } from "./group-save.ts";
import { ITEM_CONTROLS, itemView } from "./item-card.ts";
import { REPORT_CONTROLS, reportView, shipsOn } from "./report.ts";
import { saveView } from "./simple-views.ts";

async function draw(message: ChatMessage.Implementation): Promise<string | null> {
  const { system } = message;
  if (system instanceof AttackData)
    return renderTemplate("chat/attack", attackView({ message, attack: system.attack }));
  if (system instanceof SaveData) return renderTemplate("chat/save", saveView(system));
  if (system instanceof GroupSaveData) return renderTemplate("chat/group-save", groupSaveView(system));
  if (system instanceof ReportData) return renderTemplate("chat/report", reportView(system));
  if (system instanceof ItemCardData) return renderTemplate("chat/item", await itemView(system));
  return null;
}

const CONTROLS = { ...ATTACK_CONTROLS, ...GROUP_SAVE_CONTROLS, ...ITEM_CONTROLS, ...REPORT_CONTROLS };

/** The copies of each card that follows an actor, which are on screen: in the log, as a toast, popped out. */
const copies = new Map<string, WeakRef<HTMLElement>[]>();

async function onChange(message: ChatMessage.Implementation, { target }: Event): Promise<void> {
  if (!isInput(target) || isInUserText(target)) return;
  if ((await showingRefusals(() => onModifierTyped(message, target))) === null) target.value = target.defaultValue;
}

const prepared = new WeakMap<ChatMessage.Implementation, string | null>();

/** Draws a card, in the reader's language and with what the reader may see, for `showCard` to find during `render`. */
export function prepareCard(
  message: ChatMessage.Implementation,
  render: () => Promise<HTMLElement>,
): Promise<HTMLElement> {
  if (!(message.type in MESSAGE_MODELS)) return render();
  return enqueue(`card ${message.id}`, async () => {
    // A private roll is listed for everyone, as a stub that must stay one.
    prepared.set(message, message.isContentVisible ? await draw(message) : null);
    return render().finally(() => prepared.delete(message));
  });
}

export function showCard(message: ChatMessage.Implementation, element: HTMLElement): void {
  const html = prepared.get(message);
  if (html === null) element.querySelector(`.${SUMMARY_CLASS}`)?.remove();
  const card = html ? placeCard(element, html) : null;
  if (!card || !message.id) return;
  const clicks = Object.entries(CONTROLS).map(
    ([name, control]) => [name, (button: HTMLElement) => control?.(message, button)] as const,
  );
  card.addEventListener("click", (event) => void routeClick(message.uuid, event, Object.fromEntries(clicks)));
  const { system } = message;
  if (system instanceof AttackData) card.addEventListener("change", (event) => void onChange(message, event));
  else if (!(system instanceof ReportData && shipsOn(system).length > 0)) return;
  copies.set(message.id, [...(copies.get(message.id) ?? []).filter((copy) => copy.deref()), new WeakRef(card)]);
}

async function repaint(message: ChatMessage.Implementation): Promise<void> {
  const shown = (copies.get(message.id ?? "") ?? []).flatMap((copy) => copy.deref() ?? []);
  const html = shown.some((card) => card.isConnected) && message.isContentVisible ? await draw(message) : null;
  if (html === null) return;
  for (const card of shown) morphKeepingAdditions(card, parseRoot(html, card));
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
    if (message?.system instanceof ReportData) {
      if (shipsOn(message.system).includes(uuid)) void enqueue(`card ${id}`, () => repaint(message));
      continue;
    }
    if (!(message?.system instanceof AttackData)) {
      copies.delete(id);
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
