/** Reads the built system, as Foundry would find it. */
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { filesIn, ROOT } from "../../tools/build/files.ts";
import type { Data } from "../../tools/build/shape.ts";

export const SYSTEM: string = path.join(ROOT, "dist/plerion");

export interface Manifest extends Data {
  version: string;
  documentTypes: Record<string, Record<string, { htmlFields?: string[] }>>;
  packs: { name: string; path: string; type: string; system: string; ownership: Record<string, string> }[];
}

export interface Stored extends Data {
  _id: string;
  _key: string;
  name: string;
  type: string;
  img: string;
  sort: number;
  folder?: string | null;
  system: Data & {
    key: string;
    description: string;
    tags: string[];
    notes?: string;
    effect?: string;
    backlash?: string;
    grants?: Grant[];
  };
  items?: Stored[];
}

export interface Grant {
  kind: string;
  type: string;
  key: string;
  name: string;
  uuid: string | null;
  quantity: number;
}

interface Keyed extends Data {
  _id: string;
  name: string;
  img: string;
  description: string;
  flags: { plerion: Data & { key: string } };
}

export interface Result extends Keyed {
  type: string;
  range: [number, number];
  documentUuid?: string;
}

export interface Table extends Keyed {
  formula: string;
  folder: string;
  results: Result[];
}

export interface Page extends Data {
  _id: string;
  name: string;
  sort: number;
  text: { content: string };
  flags: { plerion: { key: string } };
}

export interface Journal extends Data {
  _id: string;
  flags: { plerion: { key: string } };
  pages: Page[];
}

export interface BuiltPack {
  /** Items or actors. */
  entries: Stored[];
  tables: Table[];
  journals: Journal[];
  folders: Stored[];
}

function readJson<T>(folder: string, file: string): T {
  return JSON.parse(readFileSync(path.join(folder, file), "utf8"));
}

/** Opening a LevelDB locks and rewrites it, so a copy is opened. */
async function readPack(folder: string): Promise<BuiltPack> {
  const scratch = mkdtempSync(path.join(tmpdir(), "plerion-pack-"));
  const [copy, out] = [path.join(scratch, "copy"), path.join(scratch, "out")];
  try {
    cpSync(path.join(SYSTEM, folder), copy, { recursive: true });
    await extractPack(copy, out);
    const all = filesIn(out).map((file) => readJson<Stored & Table & Journal>(out, file));
    const under = (key: RegExp): (Stored & Table & Journal)[] => all.filter(({ _key }) => key.test(_key));
    return {
      entries: under(/^!(items|actors)!/),
      tables: under(/^!tables!/),
      journals: under(/^!journal!/),
      folders: under(/^!folders!/),
    };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

export const manifest: Manifest = readJson(SYSTEM, "system.json");

export const packs = new Map<string, BuiltPack>();
for (const pack of manifest.packs) packs.set(pack.name, await readPack(pack.path));

export function packNamed(pack: string): BuiltPack {
  const found = packs.get(pack);
  if (!found) throw new Error(`There is no pack ${pack}`);
  return found;
}

export function entriesOf(pack: string): Stored[] {
  return packNamed(pack).entries;
}

export function table(pack: string, key: string): Table {
  const found = packNamed(pack).tables.find(({ flags }) => flags.plerion.key === key);
  if (!found) throw new Error(`There is no table ${key}`);
  return found;
}

/** Every table of a pack and every row, by an address that is the same in each language. */
export function tableDocumentsOf(pack: string): Map<string, Table | Result> {
  return new Map(
    packNamed(pack).tables.flatMap((each): [string, Table | Result][] => {
      const { key } = each.flags.plerion;
      const rows = each.results.map((row): [string, Result] => [
        `${key}/${row.range[0]}:${row.flags.plerion.key}`,
        row,
      ]);
      return [[key, each], ...rows];
    }),
  );
}

/** Every journal of a pack and every page, by an address that is the same in each language. */
export function journalDocumentsOf(pack: string): Map<string, Journal | Page> {
  return new Map(
    packNamed(pack).journals.flatMap((journal): [string, Journal | Page][] => {
      const { key } = journal.flags.plerion;
      return [
        [key, journal],
        ...journal.pages.map((page): [string, Page] => [`${key}/${page.flags.plerion.key}`, page]),
      ];
    }),
  );
}

/** The item or actor that a link leads to. */
export function linked(uuid: string | null | undefined): Stored {
  const [, , pack = "", , id] = (uuid ?? "").split(".");
  const found = entriesOf(pack).find(({ _id }) => _id === id);
  if (!found) throw new Error(`There is no ${uuid}`);
  return found;
}

export function byKey(documents: readonly Stored[] | undefined, key: string): Stored {
  const found = documents?.find(({ system }) => system.key === key);
  if (!found) throw new Error(`There is no ${key}`);
  return found;
}

export function entry(pack: string, key: string): Stored {
  return byKey(entriesOf(pack), key);
}

export function itemsOf({ items = [] }: Stored): Stored[] {
  return items.toSorted((a, b) => a.sort - b.sort);
}

/** Items that share a key, as a ship's guns do, are numbered in sheet order. */
function ownedBy(actor: Stored): [string, Stored][] {
  const items = itemsOf(actor);
  return items.map((item) => {
    const twins = items.filter(({ system }) => system.key === item.system.key);
    const number = twins.length > 1 ? `-${twins.indexOf(item) + 1}` : "";
    return [`${actor.system.key}/${item.system.key}${number}`, item];
  });
}

/** Every entry of a pack and every item inside one, by an address that is the same in each language. */
export function documentsOf(pack: string): Map<string, Stored> {
  return new Map(entriesOf(pack).flatMap((each): [string, Stored][] => [[each.system.key, each], ...ownedBy(each)]));
}
