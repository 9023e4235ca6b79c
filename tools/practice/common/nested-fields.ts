/** Fields that hold other values. */
import { DataField, type FieldOptions, into, type Walk } from "./field.ts";
import { fail } from "./strict.ts";
import { type Data, deepClone, isPlain } from "./utils.ts";

function mapValues(value: unknown, map: (inner: unknown, key: string) => unknown): unknown {
  if (!isPlain(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, map(inner, key)]));
}

/** A model given in place of its data counts as its source. */
export function plainData(value: unknown): unknown {
  const isModel = typeof value === "object" && value !== null && !isPlain(value) && "toObject" in value;
  return isModel ? (value as { toObject(): unknown }).toObject() : value;
}

export class ObjectField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  protected override emptyValue(): unknown {
    return {};
  }

  protected override cast(value: unknown, _walk: Walk): unknown {
    return deepClone(plainData(value));
  }

  protected override check(value: unknown, _walk: Walk): string | undefined {
    return isPlain(value) ? undefined : "must be an object";
  }
}

export class SchemaField extends ObjectField {
  readonly fields: Record<string, DataField> = {};

  constructor(fields: Record<string, DataField>, options: FieldOptions = {}) {
    super(options);
    for (const [name, field] of Object.entries(fields)) this.fields[name] = this.adopt(field, name);
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  values(): DataField[] {
    return Object.values(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path: string | string[]): DataField | undefined {
    const [name = "", ...rest] = typeof path === "string" ? path.split(".") : path;
    const field = this.get(name);
    if (!rest.length) return field;
    return field instanceof SchemaField ? field.getField(rest) : undefined;
  }

  protected override cast(given: unknown, walk: Walk): unknown {
    const value = plainData(given);
    if (!isPlain(value)) return value;
    const stray = walk.lenient ? undefined : Object.keys(value).find((key) => !this.has(key));
    if (stray) fail(`${into(walk, stray).path} is not in the schema, so Foundry would drop it silently.`);
    const cleaned: Data = {};
    for (const [name, field] of this.entries()) {
      const inner = field.cleanAt(value[name], into(walk, name));
      if (inner !== undefined) cleaned[name] = inner;
    }
    return cleaned;
  }

  protected override check(value: unknown, walk: Walk): string | undefined {
    if (!isPlain(value)) return "must be an object";
    for (const [name, field] of this.entries()) field.validateAt(value[name], into(walk, name));
    return undefined;
  }

  override initialize(value: unknown, model: object): unknown {
    if (!isPlain(value)) return value;
    return Object.fromEntries(this.entries().map(([name, field]) => [name, field.initialize(value[name], model)]));
  }

  override toObject(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(this.entries().map(([name, field]) => [name, field.toObject((value as Data)[name])]));
  }
}

export class TypedObjectField extends ObjectField {
  declare validateKey: ((key: string) => unknown) | undefined;
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  protected override cast(value: unknown, walk: Walk): unknown {
    return mapValues(value, (inner, key) => this.element.cleanAt(inner, into(walk, key)));
  }

  protected override check(value: unknown, walk: Walk): string | undefined {
    if (!isPlain(value)) return "must be an object";
    for (const [key, inner] of Object.entries(value)) {
      if (key.includes(".") || this.validateKey?.(key) === false) return `"${key}" is not a valid key`;
      this.element.validateAt(inner, into(walk, key));
    }
    return undefined;
  }

  override initialize(value: unknown, model: object): unknown {
    return mapValues(value, (inner) => this.element.initialize(inner, model));
  }

  override toObject(value: unknown): unknown {
    return mapValues(value, (inner) => this.element.toObject(inner));
  }
}

export class ArrayField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  readonly element: DataField;

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  protected override emptyValue(): unknown {
    return [];
  }

  protected override cast(value: unknown, walk: Walk): unknown {
    if (isPlain(value)) fail(`${walk.path} is an array and is replaced whole: send all of it, not single indexes.`);
    if (!Array.isArray(value) && !(value instanceof Set)) return value;
    return [...(value as Iterable<unknown>)].map((inner, index) => this.element.cleanAt(inner, into(walk, index)));
  }

  protected override check(value: unknown, walk: Walk): string | undefined {
    if (!Array.isArray(value)) return "must be an array";
    if (value.length < (this.min ?? 0) || value.length > (this.max ?? Infinity)) return "has the wrong length";
    value.forEach((inner, index) => this.element.validateAt(inner, into(walk, index)));
    return undefined;
  }

  override initialize(value: unknown, model: object): unknown {
    return Array.isArray(value) ? value.map((inner) => this.element.initialize(inner, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return value ? [...(value as Iterable<unknown>)].map((inner) => this.element.toObject(inner)) : value;
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: object): unknown {
    return Array.isArray(value) ? new Set(super.initialize(value, model) as unknown[]) : value;
  }
}
