import { readFileSync } from "node:fs";
import fc from "fast-check";
import { parse } from "yaml";
import type { Edit } from "../../src/rules/galaxy/edit-schema.ts";
import { applyEdit } from "../../src/rules/galaxy/edits.ts";
import type { Subsector } from "../../src/rules/galaxy/model.ts";
import { rollSubsector } from "../../src/rules/galaxy/subsector.ts";
import type { Table, Tables } from "../../src/rules/tables/table.ts";

const FILES = ["star-system", "stations", "celestial-names", "missions", "sparks", "names", "rules", "events"];
const entries = FILES.flatMap((file) => parse(readFileSync(`packs/tables/${file}.yaml`, "utf8")).entries);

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
    const read = rows.map((row: Record<string, string>) => {
      const [low = 0, high = low] = String(row.roll).split("-").map(Number);
      const text = String(row.name ?? row[language]);
      return { ...row, key: row.key ?? keyOf(String(row.name ?? row.en)), range: [low, high], text, links: [] };
    });
    all.set(key, { key, name: key, formula, rows: read });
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
