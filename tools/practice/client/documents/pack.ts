/** A compendium pack. It is locked, and its documents are validated strictly as they load. */
import { LEVELS, packLevel } from "../../common/permissions.ts";
import type { PackInfo, Stored } from "../../common/protocol.ts";
import { type Data, getProperty, hasProperty, setProperty } from "../../common/utils.ts";
import { Collection } from "../core/collection.ts";
import { configOf } from "../core/config.ts";
import { request } from "../core/connection.ts";
import { label } from "../core/i18n.ts";
import { me } from "../core/world.ts";
import type { Document } from "./document.ts";
import { Folder } from "./library.ts";

export type IndexEntry = Stored & { uuid: string; name: string; img?: string; folder?: string | null; sort?: number };

function matches(data: Data, query: Data): boolean {
  return Object.entries(query).every(([key, wanted]) =>
    key.endsWith("__in")
      ? (wanted as unknown[]).includes(getProperty(data, key.slice(0, -4)))
      : getProperty(data, key) === wanted,
  );
}

/** As a collection it holds only what has been loaded so far. */
export class CompendiumCollection extends Collection<Document> {
  readonly metadata: PackInfo["metadata"];
  readonly index = new Collection<IndexEntry>();
  readonly folders = new Collection<Folder>();
  readonly locked = true;
  readonly #indexed = new Set<string>();

  constructor({ metadata, index, folders }: PackInfo) {
    super();
    this.metadata = metadata;
    for (const entry of index) this.index.set(entry._id, { ...entry, uuid: this.getUuid(entry._id) } as IndexEntry);
    for (const folder of folders) this.folders.set(folder._id, new Folder(folder, { pack: this.collection }));
  }

  get collection(): string {
    return this.metadata.id;
  }

  get title(): string {
    return label(this.metadata.label);
  }

  get documentName(): string {
    return this.metadata.type;
  }

  get documentClass(): typeof Document {
    return configOf(this.documentName).documentClass;
  }

  get visible(): boolean {
    return packLevel(me().role, this.metadata) >= LEVELS.OBSERVER;
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<IndexEntry>> {
    if (fields.every((field) => this.#indexed.has(field))) return this.index;
    for (const data of await request<Stored[]>({ kind: "pack", pack: this.collection, indexOnly: true })) {
      const entry = this.index.get(data._id) ?? {};
      for (const field of fields) if (hasProperty(data, field)) setProperty(entry, field, getProperty(data, field));
    }
    for (const field of fields) this.#indexed.add(field);
    return this.index;
  }

  async getDocument(id: string): Promise<Document | null> {
    return this.get(id) ?? (await this.#load([id], {}))[0] ?? null;
  }

  getDocuments(query: Data = {}): Promise<Document[]> {
    return this.#load(undefined, query);
  }

  async #load(ids: string[] | undefined, query: Data): Promise<Document[]> {
    const stored = await request<Stored[]>({ kind: "pack", pack: this.collection, indexOnly: false, ids });
    return stored
      .filter((data) => matches(data, query))
      .map((data) => {
        const document = this.get(data._id) ?? new this.documentClass(data, { pack: this.collection });
        this.set(data._id, document);
        return document;
      });
  }
}
