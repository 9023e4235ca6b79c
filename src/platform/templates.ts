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
];

let partials: Promise<unknown> | undefined;

export function templatePath(name: string): string {
  return `systems/plerion/templates/${name}.hbs`;
}

/** Registers the partials as `plerion.<file name>`, on first need. */
export function loadPartials(): Promise<unknown> {
  const named = PARTIALS.map((name): [string, string] => [`plerion.${name.split("/").at(-1)}`, templatePath(name)]);
  return (partials ??= foundry.applications.handlebars.loadTemplates(Object.fromEntries(named)));
}

export async function renderTemplate(name: string, context: object): Promise<string> {
  await loadPartials();
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}

/** Rich text with its links made live, and its secrets kept for the document's owners. */
export function enrich(html: string, document: Actor.Implementation | Item.Implementation | null): Promise<string> {
  const options = document ? { secrets: document.isOwner, relativeTo: document } : { secrets: game.user.isGM };
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options);
}

export function iconPath(name: string): string {
  return `systems/plerion/icons/${name}.svg`;
}
