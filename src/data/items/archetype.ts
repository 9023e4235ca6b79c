import { list, text, textOrNull, whole, word } from "../../common/fields.ts";
import { itemFields, type KitFields, MAX_QUANTITY } from "./base.ts";

const grant = () =>
  new foundry.data.fields.SchemaField({
    kind: word(["item", "actor"], "item"),
    /** The sub-type of the item or actor. */
    type: text(),
    key: text(),
    /** What the copy is called, which may differ from its source: one entry serves for spear, sword and mace. */
    name: text(),
    /** Null if there is no document to copy. */
    uuid: textOrNull(),
    quantity: whole(1, 1, MAX_QUANTITY),
  });

const schema = () => ({
  ...itemFields(0),
  grants: list(grant()),
});
type Schema = ReturnType<typeof schema>;

/** A ready-made kit, taken in place of rolled starting gear. */
export class ArchetypeData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  get kitFields(): KitFields {
    return {};
  }
}
