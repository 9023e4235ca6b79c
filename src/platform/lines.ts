import { format, formatNumber, type I18nParams, t } from "../common/language.ts";
import { WHOLE_KEY } from "../common/refusal.ts";
import type { Line } from "../data/messages/report.ts";

interface Stored {
  key: string;
  words?: object;
  labels?: object;
  dice?: readonly number[];
  parts?: readonly Stored[];
}

/** Anyone can post a card, and an older one may name a key that has gone, so an unknown key is left blank. */
function known(key: unknown, words?: I18nParams): string {
  if (typeof key === "string" && key.startsWith(WHOLE_KEY)) {
    return game.i18n.has(key.slice(1)) ? format(key.slice(1), words) : String(words?.asPosted ?? "");
  }
  return typeof key === "string" && game.i18n.has(`PLERION.${key}`) ? t(key, words) : "";
}

export function textOf({ key, words = {}, labels = {}, parts = [] }: Stored): string {
  const entries = (object: object): [string, unknown][] => Object.entries(object);
  const filled = [
    ...entries(words).map(
      ([name, word]) => [name, typeof word === "number" ? formatNumber(word) : String(word)] as const,
    ),
    ...entries(labels).map(([name, label]) => [name, known(label)] as const),
  ];
  return known(key, { parts: parts.map(textOf).join(", "), ...Object.fromEntries(filled) });
}

export function lineView(line: Line | Stored): { text: string; dice: readonly number[] } {
  return { text: textOf(line), dice: line.dice ?? [] };
}
