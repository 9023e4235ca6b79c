/** Makes a TableResult from one row of a table. */
import { htmlOf } from "./prose.ts";
import { asBilingual, type Bilingual, type Language, LANGUAGES } from "../languages.ts";
import { BuildError } from "../problems.ts";
import { asData, asKey, asList, asText, asWhole, type Data } from "../shape.ts";
import type { Context } from "./context.ts";
import type { Entry } from "./sources.ts";
import { asRange, type Range } from "./totals.ts";

export interface Result extends Data {
  range: Range;
}

/** What a row can tell the code that rolls it. Each is checked, and kept in the row's flags. */
const FACTS: Record<string, (value: unknown, what: string) => unknown> = {
  next: asKey,
  credits: asWhole,
  vehicle: asKey,
  starship: asKey,
  damage: asText,
  per: asKey,
  save: asKey,
  count: asText,
  class: asText,
  supplier: asKey,
  gdp: asKey,
  min: asWhole,
  fits: asText,
  theme: asKey,
  meets: asText,
  does: asText,
};

const FIELDS = ["roll", "key", "name", ...LANGUAGES, "item", "suggested", ...Object.keys(FACTS)];

const NEXT: Bilingual = { en: "Then roll on", it: "Poi tira su" };
const SUGGESTED: Bilingual = { en: "House rule: suggested items are", it: "Regola della casa: si suggerisce" };

/** `name` stands for both languages, as a proper name needs no translation. */
function textOf({ name, en, it }: Data): Bilingual {
  if (name === undefined) return asBilingual({ en, it }, "the row");
  if (en !== undefined || it !== undefined) throw new BuildError("a row has either name, or en and it");
  return asBilingual({ en: name, it: name }, "name");
}

/** A row's text may be a list: its name, and then the paragraphs of its description. */
function splitText(row: Data, language: Language): { named: Data; paragraphs: string[] } {
  const [en, it] = [row.en, row.it].map((text): unknown[] => (Array.isArray(text) ? text : [text]));
  if (en?.length !== it?.length) throw new BuildError("en and it have different numbers of paragraphs");
  const paragraphs = ((language === "en" ? en : it) ?? []).slice(1).map((each) => asText(each, "a paragraph"));
  return { named: { ...row, en: en?.[0], it: it?.[0] }, paragraphs };
}

function keyFrom(english: string): string {
  const words = english.toLowerCase().replace(/'|(?<=\d),(?=\d)/g, "");
  return (words.match(/[a-z0-9]+/g) ?? []).join("-");
}

function linksTo(entries: readonly Entry[], lead: Bilingual, context: Context): string {
  if (entries.length === 0) return "";
  const links = entries.map(({ address, fields }) => {
    return `@UUID[${context.uuid(address)}]{${context.text(fields.name, `the name of ${address}`)}}`;
  });
  return `<p>${lead[context.language]} ${links.join(", ")}.</p>`;
}

/** The one document that a row gives, if any. */
function givenBy(row: Data, context: Context): Entry | null {
  const [field, other] = ["item", "vehicle", "starship"].filter((name) => name in row);
  if (other) throw new BuildError(`a row gives one thing, but this has both ${field} and ${other}`);
  if (!field) return null;
  return field === "item" ? context.item(asText(row.item, "item")) : context.actor(field, asKey(row[field], field));
}

/** Less its id. `pack` is where `next` is looked for. */
export function resultOf(source: unknown, context: Context, pack: string): Result {
  const row = asData(source, "the row", FIELDS);
  const { named, paragraphs } = splitText(row, context.language);
  const text = textOf(named);
  const about = paragraphs.map((each) => htmlOf(each, (address) => context.uuid(address))).join("");
  const facts = Object.entries(FACTS).flatMap(([name, read]) => (name in row ? [[name, read(row[name], name)]] : []));
  const next = row.next === undefined ? [] : [context.entry(`${pack}/${asKey(row.next, "next")}`)];
  const suggested = asList(row.suggested ?? [], "suggested").map((each) => context.item(asText(each, "suggested")));
  const given = givenBy(row, context);
  return {
    type: given ? "document" : "text",
    name: text[context.language],
    description: about + linksTo(suggested, SUGGESTED, context) + linksTo(next, NEXT, context),
    ...(given && { documentUuid: context.uuid(given.address), img: context.image("icons", given.fields.icon) }),
    range: asRange(row.roll),
    weight: 1,
    drawn: false,
    flags: {
      [context.owner.id]: {
        key: asKey(row.key ?? keyFrom(text.en), "key"),
        ...Object.fromEntries(facts),
        ...(suggested.length > 0 && { suggested: suggested.map(({ address }) => context.uuid(address)) }),
      },
    },
  };
}
