/** The fields that only documents have, and shorthands for writing their schemas. */
import type { DataModel, TypeDataModel } from "../../common/data-model.ts";
import { DataField, type FieldOptions, ValidationError, type Walk } from "../../common/field.ts";
import { ArrayField, ObjectField, plainData, SchemaField } from "../../common/nested-fields.ts";
import { subTypes } from "../../common/protocol.ts";
import { BooleanField, DocumentIdField, FilePathField, NumberField, StringField } from "../../common/scalar-fields.ts";
import { type Data, isPlain, randomID } from "../../common/utils.ts";
import { configOf } from "../core/config.ts";
import { session } from "../core/session.ts";
import type { Document } from "./document.ts";

export type Schema = Record<string, DataField>;

const CORE_TYPES: Record<string, string[]> = {
  Actor: [],
  Item: [],
  JournalEntryPage: ["text", "image", "pdf", "video"],
};

export function typesOf(documentName: string): string[] {
  return [...(CORE_TYPES[documentName] ?? ["base"]), ...Object.keys(subTypes(session.packages, documentName))];
}

export function modelOf(documentName: string, type: unknown): typeof TypeDataModel | undefined {
  const { dataModels } = configOf(documentName);
  return typeof type === "string" && Object.hasOwn(dataModels, type) ? dataModels[type] : undefined;
}

/** `system`: its schema depends on the document's `type`. */
class TypeDataField extends ObjectField {
  declare documentName: string;

  protected override cast(given: unknown, walk: Walk): unknown {
    const [model, value] = [modelOf(this.documentName, walk.source.type), plainData(given)];
    return model && isPlain(value) ? model.schema.cleanAt(value, { ...walk, source: value }) : super.cast(value, walk);
  }

  protected override check(value: unknown, walk: Walk): string | undefined {
    if (!isPlain(value)) return "must be an object";
    const model = modelOf(this.documentName, walk.source.type);
    model?.schema.validateAt(value, { ...walk, source: value });
    try {
      model?.validateJoint(value);
      return undefined;
    } catch (error) {
      return (error as Error).message;
    }
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    const Model = modelOf(this.documentName, parent._source.type);
    return Model ? new Model(value as Data, { parent, shared: true }) : super.initialize(value, parent);
  }

  override toObject(value: unknown): unknown {
    return isPlain(value) ? super.toObject(value) : (value as DataModel).toObject(false);
  }
}

/** The stored documents that were left out of a cleaned list. */
export const invalidIn = new WeakMap<object, Data[]>();

export function warnInvalid(documentName: string, data: Data, error: unknown): void {
  console.warn(`The stored ${documentName} [${String(data._id)}] is invalid and was left out: ${String(error)}`);
}

export class EmbeddedField extends ArrayField {
  declare documentName: string;

  constructor(documentName: string) {
    super(new DataField(), { documentName });
  }

  protected override cast(value: unknown, { path, lenient }: Walk): unknown {
    if (!Array.isArray(value)) throw new ValidationError(`${path}: must be an array`);
    const { documentClass } = configOf(this.documentName);
    const [valid, invalid]: [Data[], Data[]] = [[], []];
    for (const data of value as Data[]) {
      try {
        const source = documentClass.sourceFrom(data, lenient);
        source._id ??= randomID();
        valid.push(source);
      } catch (error) {
        if (!lenient) throw error;
        warnInvalid(this.documentName, data, error);
        invalid.push(data);
      }
    }
    if (new Set(valid.map(({ _id }) => _id)).size < valid.length) throw new ValidationError(`${path}: repeats an _id`);
    invalidIn.set(valid, invalid);
    return valid;
  }

  override initialize(value: unknown, parent: Document): unknown {
    return parent.getEmbeddedCollection(this.documentName).follow(value as Data[]);
  }

  override toObject(value: unknown): unknown {
    return [...(value as Iterable<Document>)].map((document) => document.toObject(false));
  }
}

/** Stored as an id. The document class reads it back through a getter of the same name. */
export class ForeignField extends DocumentIdField {
  override toObject(value: unknown): unknown {
    return (value as Document | null)?.id ?? null;
  }
}

/** Every document that is built with no `ownership` holds this field's one default object, and not a copy. */
class OwnershipField extends ObjectField {
  override cleanAt(given: unknown, walk: Walk): unknown {
    return given === undefined ? this.initial : super.cleanAt(given, walk);
  }
}

export const ownership = (level: number): DataField => new OwnershipField({ initial: { default: level } });
export const id = (): DataField => new DocumentIdField();
export const flag = (initial = false): DataField => new BooleanField({ initial });
export const text = (initial = ""): DataField => new StringField({ required: true, initial });
export const name = (): DataField => new StringField({ required: true, blank: false });
export const choice = (...choices: string[]): DataField =>
  new StringField({ required: true, choices, initial: choices[0] });
export const object = (initial: Data = {}): DataField => new ObjectField({ initial });
export const group = (fields: Schema): DataField => new SchemaField(fields);

export function number(initial: number | null, options: FieldOptions = {}): DataField {
  return new NumberField({ required: true, nullable: initial === null, initial, ...options });
}

export function image(initial: unknown = null): DataField {
  return new FilePathField({ categories: ["IMAGE", "VIDEO"], initial });
}

/** Fields that Foundry has and the table only stores. */
export function stored(names: string): Schema {
  return Object.fromEntries(names.split(/\s+/).map((key) => [key, new DataField({ nullable: true })]));
}

export function basics(): Schema {
  return { _id: id(), flags: object(), _stats: object({ compendiumSource: null, duplicateSource: null }) };
}

/** A document that is listed in a directory. */
export function listed(): Schema {
  return { ...basics(), name: name(), folder: new ForeignField(), sort: number(0), ownership: ownership(0) };
}

export function typed(documentName: string, initial?: string): Schema {
  return {
    type: new StringField({ required: true, initial, choices: () => typesOf(documentName) }),
    system: new TypeDataField({ documentName }),
  };
}
