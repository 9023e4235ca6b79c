import { existsSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { documentsOf, entriesOf, manifest, packs, type Stored, SYSTEM } from "./built.ts";

const ENGLISH = [...packs.keys()].filter((name) => !name.endsWith("-it"));

function withoutWords({ _id, type, img, folder, sort, system }: Stored): object {
  return { _id, type, img, folder, sort, system: { ...system, description: "", notes: "", effect: "" } };
}

describe.each([...packs])("%s", (name, { entries, folders }) => {
  const documents = [...documentsOf(name).values()];

  it("stamps every record, embedded ones too, with the oldest supported Foundry", () => {
    for (const { _id, _stats } of [...documents, ...folders]) {
      expect(_id).toMatch(/^[A-Za-z0-9]{16}$/);
      expect(_stats).toMatchObject({ coreVersion: "13.347", systemId: "plerion", systemVersion: manifest.version });
    }
  });

  it("gives every document a format version, a description and an image that ships", () => {
    for (const { img, system } of documents) {
      expect(system.formatVersion).toBeGreaterThanOrEqual(1);
      expect(system.description).toMatch(/^<p>.+<\/p>$/);
      expect(existsSync(path.join(SYSTEM, img.replace("systems/plerion/", ""))), img).toBe(true);
    }
  });

  it("links only to entries in its own language", () => {
    for (const [, pack = "", id] of JSON.stringify(entries).matchAll(/Compendium\.plerion\.([\w-]+)\.\w+\.(\w+)/g)) {
      expect(pack.endsWith("-it")).toBe(name.endsWith("-it"));
      expect(entriesOf(pack).map(({ _id }) => _id)).toContain(id);
    }
  });

  it("has no empty folder and, if it has folders, no loose entry", () => {
    const expected = folders.length > 0 ? folders.map(({ _id }) => _id) : [null];
    expect(new Set(entries.map(({ folder }) => folder))).toEqual(new Set(expected));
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
      for (const field of ["description", "notes", "effect"] as const) {
        const [text = "", translation = ""] = [system[field], italian.get(key)?.system[field]];
        if (text) expect(translation, key).not.toBe(text);
        expect(translation.includes("Regola della casa:"), key).toBe(text.includes("House:"));
      }
    }
  });
});
