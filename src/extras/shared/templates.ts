import { MODULE_ID } from "./settings.ts";

/** `<set>/<name>` is the source file `<set>/templates/<name>.hbs`. */
export function templatePath(name: string): string {
  return `modules/${MODULE_ID}/templates/${name}.hbs`;
}

export function renderTemplate(name: string, context: object): Promise<string> {
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}

/** One that `interface.yaml` lists, or that a pack's entry has. */
export function iconPath(name: string): string {
  return `modules/${MODULE_ID}/icons/${name}.svg`;
}
