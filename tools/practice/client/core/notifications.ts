/** `ui.notifications`. A message is HTML, cleaned but not escaped. */
import { knownOptions } from "../../common/strict.ts";
import { type Data, escapeHTML } from "../../common/utils.ts";
import { cleanHTML, h } from "./dom.ts";
import { i18n } from "./i18n.ts";

interface NotifyOptions {
  permanent?: boolean;
  localize?: boolean;
  format?: Data;
  escape?: boolean;
  clean?: boolean;
  console?: boolean;
}

const LIFETIME = 5000;

export const notificationList = h("div", { id: "notifications", role: "status" });

/** Everything shown so far, because a notification may be gone before a test looks. */
export const notificationHistory: { type: string; text: string }[] = [];

function toHTML(message: string, { localize, format, escape = true, clean = true }: NotifyOptions): string {
  if (format && escape) {
    return i18n.format(message, Object.fromEntries(Object.entries(format).map(([key, v]) => [key, escapeHTML(v)])));
  }
  if (localize && !format) return i18n.localize(message);
  const text = format ? i18n.format(message, format) : message;
  return clean ? cleanHTML(text) : text;
}

function notify(message: string | Error, type = "info", options: NotifyOptions = {}): object {
  knownOptions("notification", options, ["permanent", "localize", "format", "escape", "clean", "console"]);
  const element: HTMLElement = h("p", { class: `notification ${type}`, onclick: () => element.remove() });
  element.innerHTML = toHTML(message instanceof Error ? message.message : message, options);
  notificationList.append(element);
  notificationHistory.push({ type, text: element.textContent });
  if (!options.permanent) setTimeout(() => element.remove(), LIFETIME);
  return { type, message: element.innerHTML, element, remove: () => element.remove() };
}

export const notifications = {
  notify,
  info: (message: string, options?: NotifyOptions): object => notify(message, "info", options),
  success: (message: string, options?: NotifyOptions): object => notify(message, "success", options),
  warn: (message: string, options?: NotifyOptions): object => notify(message, "warning", options),
  error: (message: string | Error, options?: NotifyOptions): object => notify(message, "error", options),
};

/** A fault that Foundry reports to the user and then carries on from. */
export function showFault(error: unknown): void {
  console.error(error);
  notifications.error(escapeHTML(error instanceof Error ? error.message : error));
}
