import { fetchOrAskToReload } from "./loading.ts";

const PARTIALS = [
  "chat/dice",
  "chat/target",
  "chat/pips",
  "chat/save-roll",
  "parts/identity",
  "parts/tags",
  "parts/field",
  "parts/rich-text",
  "parts/item-row",
  "parts/groups",
  "parts/stray-saves",
  "parts/seat",
  "parts/load",
  "parts/additions",
  "parts/face",
  "parts/portrait",
  "parts/figure",
  "parts/condition",
  "parts/effect-editor",
];

/** What a template is drawn from. Each view's own type is that of the object which its function returns. */
export type View = Record<string, unknown>;

export interface Templates {
  templatePath: (name: string) => string;
  loadPartials: () => Promise<unknown>;
  renderTemplate: (name: string, context: object) => Promise<string>;
}

/** The templates of a package. Its partials are registered as `<prefix>.<file name>`, on first need. */
export function packageTemplates(root: string, prefix: string, partials: readonly string[]): Templates {
  const templatePath = (name: string): string => `${root}/templates/${name}.hbs`;
  const named = Object.fromEntries(partials.map((name) => [`${prefix}.${name.split("/").at(-1)}`, templatePath(name)]));
  let loading: Promise<unknown> | null = null;
  async function loadPartials(): Promise<void> {
    loading ??= fetchOrAskToReload(() => foundry.applications.handlebars.loadTemplates(named));
    await loading.catch((error: unknown) => {
      loading = null;
      throw error;
    });
  }
  async function renderTemplate(name: string, context: object): Promise<string> {
    await loadPartials();
    return fetchOrAskToReload(() => foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context }));
  }
  return { templatePath, loadPartials, renderTemplate };
}

const system = packageTemplates("systems/plerion", "plerion", PARTIALS);
export const templatePath = system.templatePath;
export const loadPartials = system.loadPartials;
export const renderTemplate = system.renderTemplate;

/** Rich text with its links made live, and its secrets kept for the document's owners. */
export function enrich(html: string, document: Actor.Implementation | Item.Implementation | null): Promise<string> {
  const options = document ? { secrets: document.isOwner, relativeTo: document } : { secrets: game.user.isGM };
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options);
}

export function iconPath(name: string): string {
  return `systems/plerion/icons/${name}.svg`;
}

/** A bracket in an element of its own keeps anything but our links, such as `[[/r 1d6]]`, from being enriched. */
export function plainWithLinks(text: string): string {
  return foundry.utils
    .escapeHTML(text)
    .replace(/\[\[\/(?:save|damage)\b|\[/gi, (found) => (found === "[" ? "<span>[</span>" : found));
}
