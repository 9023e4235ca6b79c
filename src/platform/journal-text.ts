import { plainWithLinks, renderTemplate } from "../common/templates.ts";
import { hash } from "../rules/hash.ts";

/**
 * HTML for a journal page, from a template with no brackets in its tags. Enrichers read one run of text at a time, so
 * a bracket in an element of its own keeps a name such as `[[/r 1d6]]` from becoming a roll or a link.
 */
export async function journalHtml(template: string, context: object): Promise<string> {
  return (await renderTemplate(template, context)).replaceAll("[", "<span>[</span>").trim();
}

/** A hash of the words, pictures and links alone, because the server and the editor both rewrite markup. */
export function digestOf(html: string): number {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  const media = Array.from(
    body.querySelectorAll("[src], [href], hr, table"),
    (each) => each.getAttribute("src") ?? each.getAttribute("href") ?? each.tagName,
  );
  return hash((body.textContent ?? "").replace(/\s+/g, "") + media.join(""));
}

/** Markup that `journalHtml` leaves for the enrichers, since its brackets are written as entities. */
export function liveLinks(text: string): string {
  return plainWithLinks(text).replaceAll("[[/", "&#91;&#91;/");
}

export function liveUuid(uuid: string, name: string): string {
  return `@UUID&#91;${foundry.utils.escapeHTML(uuid)}]{${foundry.utils.escapeHTML(name.replace(/[[\]{}]/g, ""))}}`;
}
