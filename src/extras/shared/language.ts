import { format, localised, type I18nParams } from "../../common/language.ts";

export function keyOf(key: string): string {
  return `PLERION_EXTRAS.${key}`;
}

/** The text under `PLERION_EXTRAS.<key>`, with its `{placeholders}` filled. It is plain text, not HTML. */
export function t(key: string, words: I18nParams = {}): string {
  return format(keyOf(key), localised(words));
}
