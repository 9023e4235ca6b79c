import { templatePath } from "../../shared/templates.ts";

const NAMES = ["identity", "field", "health", "attacks", "gear", "skills", "text"];

let loading: Promise<unknown> | undefined;

/** Registers them as `dungeons.<name>`, once. */
export function loadPartials(): Promise<unknown> {
  const paths = Object.fromEntries(NAMES.map((name) => [`dungeons.${name}`, templatePath(`dungeons/${name}`)]));
  return (loading ??= foundry.applications.handlebars.loadTemplates(paths));
}
