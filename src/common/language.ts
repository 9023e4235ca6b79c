import { spanOf } from "../rules/time/clock.ts";

export type I18nParams = Record<string, string | number>;

/** The text under `PLERION.<key>`, with its `{placeholders}` filled. It is plain text, not HTML. */
export function t(key: string, words: I18nParams = {}): string {
  return format(`PLERION.${key}`, words);
}

const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u202B\u202E]/;

/** A name in Hebrew or Arabic would otherwise turn the signs and numbers beside it around. */
function isolated(word: string): string {
  return RIGHT_TO_LEFT.test(word) && !word.includes("\u2068") ? `\u2068${word}\u2069` : word;
}

export function format(key: string, words: I18nParams = {}): string {
  const filled = Object.entries(words).map(([name, word]): [string, string] => [name, isolated(String(word))]);
  const own: unknown = borrowed && foundry.utils.getProperty(borrowed, key);
  if (typeof own !== "string") return game.i18n.format(key, Object.fromEntries(filled));
  return own.replace(/\{(\w+)\}/g, (_, name: string) => isolated(String(words[name] ?? "")));
}

let borrowed: object | null = null;

/** Runs `work`, which must not wait for anything, with its texts taken from another language's file. */
export function withTexts<T>(texts: object | null, work: () => T): T {
  const before = borrowed;
  borrowed = texts;
  try {
    return work();
  } finally {
    borrowed = before;
  }
}

/** The same placeholders, with each number written as the reader's language does. */
export function localised(words: I18nParams): I18nParams {
  return Object.fromEntries(Object.entries(words).map(([name, word]) => [name, word.toLocaleString(game.i18n.lang)]));
}

export function formatNumber(value: number): string {
  return value.toLocaleString(game.i18n.lang);
}

/** Only what cannot happen is 0%, and only what must is 100%. */
export function formatChance(chance: number, decimals = 1): string {
  const step = 0.01 / 10 ** decimals;
  const edge = Math.min(chance, 1 - chance);
  const near = edge > 1e-12 && edge < step;
  const shown = near ? (chance < 0.5 ? step : 1 - step) : Math.abs(chance);
  const text = shown.toLocaleString(game.i18n.lang, { style: "percent", maximumFractionDigits: decimals });
  return near ? (chance < 0.5 ? "<" : ">") + text : text;
}

export function formatSpan(seconds: number): string {
  const { amount, unit } = spanOf(seconds);
  const style = { style: "unit", unit: unit.slice(0, -1), unitDisplay: "long" } as const;
  return amount.toLocaleString(game.i18n.lang, style);
}

export function formatSigned(value: number): string {
  return value < 0 ? `−${formatNumber(-value)}` : `+${formatNumber(value)}`;
}

/** Notifications are HTML, and their words include users' names. */
export function notify(level: "info" | "warn", key: string, words?: I18nParams, { permanent = false } = {}): void {
  ui.notifications[level](foundry.utils.escapeHTML(t(key, words)), { console: false, permanent });
}

/** Compares two names as the reader's language sorts them. */
export function byName(a: { name: string }, b: { name: string }): number {
  return a.name.localeCompare(b.name, game.i18n.lang);
}

/** The same list, with a number after each name that an earlier entry has too. */
export function toldApart<T extends { name: string }>(entries: readonly T[]): T[] {
  const counts = new Map<string, number>();
  return entries.map((entry) => {
    const count = (counts.get(entry.name) ?? 0) + 1;
    counts.set(entry.name, count);
    return count > 1 ? { ...entry, name: `${entry.name} (${count})` } : entry;
  });
}
