/** The collections that hold documents, in the world and inside other documents. */
import type { Stored } from "../../common/protocol.ts";
import { knownOptions } from "../../common/strict.ts";
import { type Data, deepClone } from "../../common/utils.ts";
import { Collection } from "../core/collection.ts";
import { configOf } from "../core/config.ts";
import type { Document } from "./document.ts";
import { invalidIn, warnInvalid } from "./fields.ts";

/** Above zero while a parent rebuilds its children, which it then prepares in its own order. */
export const nesting = { depth: 0 };

class DocumentCollection<T extends Document> extends Collection<T> {
  readonly documentName: string;
  protected readonly invalid = new Map<string, Data>();

  constructor(documentName: string) {
    super();
    this.documentName = documentName;
  }

  get documentClass(): typeof Document {
    return configOf(this.documentName).documentClass;
  }

  get invalidDocumentIds(): Set<string> {
    return new Set(this.invalid.keys());
  }

  /** The document as stored, unvalidated and unprepared. */
  getInvalid(id: string, { strict = true } = {}): object | undefined {
    const data = this.invalid.get(id);
    if (!data && strict) throw new Error(`${this.documentName} id [${id}] is not in the set of invalid ids`);
    return data && { ...deepClone(data), id, _source: data, toObject: () => deepClone(data) };
  }
}

export class EmbeddedCollection<T extends Document = Document> extends DocumentCollection<T> {
  readonly #parent: Document;

  constructor(documentName: string, parent: Document) {
    super(documentName);
    this.#parent = parent;
  }

  /** The table's own: matches the parent's source, keeping the instances that are still there. */
  follow(sources: Data[]): this {
    const before = new Map(this.entries());
    this.clear();
    this.invalid.clear();
    for (const data of invalidIn.get(sources) ?? []) this.invalid.set(data._id as string, data);
    nesting.depth++;
    try {
      sources.forEach((source, index) => {
        const known = before.get(source._id as string);
        known?.replaceSource(source);
        const context = { parent: this.#parent, pack: this.#parent.pack, shared: true };
        const document = known ?? (new this.documentClass(source, context) as T);
        sources[index] = document._source;
        this.set(document.id, document);
      });
    } finally {
      nesting.depth--;
    }
    return this;
  }

  toObject(source = true): Data[] {
    return this.map((document) => document.toObject(source));
  }
}

interface ImportOptions {
  clearFolder?: boolean;
  clearSort?: boolean;
  clearOwnership?: boolean;
  keepId?: boolean;
}

export class WorldCollection<T extends Document = Document> extends DocumentCollection<T> {
  /** The table's own: takes a document as the server holds it. */
  load(data: Stored): void {
    let source: Data;
    try {
      source = this.documentClass.sourceFrom(data, true);
    } catch (error) {
      warnInvalid(this.documentName, data, error);
      this.invalid.set(data._id, data);
      this.delete(data._id);
      return;
    }
    this.invalid.delete(data._id);
    const known = this.get(data._id);
    if (known) known.replaceSource(source);
    else this.set(data._id, new this.documentClass(source, { shared: true }) as T);
  }

  /** Keeps the folder unless told otherwise, as Foundry does. */
  fromCompendium(document: Document | Data, options: ImportOptions = {}): Data {
    knownOptions("fromCompendium", options, ["clearFolder", "clearSort", "clearOwnership", "keepId"]);
    const { clearFolder = false, clearSort = true, clearOwnership = true, keepId = false } = options;
    const original = "_source" in document ? (document as Document) : undefined;
    const data = original?.toObject() ?? deepClone(document as Data);
    if (original?.pack) data._stats = { ...(data._stats as Data), compendiumSource: original.uuid };
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership) delete data.ownership;
    return data;
  }

  async importFromCompendium(
    pack: { getDocument(id: string): Promise<Document | null> },
    id: string,
    changes: Data = {},
    options: ImportOptions = {},
  ): Promise<Document | undefined> {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`The pack has no document ${id}.`);
    const copy = new this.documentClass(this.fromCompendium(document, { clearFolder: true, ...options }));
    copy.updateSource(changes);
    return this.documentClass.create(copy.toObject(), { keepId: options.keepId });
  }
}
