/** What is stored for everyone, such as a scar's name, is in the world's content language, whoever's client writes it. */
import { format, type I18nParams, withTexts } from "../common/language.ts";
import { fetchOrAskToReload } from "../common/loading.ts";
import { isRecord } from "../common/stored.ts";

let loaded: { language: string; texts: object } | null = null;

/** Fetches that language's file, if it is not this user's own. Operations wait for it. */
export async function loadContentTexts(): Promise<void> {
  const language = game.settings.get("plerion", "contentLanguage") === "it" ? "it" : "en";
  if (language === (game.i18n.lang === "it" ? "it" : "en")) loaded = null;
  else if (loaded?.language !== language) {
    const texts: unknown = await fetchOrAskToReload(async (): Promise<unknown> =>
      (await fetch(`systems/plerion/lang/${language}.json`)).json(),
    );
    loaded = isRecord(texts) ? { language, texts } : null;
  }
}

export function inContentLanguage<T>(work: () => T): T {
  return withTexts(loaded?.texts ?? null, work);
}

/** `key` is whole, so that it can be one of `TYPES`. */
export function contentText(key: string, words?: I18nParams): string {
  return inContentLanguage(() => format(key, words));
}
