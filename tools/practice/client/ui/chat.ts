/** The chat: 300 px wide and light in either theme. A new card is rendered twice, for the log and as a toast. */
import { escapeHTML } from "../../common/utils.ts";
import { track, watch } from "../core/activity.ts";
import { configOf, MODE_SETTING, modeChoices } from "../core/config.ts";
import { button, h, saveDataToFile, select } from "../core/dom.ts";
import { notifications } from "../core/notifications.ts";
import { currentMode, settings } from "../core/settings.ts";
import { all, me } from "../core/world.ts";
import { Roll } from "../dice/roll.ts";
import { ChatMessage, staleMessages } from "../documents/chat-message.ts";
import { Hooks } from "../core/hooks.ts";
import { listenForMenu, type MenuEntry } from "./context-menu.ts";

const TOAST_LIFETIME = 5000;
const LIGHT = "chat-log plain themed theme-light";

async function say(text: string): Promise<unknown> {
  const speaker = ChatMessage.getSpeaker();
  const formula = /^\/r(?:oll)? (.+)/.exec(text)?.[1];
  if (!formula) return configOf("ChatMessage").documentClass.create({ speaker, content: escapeHTML(text) });
  return Roll.validate(formula)
    ? new Roll(formula).toMessage({ speaker })
    : notifications.error("That is not a dice formula.");
}

function controls(): HTMLElement {
  const modes = Object.fromEntries(Object.entries(modeChoices).map(([mode, { label }]) => [mode, label]));
  const onchange = ({ target }: Event): unknown =>
    settings.set("core", MODE_SETTING, (target as HTMLSelectElement).value);
  const clear = (): unknown => configOf("ChatMessage").documentClass.deleteDocuments([], { deleteAll: true });
  const save = (): void => {
    const log = all("ChatMessage").map((message) => message.export());
    saveDataToFile(log.join("\n\n"), "text/plain", "chat-log.txt");
  };
  const input = h("input", { type: "text", placeholder: "Say something, or /r 2d6", "aria-label": "Chat message" });
  const onsubmit = (event: Event): unknown => {
    event.preventDefault();
    const text = input.value.trim();
    input.value = "";
    return text && say(text);
  };
  const mode = select({ "aria-label": "Roll mode", onchange }, modes, currentMode());
  return h(
    "form",
    { class: "chat-form", onsubmit },
    h(
      "div",
      { class: "flexrow" },
      mode,
      me().isGM && button("Export", save, { "aria-label": "Export chat log" }),
      me().isGM && button("Clear chat", clear),
    ),
    input,
  );
}

export function chatLog(): HTMLElement {
  const log = h("ol", { class: LIGHT });
  const scroll = h("div", { class: "chat-scroll" }, log);
  const toasts = h("ol", { id: "chat-notifications", class: LIGHT });
  const element = h("section", { id: "chat" }, scroll, controls());
  document.body.append(toasts);
  const menu: MenuEntry[] = [];
  Hooks.callAll("getChatMessageContextOptions", { element }, menu);
  listenForMenu(log, "[data-message-id]", menu);
  const drawn = new Map<string, HTMLElement>();
  let started = false;

  const toast = async (message: ChatMessage): Promise<void> => {
    const copy = await message.renderHTML({ canDelete: false });
    if (!element.hidden) return;
    toasts.replaceChildren(copy);
    setTimeout(() => copy.remove(), TOAST_LIFETIME);
  };
  const catchUp = async (): Promise<void> => {
    for (const [id, card] of drawn) if (!all("ChatMessage").get(id)?.visible && drawn.delete(id)) card.remove();
    let latest: ChatMessage | undefined;
    for (const message of all("ChatMessage").filter(({ visible }) => visible)) {
      const prior = drawn.get(message.id);
      if (!staleMessages.delete(message.id) && prior) continue;
      const card = await message.renderHTML();
      drawn.set(message.id, card);
      if (prior) {
        prior.replaceWith(card);
        toasts
          .querySelector(`[data-message-id="${message.id}"]`)
          ?.replaceWith(await message.renderHTML({ canDelete: false }));
      } else {
        log.append(card);
        latest = message;
        if (started) await toast(message);
      }
    }
    if (latest) scroll.scrollTop = 0;
    started = true;
  };
  let queue = Promise.resolve();
  watch(["ChatMessage"], () => track((queue = queue.then(catchUp).catch((error) => console.error(error)))));
  return element;
}
