/** Gives the fields of each registered sub-type their labels and hints, from its `LOCALIZATION_PREFIXES`. */
import type { DataField } from "../../common/field.ts";
import { SchemaField } from "../../common/nested-fields.ts";
import { configOf } from "./config.ts";
import { i18n } from "./i18n.ts";

function labelField(field: DataField, key: string): void {
  for (const part of ["label", "hint"] as const)
    if (i18n.has(`${key}.${part}`)) field[part] = i18n.localize(`${key}.${part}`);
  if (field instanceof SchemaField)
    for (const [name, inner] of Object.entries(field.fields)) labelField(inner, `${key}.${name}`);
}

export function labelFields(): void {
  for (const Model of ["Actor", "Item"].flatMap((name) => Object.values(configOf(name).dataModels)))
    for (const prefix of Model?.LOCALIZATION_PREFIXES ?? []) if (Model) labelField(Model.schema, `${prefix}.FIELDS`);
}
