export type Words = Record<string, string | number>;

export function keyOf(key: string): string {
  return `PLERION_EXTRAS.${key}`;
}

/** The text under `PLERION_EXTRAS.<key>`, with its `{placeholders}` filled. It is plain text, not HTML. */
export function t(key: string, words: Words = {}): string {
  const written = (word: string | number): string => word.toLocaleString(game.i18n.lang);
  return game.i18n.format(
    keyOf(key),
    Object.fromEntries(Object.entries(words).map(([name, word]) => [name, written(word)])),
  );
}
