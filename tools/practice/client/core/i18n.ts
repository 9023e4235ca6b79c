/** Translations. A missing key is an error, and so is asking before `i18nInit`. */
import { fail } from "../../common/strict.ts";
import { type Data, expandObject, getProperty, mergeObject } from "../../common/utils.ts";
import { options, session } from "./session.ts";

let loaded = false;
const fallback: Data = {};

async function load(lang: string, into: Data): Promise<void> {
  for (const { route, manifest } of session.packages) {
    const languages = manifest.languages ?? [];
    // A package with no file for this language at all is shown in English without complaint.
    const file = languages.find((one) => one.lang === lang) ?? languages.find((one) => one.lang === "en");
    if (file) mergeObject(into, expandObject((await (await fetch(`${route}/${file.path}`)).json()) as Data));
  }
}

export async function loadTranslations(): Promise<void> {
  await Promise.all([load(options.lang, i18n.translations), options.lang !== "en" && load("en", fallback)]);
  loaded = true;
}

export const i18n = {
  lang: options.lang,
  translations: {} as Data,

  has(key: string, orFallback = true): boolean {
    return [i18n.translations, orFallback && fallback].some((table) => typeof getProperty(table, key) === "string");
  },

  localize(key: string, ...extra: unknown[]): string {
    if (!loaded) fail(`"${key}" was localised before i18nInit.`);
    if (extra.length && typeof extra[0] === "object") fail("localize takes no data on Foundry 13: use format.");
    if (i18n.has(key, false)) return getProperty(i18n.translations, key) as string;
    const problem = `The translation "${key}" is missing in "${options.lang}".`;
    if (!i18n.has(key)) fail(problem);
    console.error(problem);
    return getProperty(fallback, key) as string;
  },

  format(key: string, data: Data = {}): string {
    return i18n.localize(key).replace(/{([^}]+)}/g, (_match, name: string) => {
      if (data[name] === undefined) fail(`The translation "${key}" was given no value for {${name}}.`);
      return String(data[name] as string);
    });
  },

  getListFormatter: ({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat =>
    new Intl.ListFormat(options.lang, { style, type }),
};

/** For labels that Foundry localises itself, which may be a key or finished text. */
export function label(text: string): string {
  return i18n.has(text) || /^[A-Z][A-Z_]+(\.[\w-]+)+$/.test(text) ? i18n.localize(text) : text;
}
