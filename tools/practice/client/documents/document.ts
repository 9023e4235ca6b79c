/** What every document can do. Class fields would be assigned after the first preparation, so there are none. */
import { ForcedDeletion } from "../../common/changes.ts";
import { migrate, type ModelContext, type SourceUpdateOptions, TypeDataModel } from "../../common/data-model.ts";
import { levelOf, LEVELS, type Link, mayWrite, packLevel } from "../../common/permissions.ts";
import { type Action, EMBEDDED } from "../../common/protocol.ts";
import { fail, strictInstances } from "../../common/strict.ts";
import { type Data, getProperty, isPlain } from "../../common/utils.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import { sheetOf } from "../apps/sheet-registry.ts";
import { configOf } from "../core/config.ts";
import { guarded } from "../core/hooks.ts";
import { isV14, session } from "../core/session.ts";
import { all, collections, me, packs } from "../core/world.ts";
import { EmbeddedCollection, nesting } from "./collections.ts";
import { modelOf, typesOf } from "./fields.ts";
import { LifeCycle } from "./life-cycle.ts";
import { exportDocument, importDocument } from "./transfer.ts";
import type { User } from "./user.ts";
import { createDocuments, deleteDocuments, type Operation, updateDocuments } from "./writes.ts";

type CloneOptions = ModelContext & { save?: boolean; keepId?: boolean; addSource?: boolean };

function linkOf(document: Document): Link {
  return {
    type: document.documentName,
    data: document._source,
    parent: document.parent ? linkOf(document.parent) : undefined,
  };
}

function flagPath(scope: string, key: string): string {
  const scopes = ["core", "world", ...session.packages.map(({ manifest }) => manifest.id)];
  return scopes.includes(scope) ? `flags.${scope}.${key}` : fail(`Flag scope "${scope}" is not valid or not active.`);
}

export class Document extends LifeCycle {
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly apps: Record<string, ApplicationV2>;
  declare readonly collections: Record<string, EmbeddedCollection>;
  declare _id: string;
  declare name: string;
  declare img: string | null;
  declare type: string;
  declare sort: number;
  declare flags: Data;

  static documentName = "Document";

  static get implementation(): typeof Document {
    return configOf(this.documentName).documentClass;
  }

  static get TYPES(): string[] {
    return typesOf(this.documentName);
  }

  static override migrateData(source: Data): Data {
    const model = modelOf(this.documentName, source.type);
    if (model && isPlain(source.system)) migrate(model, source.system);
    return source;
  }

  static createDocuments(data: object[] = [], operation: Operation = {}): Promise<Document[]> {
    return createDocuments(this.implementation, data, operation);
  }

  static updateDocuments(updates: object[] = [], operation: Operation = {}): Promise<Document[]> {
    return updateDocuments(this.implementation, updates, operation);
  }

  static deleteDocuments(ids: string[] = [], operation: Operation = {}): Promise<Document[]> {
    return deleteDocuments(this.implementation, ids, operation);
  }

  static async create(data: object, operation: Operation = {}): Promise<Document | undefined> {
    if (Array.isArray(data)) fail(`Pass several documents to ${this.documentName}.createDocuments, not create.`);
    return (await this.implementation.createDocuments([data], operation))[0];
  }

  static canUserCreate(user: User): boolean {
    return user.isGM || ["ChatMessage", "Macro"].includes(this.documentName);
  }

  protected override _configure({ pack }: ModelContext): void {
    const embedded = Object.entries(EMBEDDED[this.documentName] ?? {});
    Object.defineProperties(this, {
      pack: { value: pack ?? this.parent?.pack ?? null },
      apps: { value: {} },
      collections: {
        value: Object.fromEntries(embedded.map(([type, key]) => [key, new EmbeddedCollection(type, this)])),
      },
    });
  }

  protected override _initialize(): void {
    super._initialize();
    if (!nesting.depth) guarded(() => this.prepareData());
  }

  protected override migrateChanges(changes: Data): Data {
    const model = modelOf(this.documentName, this.type);
    if (model && isPlain(changes.system) && !changes.type) migrate(model, changes.system);
    return super.migrateChanges(changes);
  }

  /** `ownership` is changed in place, so a change to the shared default reaches every document built afterwards. */
  override updateSource(changes: object = {}, options: SourceUpdateOptions = {}): Data {
    const held = this._source.ownership;
    const diff = super.updateSource(changes, options);
    const next = this._source.ownership;
    if (isPlain(held) && isPlain(next) && held !== next) {
      for (const key of Object.keys(held)) delete held[key];
      this._source.ownership = Object.assign(held, next);
    }
    return diff;
  }

  prepareData(): void {
    const model = this.system instanceof TypeDataModel ? this.system : undefined;
    model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections))
      collection.forEach((child) => guarded(() => child.prepareData()));
  }

  prepareDerivedData(): void {}

  get id(): string {
    return this._id;
  }

  get documentName(): string {
    return (this.constructor as typeof Document).documentName;
  }

  get uuid(): string {
    const owner = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [owner, this.documentName, this.id].filter(Boolean).join(".");
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get compendium(): object | null {
    return packs.get(this.pack) ?? null;
  }

  get folder(): Document | null {
    return (this.pack ? packs.get(this.pack)?.folders : all("Folder"))?.get(this._source.folder) ?? null;
  }

  get sheet(): ApplicationV2 | null {
    return sheetOf(this);
  }

  getUserLevel(user: User = me()): number {
    const pack = packs.get(this.pack);
    return pack ? packLevel(user.role, pack.metadata) : levelOf(user.asker, linkOf(this));
  }

  testUserPermission(user: User, level: number | string, { exact = false } = {}): boolean {
    const wanted = typeof level === "number" ? level : LEVELS[level as keyof typeof LEVELS];
    if (wanted === undefined) fail(`"${level}" is not an ownership level.`);
    return exact ? this.getUserLevel(user) === wanted : this.getUserLevel(user) >= wanted;
  }

  canUserModify(user: User, action: Action, changes: Data = {}): boolean {
    return mayWrite(user.asker, action, linkOf(this), changes);
  }

  get permission(): number {
    return this.getUserLevel();
  }

  get isOwner(): boolean {
    return this.testUserPermission(me(), "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(me(), "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(me(), "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return collections.has("User") && all("User").some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  async update(changes: object = {}, operation: Operation = {}): Promise<Document | undefined> {
    const { implementation } = this.constructor as typeof Document;
    const where = { ...operation, parent: this.parent, pack: this.pack };
    return (await implementation.updateDocuments([{ ...changes, _id: this.id }], where))[0];
  }

  async delete(operation: Operation = {}): Promise<Document | undefined> {
    const { implementation } = this.constructor as typeof Document;
    return (await implementation.deleteDocuments([this.id], { ...operation, parent: this.parent, pack: this.pack }))[0];
  }

  override clone(changes: object = {}, options: CloneOptions = {}): unknown {
    const { save = false, keepId = false, addSource = false, ...rest } = options;
    const Class = this.constructor as typeof Document;
    const { source } = this.tryChanges(changes);
    if (!keepId) source._id = null;
    if (addSource) source._stats = { ...(source._stats as Data), duplicateSource: this.uuid };
    const context = { pack: this.pack, ...rest, parent: this.parent };
    return save ? Class.create(source, { ...context, keepId }) : new Class(source, context);
  }

  getEmbeddedCollection(name: string): EmbeddedCollection {
    const collection = this.collections[EMBEDDED[this.documentName]?.[name] ?? name];
    return collection ?? fail(`${name} is not an embedded document of ${this.documentName}.`);
  }

  getEmbeddedDocument(name: string, id: string, options?: { strict?: boolean }): Document | undefined {
    return this.getEmbeddedCollection(name).get(id, options);
  }

  createEmbeddedDocuments(name: string, data: object[] = [], operation: Operation = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...operation, parent: this });
  }

  updateEmbeddedDocuments(name: string, updates: object[] = [], operation: Operation = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, { ...operation, parent: this });
  }

  deleteEmbeddedDocuments(name: string, ids: string[] = [], operation: Operation = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...operation, parent: this });
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty({ flags: this.flags }, flagPath(scope, key));
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    return this.update({ [flagPath(scope, key)]: value });
  }

  async unsetFlag(scope: string, key: string): Promise<Document | undefined> {
    const path = flagPath(scope, key);
    return this.update(isV14 ? { [path]: new ForcedDeletion() } : { [path.replace(/[^.]+$/, "-=$&")]: null });
  }

  /** What the sidebar's Delete calls. Foundry asks "Are you sure?" here, which the table leaves out. */
  deleteDialog(): Promise<unknown> {
    return this.delete();
  }

  exportToJSON(options: Data = {}): void {
    exportDocument(this, options);
  }

  async importFromJSON(json: string): Promise<this> {
    await importDocument(this, json);
    return this;
  }

  toDragData(): Data {
    return this.id ? { type: this.documentName, uuid: this.uuid } : { type: this.documentName, data: this.toObject() };
  }

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...context, force });
  }
}

// The trap goes between LifeCycle and DataModel, so that a package's own models are left alone.
strictInstances(LifeCycle, ["name", "img", "type", "system", "sort", "ownership", "_dice3danimating"]);
