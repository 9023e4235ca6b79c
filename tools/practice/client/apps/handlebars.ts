/** Templates, and those of core's helpers that both versions have. */
import Handlebars from "handlebars";
import { fail } from "../../common/strict.ts";
import type { Data } from "../../common/utils.ts";
import { track } from "../core/activity.ts";
import { i18n } from "../core/i18n.ts";

type Template = Handlebars.TemplateDelegate;

const templates = new Map<string, Promise<Template>>();

async function compile(path: string): Promise<Template> {
  const response = await fetch(path);
  if (!response.ok) fail(`There is no template at ${path}.`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

export async function getTemplate(path: string, name = path): Promise<Template> {
  if (!templates.has(path)) templates.set(path, track(compile(path)));
  const template = (await templates.get(path)) as Template;
  Handlebars.registerPartial(name, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  const named = Array.isArray(paths) ? paths.map((path) => [path, path] as const) : Object.entries(paths);
  return Promise.all(named.map(([name, path]) => getTemplate(path, name)));
}

export async function renderTemplate(path: string, data: object): Promise<string> {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

/** Handlebars passes its own options last. */
const operands = (given: unknown[]): unknown[] => given.slice(0, -1);

Handlebars.registerHelper({
  localize(key: string | Handlebars.SafeString, { hash }: { hash: Data }): string {
    return Object.keys(hash).length ? i18n.format(key.toString(), hash) : i18n.localize(key.toString());
  },
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  concat: (...given: unknown[]) => new Handlebars.SafeString(operands(given).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  not: (value: unknown) => !value,
  and: (...given: unknown[]) => operands(given).every(Boolean),
  or: (...given: unknown[]) => operands(given).some(Boolean),
});

// These names are core's helpers too, and a helper hides a context key of the same name.
for (const name of [
  "object",
  "editor",
  "formInput",
  "formGroup",
  "numberFormat",
  "numberInput",
  "radioBoxes",
  "selectOptions",
]) {
  Handlebars.registerHelper(name, () => fail(`The Handlebars helper "${name}" is not imitated.`));
}
