/** The data part of the `foundry` namespace. It needs no DOM, so Node can load a system's models against it. */
import { ForcedDeletion, ForcedReplacement } from "./changes.ts";
import { DataModel, TypeDataModel } from "./data-model.ts";
import { DataField } from "./field.ts";
import { ArrayField, ObjectField, SchemaField, SetField, TypedObjectField } from "./nested-fields.ts";
import * as scalars from "./scalar-fields.ts";
import { type Generation, runtime, strict } from "./strict.ts";
import * as helpers from "./utils.ts";

const fields = { DataField, ArrayField, ObjectField, SchemaField, SetField, TypedObjectField, ...scalars };
const { isPlain: _isPlain, isId: _isId, isUnsafeKey: _isUnsafeKey, sameData, ...utils } = helpers;

export interface DataApi {
  abstract: { DataModel: typeof DataModel; TypeDataModel: typeof TypeDataModel };
  data: { fields: typeof fields };
  utils: typeof utils;
}

/** Also sets the version that this realm imitates. `domUtils` are the members of `foundry.utils` that need a page. */
export function createDataApi(generation: Generation, domUtils: object = {}): DataApi {
  runtime.generation = generation;
  const v14 = generation === 14;
  const operators = strict("foundry.data.operators", { ForcedDeletion, ForcedReplacement });
  return {
    abstract: strict("foundry.abstract", { DataModel, TypeDataModel }),
    data: strict("foundry.data", { fields: strict("foundry.data.fields", { ...fields }), ...(v14 && { operators }) }),
    utils: strict("foundry.utils", {
      ...utils,
      ...domUtils,
      ...(v14 ? { equals: sameData } : { objectsEqual: sameData }),
    }),
  };
}
