/** The writer's half of a write: pre-steps, validation, then the round trip. Nothing changes locally until it returns. */
import { bareKey, decodeChanges, encodeChanges } from "../../common/changes.ts";
import { ValidationError } from "../../common/field.ts";
import { type Action, BUILDS, EMBEDDED } from "../../common/protocol.ts";
import { fail, runtime } from "../../common/strict.ts";
import { type Data, deepClone, escapeHTML, expandObject, isEmpty } from "../../common/utils.ts";
import { request } from "../core/connection.ts";
import { Hooks } from "../core/hooks.ts";
import { notifications, showFault } from "../core/notifications.ts";
import { session, systemPackage } from "../core/session.ts";
import { all, me } from "../core/world.ts";
import type { Document } from "./document.ts";
import type { TokenDocument } from "./token.ts";

/** Marks an import: the one update that may bring embedded documents inline. Packages cannot name it. */
export const WHOLE = Symbol("whole");

export interface Operation extends Data {
  [WHOLE]?: boolean;
  parent?: Document | null;
  pack?: string | null;
}

type Class = typeof Document;

/** Finds a document that a write names. A token's only child is its synthetic actor. */
export function target(type: string, id: unknown, parent: Document | null): Document | undefined {
  if (parent?.documentName === "Token") return (parent as TokenDocument).actor ?? undefined;
  return (parent ? parent.getEmbeddedCollection(type) : all(type)).get(id);
}

function existing({ documentName }: Class, id: unknown, parent: Document | null): Document {
  const document = target(documentName, id, parent);
  if (!document) throw new Error(`${documentName} "${String(id)}" does not exist!`);
  return document;
}

function begin(action: Action, list: unknown, { parent = null, pack, ...options }: Operation): [Document | null, Data] {
  if (!session.ready) fail(`Documents cannot be written before the game is ready.`);
  if (!Array.isArray(list)) fail(`To ${action} documents, pass an array.`);
  if ("temporary" in options) fail("The `temporary` option is gone: construct the document instead.");
  if (pack ?? parent?.pack) throw new Error(`You may not ${action} documents in a locked compendium.`);
  return [parent, { action, render: true, ...options }];
}

/** Bad values are shown and skipped, so the call resolves without that document. */
function ifValid<T>(step: () => T): T | undefined {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    showFault(error);
    return undefined;
  }
}

export async function submit(action: Action, type: string, entries: Data[], operation: Operation): Promise<Document[]> {
  if (!entries.length) return [];
  const { parent, data: _data, updates: _updates, ids: _ids, ...options } = operation;
  try {
    const written = await request<Document[]>({
      kind: "write",
      write: { action, type, parentUuid: parent?.uuid ?? null, entries, options },
    });
    // Foundry gives a batch back in any order.
    return written.toReversed();
  } catch (error) {
    notifications.error(escapeHTML((error as Error).message));
    throw error;
  }
}

/** The versions that `_stats` records. */
export function stamp(): Record<"coreVersion" | "systemId" | "systemVersion", string> {
  const { id: systemId, version: systemVersion } = systemPackage().manifest;
  return { coreVersion: `${runtime.generation}.${BUILDS[runtime.generation]}`, systemId, systemVersion };
}

function stamped(source: Data): Data {
  return { ...source, _stats: { ...(source._stats as Data), ...stamp() } };
}

export async function createDocuments(Class: Class, list: object[], given: Operation): Promise<Document[]> {
  const [parent, options] = begin("create", list, given);
  const documents: Document[] = [];
  for (const entry of list) {
    const data = "_source" in entry ? (entry as Document).toObject() : expandObject(entry);
    if (!options.keepId) delete data._id;
    const document = ifValid(() => new Class(deepClone(data), { parent }));
    if (!document || (await document._preCreate(data, options, me())) === false) continue;
    if (options.noHook || Hooks.call(`preCreate${Class.documentName}`, document, data, options, session.userId)) {
      documents.push(document);
    }
  }
  const operation = { ...options, parent, data: documents };
  if (!documents.length || (await Class._preCreateOperation(documents, operation, me())) === false) return [];
  return submit(
    "create",
    Class.documentName,
    documents.map((one) => stamped(one.toObject())),
    operation,
  );
}

function refuseInline({ documentName }: Class, changes: Data): void {
  const keys = Object.keys(changes).map(bareKey);
  const inline = [...Object.values(EMBEDDED[documentName] ?? {}), "delta"].find((key) => keys.includes(key));
  if (inline) fail(`Do not update "${inline}" inline on a ${documentName}: use the embedded document's own calls.`);
}

export async function updateDocuments(Class: Class, list: object[], given: Operation): Promise<Document[]> {
  const [parent, options] = begin("update", list, { diff: true, recursive: true, ...given });
  const documents: Document[] = [];
  const updates: Data[] = [];
  for (const entry of list) {
    const changes = expandObject(entry);
    const document = existing(Class, changes._id, parent);
    if ((await document._preUpdate(changes, options, me())) === false) continue;
    if (!options.noHook && !Hooks.call(`preUpdate${Class.documentName}`, document, changes, options, session.userId))
      continue;
    if (!given[WHOLE]) refuseInline(Class, changes);
    const { _id, ...rest } = changes;
    const diff = ifValid(() => document.tryChanges(rest, options).diff);
    if (!diff || isEmpty(diff)) continue;
    if ("type" in diff && diff.type !== document.type && !("==system" in diff) && document.system) {
      fail("Changing a document's type needs its system data replaced in the same update.");
    }
    documents.push(document);
    updates.push({ ...decodeChanges(diff), _id });
  }
  const operation = { ...options, parent, updates };
  if (!documents.length || (await Class._preUpdateOperation(documents, operation, me())) === false) return [];
  return submit("update", Class.documentName, operation.updates.map(encodeChanges), operation);
}

export async function deleteDocuments(Class: Class, given: string[], where: Operation): Promise<Document[]> {
  const [parent, options] = begin("delete", given, where);
  const everything = (): string[] => [
    ...(parent?.getEmbeddedCollection(Class.documentName) ?? all(Class.documentName)).keys(),
  ];
  const documents: Document[] = [];
  for (const id of options.deleteAll ? everything() : given) {
    const document = existing(Class, id, parent);
    if ((await document._preDelete(options, me())) === false) continue;
    if (options.noHook || Hooks.call(`preDelete${Class.documentName}`, document, options, session.userId)) {
      documents.push(document);
    }
  }
  const operation = { ...options, parent, ids: documents.map(({ id }) => id) };
  if (!documents.length || (await Class._preDeleteOperation(documents, operation, me())) === false) return [];
  return submit(
    "delete",
    Class.documentName,
    operation.ids.map((_id) => ({ _id })),
    operation,
  );
}
