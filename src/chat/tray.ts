/** A card outside the chat log: in the fight screen, or over a window that fills a touch screen. */
import { closest } from "../common/dom.ts";
import { t } from "../common/language.ts";
import { actorByUuid } from "../common/lookup.ts";
import { enqueue } from "../common/queue.ts";
import { closeTray, TRAY } from "../common/window-setup.ts";
import { AttackData } from "../data/messages/attack.ts";
import { GroupSaveData } from "../data/messages/group-save.ts";
import { ReportData } from "../data/messages/report.ts";
import { canControl } from "../operations/permissions.ts";

/** The card alone, with its controls working. Null for a message that has none, or is not this user's to read. */
export async function cardOf(message: ChatMessage.Implementation): Promise<HTMLElement | null> {
  if (!message.visible || !message.isContentVisible) return null;
  const card = (await message.renderHTML()).querySelector<HTMLElement>(".plerion.card");
  card?.setAttribute("data-card", message.id ?? "");
  // Outside the log, nothing else says whose report it is.
  if (message.type === "report" && message.speaker.actor)
    card?.prepend(
      Object.assign(document.createElement("p"), { className: "fact", textContent: message.speaker.alias }),
    );
  return card;
}

/** Whether a card is this user's own, is by or about one of their own, or has an offer. */
function concernsUser({ isAuthor, speaker, system }: ChatMessage.Implementation): boolean {
  if (game.user.isGM) return isAuthor;
  const named = system instanceof AttackData ? system.targets : system instanceof GroupSaveData ? system.savers : [];
  const actors = [game.actors.get(speaker.actor ?? ""), ...named.map(({ actor }) => actorByUuid(actor))];
  const offered = system instanceof ReportData && system.lines.some(({ offer }) => offer !== "");
  return isAuthor || offered || actors.some((actor) => actor && canControl(actor));
}

/** A report with no speaker, such as a job's pay, is told to the whole crew. */
const isForAll = ({ type, speaker }: ChatMessage.Implementation): boolean =>
  type === "report" && !speaker.actor && !game.user.isGM;

const isAsking = (): boolean => document.querySelector(`#${TRAY} .cards button:not(.undo)`) !== null;

const BURST_MS = 2000;

/** One press can post several reports, as a jump does with its event and its deliveries. */
function cameWith(earlier: ChatMessage.Implementation, later: ChatMessage.Implementation): boolean {
  return earlier.type === "report" && later.type === "report" && later.timestamp - earlier.timestamp < BURST_MS;
}

/** Cards that ask for nothing have been read once the user taps elsewhere. Their Undo is still in the chat. */
function dismissOnTap({ target }: Event): void {
  if (!isAsking() && !closest(target, `#${TRAY}`)) closeTray();
}

/** Shows a new card while a window hides the chat, and keeps it current until it is closed or replaced. */
export function showInTray(message: ChatMessage.Implementation, isNew: boolean): Promise<void> {
  return enqueue(TRAY, async () => {
    const shown = document.getElementById(TRAY);
    const held = Array.from(
      shown?.querySelectorAll<HTMLElement>("[data-card]") ?? [],
      ({ dataset }) => dataset.card ?? "",
    );
    if (isNew ? !concernsUser(message) && !isForAll(message) : !held.includes(message.id ?? "")) return;
    const earlier = held.flatMap((id) => game.messages.get(id) ?? []);
    // News for all does not push out a card that waits for this user.
    const waiting = !concernsUser(message) && isAsking();
    const messages = isNew ? [...earlier.filter((each) => waiting || cameWith(each, message)), message] : earlier;
    const drawn = await Promise.all(messages.filter(({ id }) => game.messages.has(id ?? "")).map(cardOf));
    const cards = drawn.filter((card) => card !== null);
    if (isNew && !drawn.at(-1)) return;
    shown?.remove();
    if (cards.length === 0) return;
    const tray = Object.assign(document.createElement("aside"), { id: TRAY, className: "plerion tray" });
    tray.ariaLabel = t("Card.Latest");
    const close = Object.assign(document.createElement("button"), {
      type: "button",
      className: "button",
      textContent: t("Card.Close"),
    });
    close.addEventListener("click", () => tray.remove());
    const list = Object.assign(document.createElement("div"), { className: "cards" });
    list.append(...cards);
    tray.append(list, close);
    document.body.append(tray);
    document.addEventListener("pointerdown", dismissOnTap);
  });
}
