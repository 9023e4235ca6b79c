/** Holds the Italian to docs/glossary-it.md. */
import path from "node:path";
import { describe, expect, it } from "vitest";
import { filesIn, readData, ROOT } from "../../tools/build/files.ts";

/** Where a text is, and what it says. */
type Text = [place: string, text: string];

function textsOf(data: unknown, place: string): Text[] {
  if (typeof data === "string") return [[place, data]];
  if (typeof data !== "object" || data === null) return [];
  return Object.entries(data).flatMap(([name, inner]) => textsOf(inner, `${place}.${name}`));
}

/** A placeholder's name is English, and is never shown. */
function languageFile(file: string): Text[] {
  return textsOf(readData(ROOT, file), file).map(([place, text]) => [place, text.replaceAll(/\{\w+\}/g, "{}")]);
}

/** What stands under an `it`, or under a `name` that serves both languages, less the addresses of its links. */
function packTexts(folder: string): Text[] {
  return filesIn(path.join(ROOT, folder))
    .filter((file) => file.endsWith(".yaml"))
    .flatMap((file) => textsOf(readData(ROOT, `${folder}/${file}`), `${folder}/${file}`))
    .filter(([place]) => /\.(?:it(?:\.\d+)?|name)$/.test(place))
    .map(([place, text]) => [place, text.replaceAll(/\]\([^)]*\)/g, "]")]);
}

const SOURCES: Record<string, Text[]> = {
  "the system's interface": languageFile("lang/it.json"),
  "the add-on's interface": filesIn(path.join(ROOT, "src/extras"))
    .filter((file) => file.endsWith("lang/it.json"))
    .flatMap((file) => languageFile(`src/extras/${file}`)),
  "the system's compendiums": packTexts("packs"),
  "the add-on's compendiums": packTexts("src/extras/packs"),
};

/** What to write, what is banned in its place, and a text that the ban must catch. */
const BANS: [wanted: string, banned: RegExp, example: string][] = [
  ["tiro salvezza", /(?<!\btir[oi] )\bsalvezz[ae]\b/i, "Fai una salvezza su DES"],
  ["the straight apostrophe", /[’‘]/, "l’arbitro"],
  ["riparazione di fortuna", /rabberc/i, "Rabbercia"],
  // "Ritirata", "ritirarsi" and "si ritira" are a retreat.
  ["tira di nuovo", /(?<!\b(?:si|ti) )\britir(?:a|i|are|ato)\b/i, "Ritira tutto"],
  ["Pannello dell'equipaggio", /schermo (?:dell')?equipaggio/i, "Schermo equipaggio"],
  ["token", /\bpedin[ae]\b/i, "una pedina"],
  ["artefatto", /manufatt[oi]/i, "Manufatto"],
  ["il manuale", /\b(?:il|del|nel|dal|sul) libro\b/i, "quelli del libro"],
  ["spazio", /\bslot\b/i, "2 slot"],
  ["relitto", /\brottame\b/i, "un rottame"],
  ["Aumento del cervello", /potenziamento cerebrale|cervello aumentato/i, "Cervello aumentato"],
  // These are good words in a sentence, and poor as a whole label.
  ["a clearer label", /^(?:Radio|Oltre|Senza spazio|Uno per uno)$/, "Oltre"],
];

describe.each(Object.entries(SOURCES))("the Italian of %s", (_, texts) => {
  it("is found", () => {
    expect(texts.length).toBeGreaterThan(100);
  });

  it.each(BANS)("uses %s", (_, banned) => {
    expect(texts.filter(([, text]) => banned.test(text))).toEqual([]);
  });
});

describe("the bans", () => {
  it.each(BANS)("catch what stands in for %s", (_, banned, example) => {
    expect(example).toMatch(banned);
  });

  it("leave a ship's systems and its cargo a word of their own", () => {
    const texts = new Map(languageFile("lang/it.json"));
    const label = (key: string): string => texts.get(`lang/it.json.${key}`) ?? expect.unreachable(key);
    expect(label("PLERION.Ship.Systems")).not.toBe(label("PLERION.Sheet.Group.implant"));
    expect(label("TYPES.Item.cargo")).not.toBe(label("PLERION.Ship.Load"));
  });
});
