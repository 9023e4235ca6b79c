import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { parse } from "yaml";
import type { Edit } from "../../src/rules/galaxy/edit-schema.ts";
import { applyEdit } from "../../src/rules/galaxy/edits.ts";
import type { Subsector } from "../../src/rules/galaxy/model.ts";
import { rollSubsector } from "../../src/rules/galaxy/subsector.ts";
import type { Table, Tables } from "../../src/rules/tables/table.ts";

const FILES = [
  "star-system",
  "stations",
  "celestial-names",
  "missions",
  "sparks",
  "names",
  "rules",
  "events",
  "traits",
];
const entriesIn = (file: string) => parse(readFileSync(file, "utf8")).entries ?? [];
const frontier = readdirSync("packs/frontier").flatMap((file) => entriesIn(`packs/frontier/${file}`));
const entries = [...FILES.flatMap((file) => entriesIn(`packs/tables/${file}.yaml`)), ...frontier];

export const FRONTIER_KEYS: string[] = frontier.map(({ key }) => key);

const keyOf = (text: string) =>
  text
    .toLowerCase()
    .replace(/[',]/g, "")
    .match(/[a-z0-9]+/g)
    ?.join("-");

/** The packs' tables, read from their sources so that no build is needed. */
function tablesIn(language: "en" | "it"): Tables {
  const all = new Map<string, Table>();
  for (const { key, formula, rows } of entries) {
    const read = rows.map((given, index) => {
      const row = typeof given === "string" ? { name: given } : given;
      const [low = 0, high = low] = String(row.roll ?? index + 1)
        .split("-")
        .map(Number);
      const [[text, ...about], [english]] = [language, "en"].map((each) => [row.name ?? row[each]].flat().map(String));
      const links = row.item ? [`Compendium.${row.item}.Item.x`] : [];
      return { ...row, key: row.key ?? keyOf(english), range: [low, high], text, about, links };
    });
    all.set(key, { key, name: key, formula: formula ?? `1d${rows.length}`, rows: read });
  }
  return (key) => all.get(key)!;
}

export const [english, italian] = [tablesIn("en"), tablesIn("it")];

export const roll = (seed: string | number, count?: number) => rollSubsector({ seed, count }, english);

export const forSeeds = (numRuns: number, check: (seed: string) => void) =>
  fc.assert(fc.property(fc.string(), check), { seed: 2022, numRuns });

export function after(subsector: Subsector, ...edits: Edit[]): Subsector {
  return edits.reduce((current, edit) => {
    const next = applyEdit(current, edit, "edit", english);
    if (typeof next === "string") throw new Error(next);
    return next;
  }, subsector);
}
