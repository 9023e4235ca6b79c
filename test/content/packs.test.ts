import { existsSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import {
  documentsOf,
  journalDocumentsOf,
  manifest,
  packNamed,
  packs,
  type Stored,
  SYSTEM,
  tableDocumentsOf,
} from "./built.ts";

// The tables and the rules are compared in their own tests.
const ENGLISH = [...packs.keys()].filter((name) => !name.endsWith("-it") && !["tables", "rules"].includes(name));

function withoutWords({ _id, type, img, folder, sort, flags, system }: Stored): object {
  const grants = system.grants?.map((grant) => ({ ...grant, name: "", uuid: grant.uuid?.replace("-it.", ".") }));
  return {
    _id,
    type,
    img,
    folder,
    sort,
    // A ship's crew are links, which stay within their language.
    flags: JSON.stringify(flags)?.replaceAll("-it.", "."),
    system: { ...system, description: "", notes: "", effect: "", backlash: "", grants },
  };
}

describe.each([...packs])("%s", (name, { entries, tables, journals, folders }) => {
  const tableDocuments = [...tableDocumentsOf(name).values()];
  const documents = [...documentsOf(name).values()];

  it("stamps every record, embedded ones too, with the oldest supported Foundry", () => {
    for (const { _id, _stats } of [...documents, ...tableDocuments, ...journalDocumentsOf(name).values(), ...folders]) {
      expect(_id).toMatch(/^[A-Za-z0-9]{16}$/);
      expect(_stats).toMatchObject({ coreVersion: "13.347", systemId: "plerion", systemVersion: manifest.version });
    }
  });

  it("gives every item and actor a format version and a description", () => {
    for (const { system } of documents) {
      expect(system.formatVersion).toBeGreaterThanOrEqual(1);
      expect(system.description).toMatch(/^<p>.+<\/p>$/);
    }
  });

  it("gives every document an image that ships", () => {
    for (const { img } of [...documents, ...tableDocuments]) {
      expect(existsSync(path.join(SYSTEM, img.replace("systems/plerion/", ""))), img).toBe(true);
    }
  });

  it("links only to entries in its own language", () => {
    const links = JSON.stringify([entries, tables, journals]).matchAll(/Compendium\.plerion\.([\w-]+)\.(\w+)\.(\w+)/g);
    for (const [, pack = "", type, id] of links) {
      const target = packNamed(pack);
      expect(manifest.packs.find((each) => each.name === pack)?.type).toBe(type);
      expect(pack.endsWith("-it")).toBe(name.endsWith("-it"));
      expect([...target.entries, ...target.tables, ...target.journals].map(({ _id }) => _id)).toContain(id);
    }
  });

  it("has no empty folder and, if it has folders, no loose entry", () => {
    const expected = folders.length > 0 ? folders.map(({ _id }) => _id) : [null];
    expect(new Set([...entries, ...tables, ...journals].map(({ folder }) => folder))).toEqual(new Set(expected));
  });
});

describe.each(ENGLISH)("%s in Italian", (name) => {
  const [english, italian] = [documentsOf(name), documentsOf(`${name}-it`)];

  it("differs only in its words", () => {
    const plain = (documents: Map<string, Stored>): object =>
      new Map([...documents].map(([key, each]) => [key, withoutWords(each)]));
    expect(plain(italian)).toEqual(plain(english));
  });

  it("translates every text, and labels the same house rules", () => {
    for (const [key, { system }] of english) {
      for (const field of ["description", "notes", "effect", "backlash"] as const) {
        const [text = "", translation = ""] = [system[field], italian.get(key)?.system[field]];
        if (text) expect(translation, key).not.toBe(text);
        expect(translation.includes("Regola della casa:"), key).toBe(text.includes("House rule:"));
      }
    }
  });
});
