/** Validates entries against the system's own data models, loaded on the practice table's data API. */
import path from "node:path";
import { pathToFileURL } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { MAX_ARMOR } from "../../../src/rules/combat/armor.ts";
import { CONDITIONS, HARMS, TAGS } from "../../../src/rules/terms.ts";
import { DataModel } from "../../practice/common/data-model.ts";
import { createDataApi } from "../../practice/common/data.ts";
import { ROOT } from "../files.ts";
import { BuildError } from "../problems.ts";
import { EXTRAS, type Package, SYSTEM } from "../project.ts";
import { asData, type Data, isData } from "../shape.ts";

/** By sub-type. */
export type ModelSet = Record<string, typeof DataModel>;

export interface Models {
  Item: ModelSet;
  Actor: ModelSet;
}

/** The exports of a file in `src/data/`. Its path is computed, which keeps Foundry's types out of our type check. */
export async function importData(file: string): Promise<Data> {
  // Models read `foundry` as they are imported. Packs are written for the oldest version that we support.
  if (!("foundry" in globalThis)) Object.assign(globalThis, { foundry: createDataApi(13) });
  return import(pathToFileURL(path.join(ROOT, "src/data", file)).href);
}

export function isModel(value: unknown): value is typeof DataModel {
  return typeof value === "function" && value.prototype instanceof DataModel;
}

async function loadModelSet(file: string, name: string): Promise<ModelSet> {
  const models = Object.entries(asData((await importData(file))[name], `${name} in src/data/${file}`));
  return Object.fromEntries(models.flatMap(([type, Model]) => (isModel(Model) ? [[type, Model]] : [])));
}

/** The add-on's packs may hold its own types too. */
export async function loadModels(owner: Package = SYSTEM): Promise<Models> {
  const own = async (name: string): Promise<ModelSet> =>
    owner === EXTRAS ? loadModelSet("../extras/dungeons/models.ts", name) : {};
  return {
    Item: { ...(await loadModelSet("items/models.ts", "ITEM_MODELS")), ...(await own("ITEM_MODELS")) },
    Actor: { ...(await loadModelSet("actors/models.ts", "ACTOR_MODELS")), ...(await own("ACTOR_MODELS")) },
  };
}

/** Foundry drops, casts, rounds and clamps without a word. In a source file, each of those is a mistake. */
function checkKept(given: unknown, cleaned: unknown, place: string): void {
  if (cleaned === undefined) throw new BuildError(`unknown key "${place}"`);
  if (isData(given) && isData(cleaned)) {
    for (const [key, value] of Object.entries(given)) checkKept(value, cleaned[key], `${place}.${key}`);
  } else if (Array.isArray(given) && Array.isArray(cleaned)) {
    given.forEach((value, index) => checkKept(value, cleaned[index], `${place}.${index}`));
  } else if (!isDeepStrictEqual(given, cleaned)) {
    throw new BuildError(`${place} is ${JSON.stringify(given)}, which would be stored as ${JSON.stringify(cleaned)}`);
  }
}

const WORDS: Partial<Record<string, readonly unknown[]>> = {
  tags: TAGS,
  inflicts: CONDITIONS,
  condition: CONDITIONS,
  damageType: HARMS,
  immune: HARMS,
  resistant: HARMS,
  vulnerable: HARMS,
};

/** The models leave room for homebrew, and our own packs keep to the book's words and its cap on armor. */
function checkAgainstBook(given: unknown, place: string, field = ""): void {
  if (isData(given)) {
    for (const [key, value] of Object.entries(given))
      checkAgainstBook(value, `${place}.${key}`, field === "armor" ? field : key);
  } else if (Array.isArray(given)) {
    given.forEach((value, index) => checkAgainstBook(value, `${place}.${index}`, field));
  } else if (
    given !== null &&
    (field === "armor" ? Number(given) > MAX_ARMOR : WORDS[field]?.includes(given) === false)
  ) {
    throw new BuildError(`${place}: ${JSON.stringify(given)} is not a valid choice: a pack keeps to the book`);
  }
}

/** The complete `system` of a document, with every default filled in. */
export function validSystem(models: ModelSet, type: string, given: Data): Data {
  const Model = Object.hasOwn(models, type) ? models[type] : undefined;
  if (!Model) throw new BuildError(`unknown type "${type}" (known: ${Object.keys(models).join(", ")})`);
  checkKept(given, Model.cleanData(structuredClone(given)), "system");
  if (!type.includes(".")) checkAgainstBook(given, "system");
  return new Model(given).toObject();
}
