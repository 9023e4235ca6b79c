import { arrayField, choiceField, integerField, nullableStringField, stringField } from "../../common/fields.ts";
import { itemFields, MAX_QUANTITY } from "./base.ts";

const grant = () =>
  new foundry.data.fields.SchemaField({
    kind: choiceField(["item", "actor"], "item"),
    /** The sub-type of the item or actor. */
    type: stringField(),
    key: stringField(),
    /** What the copy is called, which may differ from its source: one entry serves for spear, sword and mace. */
    name: stringField(),
    /** Null if there is no document to copy. */
    uuid: nullableStringField(),
    quantity: integerField(1, 1, MAX_QUANTITY),
  });

const schema = () => ({
  ...itemFields(0),
  grants: arrayField(grant()),
});
type Schema = ReturnType<typeof schema>;

/** A ready-made kit, taken in place of rolled starting gear. */
export class ArchetypeData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["PLERION"];

  static override defineSchema = schema;
}
