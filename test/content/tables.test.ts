import { describe, expect, it } from "vitest";
import { TABLES } from "./book-tables.ts";
import { TALENTS } from "./book.ts";
import { entry, linked, packNamed, type Result, table, tableDocumentsOf } from "./built.ts";

const upTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);

const TOTALS: Record<string, number[]> = {
  "1d6": upTo(6),
  "1d12": upTo(12),
  "1d20": upTo(20),
  "2d6": upTo(12).slice(1),
  "1d6*10+1d6": upTo(6).flatMap((tens) => upTo(6).map((units) => tens * 10 + units)),
};

/** Table, roll, English, Italian, flags. */
const SPOT_ROWS: [string, number, string, string, object][] = [
  ["species", 5, "Transhuman", "Transumano", { key: "transhuman" }],
  ["species", 19, "Human", "Umano", { key: "human" }],
  ["species", 20, "Human", "Umano", { key: "human" }],
  ["alien-surnames", 5, "Gr'Anan", "Gr'Anan", { key: "granan" }],
  ["starting-armor", 5, "None", "Nessuna", { key: "none" }],
  ["starting-gear", 15, "500 Credits", "500 crediti", { key: "500-credits", credits: 500 }],
  ["starting-gear", 20, "1k Credits", "1k crediti", { key: "1k-credits", credits: 1000 }],
  ["starting-vehicle", 14, "Marauder", "Fuoristrada", { key: "marauder", vehicle: "marauder" }],
  ["starting-starship", 6, "Freighter", "Cargo", { key: "freighter", starship: "freighter" }],
  ["scars", 4, "Broken Limb", "Arto spezzato", { key: "broken-limb", next: "broken-limb-location" }],
  ["reactions", 8, "Curious", "Curioso", { key: "curious" }],
  ["number-of-stars", 4, "Binary", "Binaria", { key: "binary", count: "2" }],
  ["star-spectral-type", 18, "Yellow", "Giallo", { key: "yellow", class: "F/G" }],
  ["economy", 13, "Finance", "Finanza", { key: "finance", supplier: "central" }],
  ["gdp-level", 20, "Rich", "Ricco", { key: "rich", gdp: "rich" }],
  ["population", 5, "1,000+", "1.000+", { key: "1000", min: 1000 }],
  ["spark-1-one", 7, "massive", "massiccio", { key: "massive" }],
  ["celestial-names-1", 11, "Altan", "Altan", { key: "altan" }],
];

/** The book has a sentence for each of these rows. Ours are reworded, so each is held to its facts: table, roll, English, Italian. */
const WHOLE_ROWS: [string, number, RegExp, RegExp][] = [
  ["mission-who", 6, /harm.*blackmail/, /male.*ricatt/],
  ["mission-what", 5, /escort.*courier/, /scorta.*corrier/],
  ["mission-why", 1, /asking.*help/, /chiede.*aiuto/],
  ["mission-why", 2, /reward/, /ricompensa/],
  ["mission-why", 3, /foretold/, /profezia/],
  ["mission-why", 4, /live with themselves/, /pace/],
  ["mission-why", 5, /rich.*famous/, /ricco.*famoso/],
  ["mission-why", 6, /own.*someone else/, /equipaggio o di altri/],
  ["mission-how", 1, /visitor.*lull/, /pausa.*visitatore/],
  ["mission-how", 2, /past.*ask/, /passato.*chiedere/],
  ["mission-how", 3, /local gossip/, /chiacchiere del posto/],
  ["mission-how", 4, /custody.*freedom/, /arresti.*libertà/],
  ["mission-how", 5, /stumbles/, /per caso/],
  ["mission-how", 6, /object.*way/, /oggetto.*strada/],
  ["mission-obstacle", 1, /Someone.*fail/, /Qualcuno.*fallire/],
  ["mission-obstacle", 2, /lied.*really/, /mentito.*vera/],
  ["mission-obstacle", 3, /target.*prepared/, /obiettivo.*preparato/],
  ["mission-obstacle", 4, /hiding who/, /nasconde chi/],
  ["mission-obstacle", 5, /late.*soon/, /ritardo.*anticipo/],
  ["mission-obstacle", 6, /target is not there/, /obiettivo non c'è/],
  ["vehicle-effects", 1, /secondary module.*repaired/, /modulo secondario.*riparazione/],
  ["vehicle-effects", 2, /weapon.*repaired/, /arma.*riparazione/],
  ["vehicle-effects", 3, /Fire.*d6 damage a round/, /Incendio.*d6 danni a round/],
  ["vehicle-effects", 4, /no manoeuvring.*fall/, /niente manovre.*precipitare/],
  ["vehicle-effects", 5, /sealed.*vacuum/, /aperta.*vuoto/],
  ["vehicle-effects", 6, /DEX save.*d6/, /salvezza su DES.*d6/],
];

describe.each([
  ["tables", "", 1, "House rule:"],
  ["tables-it", "-it", 2, "Regola della casa:"],
] as const)("%s", (pack, suffix, nameColumn, house) => {
  const { tables, folders } = packNamed(pack);
  const results = tables.flatMap((each) => each.results);
  const rowsAt = (key: string, roll: number): Result[] =>
    table(pack, key).results.filter(({ range }) => range[0] <= roll && roll <= range[1]);
  const itemUuid = (itemPack: string, key: string): string =>
    `Compendium.plerion.${itemPack}${suffix}.Item.${entry(itemPack, key)._id}`;

  it("has the book's 84 tables and 1200 rows, each with an id of its own", () => {
    expect([TABLES.length, tables.length, results.length]).toEqual([84, 84, 1200]);
    expect(new Set(results.map(({ _id }) => _id)).size).toBe(1200);
  });

  it("has their names, formulas and ranges, with one row for every roll", () => {
    for (const row of TABLES) {
      const [key, , , , formula = "", count, , tops] = row;
      const totals = TOTALS[formula] ?? [];
      const built = table(pack, key);
      expect(built).toMatchObject({ name: row[nameColumn], formula, replacement: true });
      expect(built.results, key).toHaveLength(Number(count));
      const highs = built.results.map(({ range }) => range[1]);
      expect(highs, key).toEqual(tops ? tops.split(" ").map(Number) : totals);
      for (const total of totals) expect(rowsAt(key, total), `${key} ${total}`).toHaveLength(1);
    }
  });

  it("has a folder for each of the ten groups", () => {
    const pairs = new Set(TABLES.map(([key, , , group]) => `${group} ${table(pack, key).folder}`));
    expect([folders.length, pairs.size]).toEqual([10, 10]);
  });

  it.each(SPOT_ROWS)("reads %s at %i", (key, roll, en, italian, flags) => {
    const [row] = rowsAt(key, roll);
    const type = "vehicle" in flags || "starship" in flags ? "document" : "text";
    expect(row).toMatchObject({ type, name: suffix ? italian : en, weight: 1, drawn: false });
    expect(row?.flags.plerion).toEqual(flags);
  });

  it.each(WHOLE_ROWS)("has a whole prompt in %s at %i", (key, roll, en, italian) => {
    const name = rowsAt(key, roll)[0]?.name ?? "";
    expect(name).toMatch(suffix ? italian : en);
    expect(name.split(" ").length).toBeGreaterThan(4);
  });

  it("gives the dice of the two Effects that hurt the crew", () => {
    expect([3, 6].map((roll) => rowsAt("vehicle-effects", roll)[0]?.flags.plerion)).toEqual([
      { key: "fire-on-board", damage: "d6", per: "round" },
      { key: "controls-explode", damage: "d6", save: "dex" },
    ]);
  });

  it("gives an item or a vehicle for every row that names one", () => {
    // 4 suits, 20 devices, 16 other belongings, 20 talents, 20 vehicles and 5 starships.
    expect(results.filter(({ type }) => type === "document")).toHaveLength(85);
    for (const { type, documentUuid, img } of results) {
      // A row shows an actor's picture as a tile, and not as a token.
      const shown = type === "document" ? linked(documentUuid).img.replace("/tokens/", "/icons/") : documentUuid;
      // A starship's portrait has no tile, so its row shows the entry's icon.
      if (shown?.includes("/portraits/")) expect(img).toContain("/icons/");
      else expect(shown).toBe(type === "document" ? img : undefined);
    }
    for (const [key, roll, item] of [
      ["starting-armor", 20, "power-armor"],
      ["starting-tech", 2, "chemical-light-stick"],
      ["starting-gear", 1, "clothing"],
      ["starting-gear", 3, "backpack"],
      ["starting-gear", 4, "pouch"],
    ] as const) {
      expect(rowsAt(key, roll)[0]?.documentUuid).toBe(itemUuid("equipment", item));
    }
    expect(table(pack, "psionic-talents").results.map(({ documentUuid }) => documentUuid)).toEqual(
      TALENTS.map(([key]) => itemUuid("talents", key)),
    );
  });

  it.each(["vehicle", "starship"])("links each starting %s to the shipyard, and keeps its key", (type) => {
    for (const { name, flags, documentUuid } of table(pack, `starting-${type}`).results) {
      expect(linked(documentUuid)).toMatchObject({ name, type, system: { key: flags.plerion[type] } });
    }
  });

  it("labels its suggested items as the house's", () => {
    const [row] = rowsAt("starting-weapon", 1);
    const suggested = ["boarding-blade", "bow"].map((key) => itemUuid("equipment", key));
    expect(row).toMatchObject({ type: "text", flags: { plerion: { suggested } } });
    for (const text of [house, ...suggested]) expect(row?.description).toContain(text);
    expect(results.filter(({ flags }) => flags.plerion.suggested)).toHaveLength(6);
  });

  it("links to the next table, and describes no row that leads nowhere", () => {
    expect(results.filter(({ flags }) => flags.plerion.next)).toHaveLength(16);
    for (const { description, flags } of results) {
      const { next, suggested } = flags.plerion;
      if (typeof next === "string") expect(description).toContain(`${pack}.RollTable.${table(pack, next)._id}]`);
      else if (!suggested) expect(description).toBe("");
    }
  });

  it("replaces the garbled spark, and says so", () => {
    expect(rowsAt("spark-1-one", 6)[0]?.flags.plerion.key).toBe("drifting");
    expect(table(pack, "spark-1-one").description).toContain(house);
  });
});

const REWORDED = /^(mission-(who|why|how|obstacle|interference)|vehicle-effects)$/;

describe("the tables", () => {
  it("end on the book's last rows", () => {
    for (const [key, , , , , , last = ""] of TABLES) {
      const row = table("tables", key).results.at(-1);
      // A reworded row keeps the key of its short label.
      if (REWORDED.test(key)) expect(row?.flags.plerion.key).toBe(last.toLowerCase().replaceAll(" ", "-"));
      else expect(row?.name).toBe(last);
    }
  });

  it("share a row key only between rows of the same text", () => {
    for (const { name, results } of packNamed("tables").tables) {
      const keys = new Set(results.map(({ flags }) => flags.plerion.key));
      expect(keys.size, name).toBe(new Set(results.map((row) => row.name)).size);
    }
  });

  it("differ in Italian only in their words", () => {
    const plain = (pack: string): object =>
      new Map(
        [...tableDocumentsOf(pack)].map(([address, each]) => [
          address,
          JSON.stringify({ ...each, name: "", description: "", results: [] }).replaceAll(
            /-it(?=\.(Item|Actor)\.)/g,
            "",
          ),
        ]),
      );
    expect(plain("tables-it")).toEqual(plain("tables"));
    for (const [key] of TABLES) {
      expect(table("tables-it", key).description.slice(0, 12), key).not.toBe(
        table("tables", key).description.slice(0, 12),
      );
    }
  });
});
