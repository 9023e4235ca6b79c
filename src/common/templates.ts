import * as v from "valibot";
import { fetchOrAskToReload } from "./loading.ts";

/** What a template is drawn from. Each view's own type is that of the object which its function returns. */
export type View = Record<string, unknown>;

export interface Templates {
  templatePath: (name: string) => string;
  loadPartials: () => Promise<unknown>;
  renderTemplate: (name: string, context: object) => Promise<string>;
}

/** The templates of a package. `register` fetches and registers its partials, on first need. */
export function packageTemplates(root: string, register: () => Promise<unknown>): Templates {
  const templatePath = (name: string): string => `${root}/templates/${name}.hbs`;
  let loading: Promise<unknown> | null = null;
  async function loadPartials(): Promise<void> {
    loading ??= fetchOrAskToReload(register);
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

const Index = v.object({ partials: v.record(v.string(), v.string()), templates: v.array(v.string()) });

/** The build gathers the partials into one file, and lists the other templates there. */
export async function templateIndex(): Promise<v.InferOutput<typeof Index>> {
  return v.parse(Index, await (await fetch("systems/plerion/templates/index.json")).json());
}

const system = packageTemplates("systems/plerion", async () => {
  for (const [name, source] of Object.entries((await templateIndex()).partials))
    Handlebars.registerPartial(`plerion.${name}`, Handlebars.compile(source, { preventIndent: true }));
});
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
