/** Who a character is, in sentences that are made of whole phrases in the reader's language. */
import { t } from "../../common/language.ts";
import type { CharacterData } from "../../data/actors/character.ts";
import { packTables } from "../../platform/content.ts";
import { keyOfTable, rowOf } from "../../platform/tables.ts";
import { TRAIT_TABLES } from "../../rules/characters/creation.ts";

type Trait = keyof CharacterData["traits"];

/** By a table's key and a row's words, the row's key. Packs are locked, so it is filled once. */
const rowKeys = new Map<string, string>();

/** Traits are stored as text, in the language that they were rolled in, so both of the book's are searched. */
async function traitKeys({ traits }: CharacterData): Promise<(trait: Trait) => string | undefined> {
  const needed = rowKeys.size === 0 && Object.values(traits).some(Boolean);
  for (const table of needed
    ? (await Promise.all(["en", "it"].map((language) => packTables(["tables"], language)))).flat()
    : [])
    if (Object.values<string>(TRAIT_TABLES).includes(keyOfTable(table)))
      for (const { key, text } of table.results.map(rowOf))
        rowKeys.set(`${keyOfTable(table)} ${text.toLowerCase()}`, key);
  return (trait) => rowKeys.get(`${TRAIT_TABLES[trait]} ${traits[trait].trim().toLowerCase()}`);
}

function sentence(phrases: readonly string[]): string[] {
  const text = phrases.filter(Boolean).join(", ");
  return text ? [`${text.charAt(0).toLocaleUpperCase(game.i18n.lang)}${text.slice(1)}.`] : [];
}

export async function personView(character: CharacterData) {
  const [{ traits, age }, keyOf] = [character, await traitKeys(character)];
  const bookText = (trait: Trait): string =>
    game.i18n.has(`PLERION.Trait.${trait}.${keyOf(trait)}`) ? t(`Trait.${trait}.${keyOf(trait)}`) : "";
  const label = (trait: Trait): string => t(`FIELDS.traits.${trait}.label`);
  const own = (trait: Trait): string[] =>
    traits[trait].trim() ? sentence([`${label(trait)}: ${traits[trait].trim()}`]) : [];
  // The second phrase of a pair begins with "but" or "and", and so needs the first. What a user typed stands alone.
  const pair = (first: Trait, second: Trait): string[] =>
    bookText(first)
      ? [...sentence([bookText(first), bookText(second)]), ...(bookText(second) ? [] : own(second))]
      : [...own(first), ...own(second)];
  const origins = ["background", "homeworld"] as const;
  const species = bookText("species") || traits.species.trim();
  return {
    story: [
      ...sentence([species, age === null ? "" : t("Trait.Age", { age }), ...origins.map(bookText)]),
      ...origins.filter((trait) => !bookText(trait)).flatMap(own),
      ...pair("virtue", "vice"),
      ...pair("clothing", "misfortune"),
    ].join(" "),
    meanings: (["speciesAbility", "talent"] as const)
      .filter((trait) => traits[trait].trim())
      .map((trait) => ({ name: traits[trait], text: bookText(trait) || label(trait) })),
    threads: [
      ...(["tie", "hook", "earned"] as const).map((field) => ({
        name: t(`FIELDS.${field}.label`),
        text: character[field],
      })),
      { name: t("Port.Activity.train"), text: character.training.subject && t("Port.Training", character.training) },
    ].filter(({ text }) => text),
  };
}
