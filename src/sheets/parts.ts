import { morph } from "../common/morph.ts";
import { hasAdditions, markAsDrawn, removeAdditions } from "../common/drawn.ts";
import { hasOpenEditor } from "../common/user-text.ts";

const drawnFrom = new WeakMap<HTMLElement, string>();

/** An editor rebuilds its own insides, so its part is replaced whole, and only when its text has changed. */
function needsReplacing(shown: HTMLElement, next: HTMLElement): boolean {
  return drawnFrom.get(shown) !== next.outerHTML && !hasOpenEditor(shown);
}

/** Updates the parts on show in place, and gives back those that core must insert or replace. */
function patchParts(
  shown: Partial<Record<string, HTMLElement>>,
  rendered: Record<string, HTMLElement>,
): Record<string, HTMLElement> {
  const left = Object.entries(rendered).filter(([id, next]) => {
    const prior = shown[id];
    const rich = next.classList.contains("rich-text");
    if (prior?.isConnected && !rich && !prior.classList.contains("rich-text")) {
      morph(prior, next);
      return false;
    }
    if (prior?.isConnected && !needsReplacing(prior, next)) {
      // A module may have wrapped our elements in its own, and then the part is drawn afresh.
      const editors = prior.querySelectorAll("prose-mirror, .prose").length;
      removeAdditions(prior);
      if (prior.querySelectorAll("prose-mirror, .prose").length === editors) return false;
    }
    drawnFrom.set(next, next.outerHTML);
    markAsDrawn(next);
    return true;
  });
  return Object.fromEntries(left);
}

/** Remembers the text that each part was drawn from. Filling a template is quick, and parsing the result is not. */
export class PartPatcher {
  readonly #texts = new Map<string, string>();
  readonly patch = patchParts;

  /** The ids of the parts that would come out differently from what is shown. Rich text is left to `patchParts`. */
  async changed(
    shown: Partial<Record<string, HTMLElement>>,
    templates: readonly (readonly [id: string, template: string])[],
    context: object,
  ): Promise<string[]> {
    const changed: string[] = [];
    for (const [id, template] of templates) {
      const text = await foundry.applications.handlebars.renderTemplate(template, { ...context });
      const part = shown[id];
      const current = text === this.#texts.get(id) && part?.isConnected && !part.classList.contains("rich-text");
      if (!current || hasAdditions(part)) changed.push(id);
      this.#texts.set(id, text);
    }
    return changed;
  }
}
