/** A card's stored `content` is a one-line summary, for Export Chat Log and for modules. The card is drawn in its place. */
import { markAsDrawn, parseRoot } from "./drawn.ts";
import { containUserText } from "./user-text.ts";

export const SUMMARY_CLASS = "plerion-summary";

/** Puts the summary in place of the last one, and keeps what modules have added. */
export function withSummary(content: string, text: string): string {
  // A bracket in an element of its own keeps a name such as `[[1d6]]` from becoming a roll.
  const html = foundry.utils.escapeHTML(text.replace(/\s+/g, " ")).replaceAll("[", "<span>[</span>");
  const old = /<div class="plerion-summary">.*?<\/div>|^<div><\/div>/s.exec(content)?.[0] ?? "";
  return content.replace(old, () => `<div class="${SUMMARY_CLASS}">${html}</div>`);
}

/** Call it in `renderChatMessageHTML`, without waiting for anything, so that later listeners find the card. */
export function placeCard(message: HTMLElement, html: string): HTMLElement | null {
  const content = message.querySelector(".message-content");
  if (!content) return null;
  const card = parseRoot(html, content);
  // An older card has an empty element in place of a summary.
  const stored = content.querySelector(`.${SUMMARY_CLASS}`) ?? content.firstElementChild;
  if (stored) stored.replaceWith(card);
  else content.append(card);
  markAsDrawn(card);
  containUserText(card);
  return card;
}
