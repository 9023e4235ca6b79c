import { BuildError } from "./problems.ts";
import { asData, asText } from "./shape.ts";

export const LANGUAGES = ["en", "it"] as const;
export type Language = (typeof LANGUAGES)[number];
export type Bilingual = Record<Language, string>;

export function asBilingual(value: unknown, what: string): Bilingual {
  const texts = typeof value === "string" ? { en: value } : asData(value ?? {}, what, LANGUAGES);
  const missing = LANGUAGES.find((language) => !texts[language]);
  if (missing) throw new BuildError(`missing translation: ${what} has no "${missing}"`);
  return { en: asText(texts.en, `${what}.en`), it: asText(texts.it, `${what}.it`) };
}

/** English packs have the plain name. */
export function packName(pack: string, language: Language): string {
  return language === "en" ? pack : `${pack}-${language}`;
}
