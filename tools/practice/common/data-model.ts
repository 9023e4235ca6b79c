/** Input is migrated, cleaned, validated, stored in `_source`, and only then turned into properties. */
import { applyChanges, decodeChanges, deletedKeys, effectiveChanges, encodeChanges } from "./changes.ts";
import { type DataField, ValidationError, type Walk } from "./field.ts";
import { plainData, SchemaField } from "./nested-fields.ts";
import { fail } from "./strict.ts";
import { type Data, deepClone, expandObject, isEmpty, isPlain } from "./utils.ts";

export interface ModelContext {
  parent?: DataModel | null;
  pack?: string | null;
  strict?: boolean;
  /** The table's own: the data is an owner's cleaned source, to be shared rather than copied. */
  shared?: boolean;
}

export interface SourceUpdateOptions {
  dryRun?: boolean;
  diff?: boolean;
  recursive?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

export function migrate(model: typeof DataModel, source: Data): Data {
  if (model.migrateData(source) !== source) fail(`${model.name}.migrateData must change and return its argument.`);
  return source;
}

export class DataModel {
  declare readonly _source: Data;
  declare readonly parent: DataModel | null;

  static LOCALIZATION_PREFIXES: string[] = [];

  constructor(data: object = {}, context: ModelContext = {}) {
    const source = context.shared ? data : new.target.sourceFrom(data, context.strict === false);
    Object.defineProperties(this, { _source: { value: source }, parent: { value: context.parent ?? null } });
    this._configure(context);
    this._initialize();
  }

  static defineSchema(): Record<string, DataField> {
    return fail(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static validateJoint(_source: Data): void {}

  static cleanData(source: Data = {}): Data {
    return this.schema.cleanAt(source, { path: this.name, source, lenient: true }) as Data;
  }

  static fromSource(source: object, context: ModelContext = {}): DataModel {
    return new this(source, { strict: false, ...context });
  }

  /** The table's own: the whole way from input to a valid source. */
  static sourceFrom(data: object, lenient: boolean): Data {
    const plain = plainData(data);
    if (!isPlain(plain)) throw new ValidationError(`${this.name} must be built from an object`);
    return this.checked(migrate(this, deepClone(plain)), lenient);
  }

  static checked(data: Data, lenient: boolean): Data {
    const walk: Walk = { path: this.name, source: data, lenient };
    const source = this.schema.cleanAt(data, walk) as Data;
    this.schema.validateAt(source, { ...walk, source });
    this.validateJoint(source);
    return source;
  }

  get schema(): SchemaField {
    return (this.constructor as typeof DataModel).schema;
  }

  protected _configure(_context: ModelContext): void {}

  protected _initialize(): void {
    for (const [name, field] of this.schema.entries()) {
      Reflect.set(this, name, field.initialize(this._source[name], this));
    }
  }

  reset(): void {
    this._initialize();
  }

  /** Updates are migrated too, and arrive as fragments. */
  protected migrateChanges(changes: Data): Data {
    return migrate(this.constructor as typeof DataModel, changes);
  }

  /** The table's own: what an update would do, with the difference in wire form. */
  tryChanges(given: object, options: SourceUpdateOptions = {}): { source: Data; diff: Data } {
    let changes = encodeChanges(this.migrateChanges(expandObject(given)));
    if (options.recursive === false) {
      const whole = ([key, value]: [string, unknown]): [string, unknown] => [isPlain(value) ? `==${key}` : key, value];
      changes = Object.fromEntries(Object.entries(changes).map(whole));
    }
    const source = (this.constructor as typeof DataModel).checked(applyChanges(this.toObject(), changes), false);
    const deleted = deletedKeys(changes);
    // A deleted key leaves nothing for the schema to refuse, so it is put back, empty, in a copy.
    if (!isEmpty(deleted)) {
      this.schema.cleanAt(applyChanges(deepClone(source), deleted), {
        path: this.constructor.name,
        source,
        lenient: false,
      });
    }
    return { source, diff: effectiveChanges(this._source, source, changes, options.diff === false) };
  }

  /** The table's own. In place, because an owner may share the object. */
  replaceSource(source: Data): void {
    if (source !== this._source) {
      for (const key of Object.keys(this._source)) delete this._source[key];
      Object.assign(this._source, source);
    }
    this.reset();
  }

  updateSource(changes: object = {}, options: SourceUpdateOptions = {}): Data {
    const { source, diff } = this.tryChanges(changes, options);
    if (!options.dryRun) this.replaceSource(source);
    return decodeChanges(diff);
  }

  validate({ changes = {} }: { changes?: object } = {}): boolean {
    this.tryChanges(changes);
    return true;
  }

  clone(changes: object = {}, context: ModelContext = {}): unknown {
    const Model = this.constructor as typeof DataModel;
    return new Model(this.tryChanges(changes).source, { parent: this.parent, ...context });
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : (this.schema.toObject(this) as Data);
  }

  toJSON(): Data {
    return deepClone(this._source);
  }
}

export class TypeDataModel extends DataModel {
  prepareBaseData(): void {}

  prepareDerivedData(): void {}

  async _preCreate(_data: Data, _options: Data, _user: object): Promise<boolean | void> {}

  async _preUpdate(_changes: Data, _options: Data, _user: object): Promise<boolean | void> {}

  async _preDelete(_options: Data, _user: object): Promise<boolean | void> {}

  _onCreate(_data: Data, _options: Data, _userId: string): void {}

  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}

  _onDelete(_options: Data, _userId: string): void {}
}
