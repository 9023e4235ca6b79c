/** Every client's half of a write: take the server's result, then run the post-steps and re-render. */
import { decodeChanges } from "../../common/changes.ts";
import { EMBEDDED, type Written } from "../../common/protocol.ts";
import type { Data } from "../../common/utils.ts";
import { announce } from "../core/activity.ts";
import { pruneCanvas } from "../core/canvas.ts";
import { configOf } from "../core/config.ts";
import { guarded, Hooks } from "../core/hooks.ts";
import { session } from "../core/session.ts";
import { all, worldDocument } from "../core/world.ts";
import type { Actor } from "./actor.ts";
import type { Document } from "./document.ts";
import type { TokenDocument } from "./token.ts";
import { target } from "./writes.ts";

const STEP = { create: "Create", update: "Update", delete: "Delete" } as const;
const LIST = { create: "data", update: "updates", delete: "ids" } as const;

/** A document and everything inside it. */
function family(document: Document): Document[] {
  const actor = document.documentName === "Token" ? (document as TokenDocument).actor : null;
  const children = Object.values(document.collections).flatMap(({ contents }) => contents);
  return [document, ...[...children, ...(actor?.isToken ? [actor] : [])].flatMap(family)];
}

/** The owners whose sheets show a document. A synthetic actor's line ends with itself. */
function ancestors(parent: Document | null): Document[] {
  if (!parent || parent.documentName === "Token") return [];
  return [parent, ...ancestors(parent.parent)];
}

function runPostSteps({ action, type, userId }: Written, document: Document, change: Data, options: Data): void {
  guarded(() => {
    if (action === "create") document._onCreate(change, options, userId);
    else if (action === "update") document._onUpdate(change, options, userId);
    else document._onDelete(options, userId);
  });
  Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? [change] : []), options, userId);
}

function rerender(
  { action, type, options, userId, entries }: Written,
  documents: Document[],
  parent: Document | null,
): void {
  const context = { renderContext: `${action}${type}`, renderData: entries };
  const shown = [...(action === "update" ? documents : []), ...ancestors(parent)];
  const bases = shown.filter((one): one is Actor => one.documentName === "Actor" && !one.parent);
  const copies = bases.flatMap((base) =>
    base.getDependentTokens().flatMap(({ actor }) => (actor?.isToken ? [actor] : [])),
  );
  if (options.render !== false) for (const document of [...shown, ...copies]) document.render(false, context);
  if (action === "create" && options.renderSheet && userId === session.userId) {
    for (const document of documents) void document.sheet?.render({ force: true });
  }
}

export function applyWritten(written: Written): Document[] {
  const { action, type, parentUuid, entries, roots, userId } = written;
  const rootType = parentUuid?.split(".")[0] ?? type;
  const parent = parentUuid ? worldDocument(parentUuid) : null;
  const find = (): (Document | undefined)[] =>
    entries.map(({ _id }) => (parentUuid && !parent ? undefined : target(type, _id, parent)));

  const doomed = action === "delete" ? find() : [];
  const closing = doomed.flatMap((document) => (document ? family(document) : []));
  const replaced = written.options.recursive === false ? find().flatMap((one) => (one ? family(one) : [])) : [];
  const typesBefore = replaced.map(({ type }) => type);
  for (const root of roots) {
    if (action === "delete" && !parentUuid) all(type).delete(root._id);
    else all(rootType).load(root);
  }
  // Looking the parent up again brings a synthetic actor up to date with its delta.
  if (parentUuid) worldDocument(parentUuid);
  const found = action === "delete" ? doomed : find();
  const documents = found.filter((document) => document !== undefined);
  if (rootType === "Scene") pruneCanvas();
  // An import can remove embedded documents, and can change a type to one that the open sheet does not fit.
  const remaining = new Set(replaced.length ? documents.flatMap(family) : []);
  closing.push(...replaced.filter((one, index) => !remaining.has(one) || one.type !== typesBefore[index]));
  for (const document of closing) for (const app of Object.values(document.apps)) void app.close();

  const options = { ...written.options, parent };
  const changes = entries.map(decodeChanges);
  found.forEach((document, index) => document && runPostSteps(written, document, changes[index] ?? {}, options));
  const list = action === "delete" ? entries.map(({ _id }) => _id) : changes;
  const user = all("User").get(userId) ?? {};
  void configOf(type).documentClass[`_on${STEP[action]}Operation`](
    documents,
    { ...options, [LIST[action]]: list },
    user,
  );
  for (const owner of ancestors(parent)) {
    const collection = EMBEDDED[parent?.documentName ?? ""]?.[type];
    guarded(() => owner[`_on${STEP[action]}DescendantDocuments`](parent, collection, documents, list, options, userId));
  }
  rerender(written, documents, parent);
  announce(rootType);
  return documents;
}
