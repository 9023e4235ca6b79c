import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readData, ROOT } from "../../tools/build/files.ts";
import { importData, loadModels, type ModelSet } from "../../tools/build/packs/models.ts";
import type { DataField } from "../../tools/practice/common/field.ts";
import { ArrayField, SchemaField, TypedObjectField } from "../../tools/practice/common/nested-fields.ts";
import { HTMLField } from "../../tools/practice/common/scalar-fields.ts";
import { isNewerVersion } from "../../tools/practice/common/utils.ts";
import { manifest } from "./built.ts";

const ENGLISH = [
  "equipment",
  "cybernetics",
  "talents",
  "archetypes",
  "retainers",
  "shipyard",
  "modules",
  "bestiary",
  "denizens",
  "tables",
  "frontier",
  "adventure",
  "rules",
];
const ITALIAN = ENGLISH.map((name) => `${name}-it`);

function htmlPaths(field: DataField, path: string[] = []): string[] {
  if (field instanceof SchemaField)
    return field.entries().flatMap(([name, inner]) => htmlPaths(inner, [...path, name]));
  if (field instanceof ArrayField || field instanceof TypedObjectField) return htmlPaths(field.element, [...path, "*"]);
  return field instanceof HTMLField ? [path.join(".")] : [];
}

async function modelsIn(folder: string): Promise<ModelSet> {
  const tables = await importData(`${folder}/models.ts`);
  return (tables.MESSAGE_MODELS ?? tables.PAGE_MODELS) as ModelSet;
}

describe("the manifest", () => {
  it("has the package's version, and claims no verified Foundry", () => {
    expect(readData(ROOT, "package.json")).toMatchObject({ version: manifest.version });
    expect(manifest).toMatchObject({ id: "plerion", license: "LICENSE" });
    expect(manifest.compatibility).toEqual({ minimum: "13.347" });
  });

  it.each(["plerion/system.json", "plerion-extras/module.json"])("%s gives Setup its authors and a picture", (file) => {
    const built = readData(ROOT, `dist/${file}`);
    expect(built).toMatchObject({
      authors: [{ name: expect.any(String) }],
      media: [{ type: "setup" }],
      styles: [{ src: expect.any(String) }],
    });
    for (const picture of [built.media[0].url, built.media[0].thumbnail, built.background ?? []].flat())
      expect(readFileSync(picture.replace(/^\w+/, "dist"), "latin1").slice(8, 12)).toBe("WEBP");
  });

  it("is one that the add-on accepts, unlike the release that lacks what the add-on calls", () => {
    const { minimum } = readData(ROOT, "dist/plerion-extras/module.json").relationships.systems[0].compatibility;
    expect([isNewerVersion(minimum, manifest.version), isNewerVersion(minimum, "0.1.0")]).toEqual([false, true]);
  });

  it("lists each language's packs in its own folder", () => {
    expect(manifest.packs).toMatchObject([...ENGLISH, ...ITALIAN].map((name) => ({ name, system: "plerion" })));
    expect(manifest.packFolders).toMatchObject([{ packs: ENGLISH }, { packs: ITALIAN }]);
  });

  it("hides only the bestiary, the denizens and the adventure from players", () => {
    const hidden = manifest.packs.filter(({ ownership }) => ownership.PLAYER !== "OBSERVER");
    expect(hidden.map(({ name }) => name)).toEqual([
      "bestiary",
      "denizens",
      "adventure",
      "bestiary-it",
      "denizens-it",
      "adventure-it",
    ]);
  });

  // Foundry's server sanitises only the fields that the manifest names.
  it("lists every sub-type, with every HTMLField", async () => {
    const models = {
      ...(await loadModels()),
      ChatMessage: await modelsIn("messages"),
      JournalEntryPage: await modelsIn("pages"),
    };
    for (const [document, set] of Object.entries(models)) {
      const listed = Object.entries(manifest.documentTypes[document] ?? {}).map(([type, { htmlFields = [] }]) => [
        type,
        htmlFields.toSorted(),
      ]);
      const real = Object.entries(set).map(([type, Model]) => [type, htmlPaths(Model.schema).sort()]);
      expect(Object.fromEntries(listed), document).toEqual(Object.fromEntries(real));
    }
  });
});
