/** A world document as a JSON file, out and in. */
import { decodeChanges } from "../../common/changes.ts";
import { EMBEDDED } from "../../common/protocol.ts";
import { listAt } from "../../common/delta.ts";
import { fail, knownOptions } from "../../common/strict.ts";
import { type Data, escapeHTML, getProperty, isNewerVersion, isPlain } from "../../common/utils.ts";
import { saveDataToFile } from "../core/dom.ts";
import { notifications } from "../core/notifications.ts";
import type { Document } from "./document.ts";
import { stamp, WHOLE } from "./writes.ts";

/** A document's place in its world, which an import leaves alone. */
const KEPT = ["_id", "folder", "sort", "ownership", "active"];

function worldOnly(document: Document, method: string): void {
  if (document.parent || document.pack) fail(`The practice table has ${method} only on a world document.`);
}

/** Owners and origins mean nothing in another world. */
function disown(type: string, data: Data): void {
  delete data.ownership;
  if (isPlain(data._stats)) for (const key of ["compendiumSource", "duplicateSource"]) delete data._stats[key];
  for (const [childType, field] of Object.entries(EMBEDDED[type] ?? {})) {
    for (const child of listAt(data, field)) disown(childType, child);
  }
}

/** Leaves out what Foundry's `toCompendium` does by default. */
export function exportDocument(document: Document, options: Data): void {
  worldOnly(document, "exportToJSON");
  knownOptions("exportToJSON", options, []);
  const { documentName, id, uuid } = document;
  const data = document.toObject();
  for (const key of ["_id", "sort", "navigation", "navOrder", "active"]) delete data[key];
  disown(documentName, data);
  data._stats = { ...(data._stats as Data), ...stamp(), exportSource: { worldId: null, uuid, ...stamp() } };
  const words = document.name?.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  saveDataToFile(JSON.stringify(data, null, 2), "application/json", `${[documentName, ...words, id].join("-")}.json`);
}

function read(json: string, Class: typeof Document): Data {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    throw new Error("The data is not valid JSON.");
  }
  if (!isPlain(data)) throw new Error(`The data does not hold one ${Class.documentName}.`);
  const version = getProperty(data, "_stats.coreVersion");
  if (typeof version === "string" && isNewerVersion(version, stamp().coreVersion)) {
    throw new Error(`The data is from Foundry ${version}, which is newer than ${stamp().coreVersion}.`);
  }
  for (const key of KEPT) delete data[key];
  return Class.sourceFrom(data, false);
}

/** Bad data throws before anything is sent. Good data goes as one ordinary update, which a package may veto. */
export async function importDocument(document: Document, json: string): Promise<void> {
  worldOnly(document, "importFromJSON");
  const source = read(json, document.constructor as typeof Document);
  source._stats = { ...(source._stats as Data), ...stamp() };
  for (const key of KEPT) delete source[key];
  const gone = Object.keys(document._source).filter((key) => !(key in source) && !KEPT.includes(key));
  const changes = { ...source, ...decodeChanges(Object.fromEntries(gone.map((key) => [`-=${key}`, null]))) };
  if (await document.update(changes, { diff: false, recursive: false, [WHOLE]: true })) {
    notifications.info(`${escapeHTML(document.name)} was imported.`);
  }
}
