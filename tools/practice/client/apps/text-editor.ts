/** Enriching rich text: secrets, document links, inline rolls and packages' own enrichers. It does not sanitise. */
import { fail, knownOptions } from "../../common/strict.ts";
import { CONFIG, type Enricher } from "../core/config.ts";
import { getDragEventData, h, parse } from "../core/dom.ts";
import { guarded } from "../core/hooks.ts";
import { fromUuid, fromUuidSync } from "../core/world.ts";

const CORE: Enricher[] = [
  {
    pattern: /@UUID\[([^\]]+)\](?:\{([^}]+)\})?/g,
    async enricher([, uuid, text]) {
      // No index holds a document that is embedded in a pack's, such as a journal's page.
      const found = (fromUuidSync(uuid, { strict: false }) ?? (await fromUuid(uuid))) as { name: string } | null;
      const attributes = { class: `content-link${found ? "" : " broken"}`, draggable: "true", "data-uuid": uuid };
      return h("a", { ...attributes, "data-link": true }, text ?? found?.name ?? "Unknown");
    },
  },
  {
    pattern: /\[\[\/r(?:oll)? ([^\]]+)\]\](?:\{([^}]+)\})?/g,
    enricher: ([, formula, text]) => h("a", { class: "inline-roll roll", "data-formula": formula }, text ?? formula),
  },
];

/** Cloning or serialising enriched text drops its listeners, so `onRender` runs when it reaches the page. */
customElements.define(
  "enriched-content",
  class extends HTMLElement {
    connectedCallback(): void {
      const config = CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"));
      guarded(() => config?.onRender?.(this));
    }
  },
);

async function apply(root: Node, { id, pattern, enricher, onRender }: Enricher, options: object): Promise<void> {
  if (!pattern.global) fail(`The enricher pattern ${pattern} needs the g flag.`);
  if (onRender && !id) fail("An enricher with onRender needs an id.");
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    for (const match of [...text.data.matchAll(pattern)].reverse()) {
      const element = await enricher(match, options);
      if (!element) continue;
      const wrapper = onRender && parse("<enriched-content></enriched-content>").content.firstElementChild;
      wrapper?.setAttribute("enricher", id ?? "");
      wrapper?.append(element);
      const matched = text.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(wrapper ?? element);
    }
  }
}

export const TextEditor = {
  get implementation(): object {
    return TextEditor;
  },

  getDragEventData,

  async enrichHTML(html: string, options: { secrets?: boolean } = {}): Promise<string> {
    knownOptions("enrichHTML", options, ["secrets", "relativeTo", "rollData"]);
    const template = parse(html);
    const secrets = options.secrets ? [] : template.content.querySelectorAll("section.secret:not(.revealed)");
    for (const secret of secrets) secret.remove();
    for (const secret of template.content.querySelectorAll("section.secret")) {
      const block = template.content.ownerDocument.createElement("secret-block");
      secret.replaceWith(block);
      block.append(secret);
    }
    for (const enricher of [...CORE, ...CONFIG.TextEditor.enrichers]) await apply(template.content, enricher, options);
    return template.innerHTML;
  },
};
