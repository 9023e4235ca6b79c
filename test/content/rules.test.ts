import { describe, expect, it } from "vitest";
import { RULES_PAGES } from "../../src/apps/reference/pages.ts";
import { MODULES, STARSHIPS, TRADE_GOODS, UNLISTED_MODULES } from "./book-ships.ts";
import { ARTIFACTS } from "./book.ts";
import { entry, manifest, packNamed, type Page, table } from "./built.ts";

function pagesOf(pack: string): Page[] {
  return packNamed(pack).journals.flatMap(({ pages }) => pages);
}

function htmlOf(pack: string, key: string): string {
  const page = pagesOf(pack).find(({ flags }) => flags.plerion.key === key);
  if (!page) throw new Error(`There is no page ${key}`);
  return page.text.content;
}

function found(html: string, pattern: RegExp): string[] {
  return [...html.matchAll(pattern)].map(([, part = ""]) => part);
}

/** The cells of each row of a page's tables, with links reduced to their labels. */
function rowsOf(html: string): string[][] {
  const plain = html.replace(/@UUID\[[^\]]+\]\{([^}]+)\}/g, "$1");
  return found(plain, /<tr>(.*?)<\/tr>/g).map((row) => found(row, /<t[dh]>(.*?)<\/t[dh]>/g));
}

const KEYS = pagesOf("rules").map(({ flags }) => flags.plerion.key);

describe.each([
  ["rules", ""],
  ["rules-it", "-it"],
])("%s", (pack, suffix) => {
  const pages = pagesOf(pack);
  const everything = pages.map(({ text }) => text.content).join("");

  it("has one page for each key, and one for each kind of sheet", () => {
    expect(new Set(pages.map(({ flags }) => flags.plerion.key)).size).toBe(pages.length);
    const types = ["Actor", "Item"].flatMap((name) => Object.keys(manifest.documentTypes[name] ?? {}));
    const addresses = packNamed(pack).journals.flatMap((journal) =>
      journal.pages.map((page) => `${journal.flags.plerion.key}/${page.flags.plerion.key}`),
    );
    for (const type of [...types, ...Object.keys(RULES_PAGES)]) expect(addresses, type).toContain(RULES_PAGES[type]);
  });

  it("links only to pages that exist, and to every other one from its contents", () => {
    const addresses = packNamed(pack).journals.flatMap(({ _id, pages: own }) =>
      own.map((page) => `${_id}.JournalEntryPage.${page._id}`),
    );
    const linksIn = (html: string): string[] => found(html, /\.JournalEntry\.([\w.]+)\]/g);
    expect(addresses).toEqual(expect.arrayContaining(linksIn(everything)));
    expect(new Set(linksIn(htmlOf(pack, "contents"))).size).toBe(pages.length - 1);
  });

  it("links to nothing that players may not open", () => {
    const open = manifest.packs.filter(({ ownership }) => ownership.PLAYER === "OBSERVER").map(({ name }) => name);
    expect(open).toEqual(expect.arrayContaining(found(everything, /Compendium\.plerion\.([\w-]+)/g)));
  });

  it("links every module, starship and artifact of the book", () => {
    const linked = (page: string, from: string, key = ""): void =>
      expect(htmlOf(pack, page), key).toContain(entry(from + suffix, key)._id);
    for (const [key] of [...MODULES, ...UNLISTED_MODULES]) linked("modules", "modules", key);
    for (const { key } of STARSHIPS) linked("shipbuilding", "shipyard", key);
    for (const [key] of ARTIFACTS) linked("artifacts", "equipment", key);
  });

  it.each([
    ["combat", /15 m.*12 m/],
    ["under-fire", /(ENG and SYS|MOT e SIS)/],
    ["under-fire", /save (dex|des).*damage d12/],
    ["crew-actions", /(Italian edition.*English edition|edizione italiana.*edizione inglese)/],
    ["crew-actions", /d8, d10 (or|o) d12/],
    ["cybernetics", /(Mindshield stops|Scudo mentale ferma)/],
    ["conditions", /1d6 (hours|ore)/],
    ["conditions", /10 minut/],
    ["time", /(include food|comprendono il cibo)/],
  ])("labels as the house's, on the page %s, %s", (page, ruling) => {
    const notes = found(htmlOf(pack, page), /(?:House rule|Regola della casa):(.*?)<\/p>/g);
    expect(notes).toContainEqual(expect.stringMatching(ruling));
  });

  it("gives the book's price for each trade good, and each scar its row", () => {
    const goods = rowsOf(htmlOf(pack, "trade")).map(([name, price]) => [name, price?.replace(/\D/g, "")]);
    for (const [, english, italian, price] of TRADE_GOODS) {
      expect(goods).toContainEqual([suffix ? italian : english, price]);
    }
    const scars = table(`tables${suffix}`, "scars").results.toSorted((a, b) => a.range[0] - b.range[0]);
    const [, ...rows] = rowsOf(htmlOf(pack, "scars"));
    expect(rows.map((row) => row.slice(0, 2))).toEqual(scars.map(({ range, name }) => [String(range[0]), name]));
  });
});

describe.each(KEYS)("the page %s", (key) => {
  it("has the same layout, house notes, links and numbers in Italian, and other words", () => {
    const skeleton = (html: string): object => ({
      tags: found(html, /<(\w+)>/g),
      links: found(html.replaceAll("-it.", "."), /@UUID\[([^\]]+)\]/g).sort(),
      rolls: found(html, /\[\[\/(\w+)/g),
      numbers: found(
        html.replace(/@UUID\[[^\]]+\]|<\w+>|<\/\w+>/g, " ").replace(/(?<=\d)[.,](?=\d)/g, ""),
        /(\d+)/g,
      ).sort(),
    });
    const [english, italian] = [htmlOf("rules", key), htmlOf("rules-it", key)];
    expect(skeleton(italian)).toEqual(skeleton(english));
    expect(italian).not.toMatch(/House rule:|\b(STR|DEX|WIL|HP)\b/);
  });
});
