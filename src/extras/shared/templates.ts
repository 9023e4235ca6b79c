import { MODULE_ID } from "./settings.ts";

/** `<set>/<name>` is the source file `<set>/templates/<name>.hbs`. */
export function templatePath(name: string): string {
  return `modules/${MODULE_ID}/templates/${name}.hbs`;
}

export function renderTemplate(name: string, context: object): Promise<string> {
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}

/** For what stays in a world when the module is off: a card, or an item on a Plerion actor. */
export function systemIcon(name: string): string {
  return `systems/plerion/icons/${name}.svg`;
}

/** One that `interface.yaml` lists, or that a pack's entry has. */
export function iconPath(name: string): string {
  return `modules/${MODULE_ID}/icons/${name}.svg`;
}
