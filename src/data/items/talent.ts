import { booleanField, choiceField, diceField, integerField, termField } from "../../common/fields.ts";
import { WIL_COST_KINDS, WIL_COST_UNITS } from "../../rules/terms.ts";
import { itemFields, type InventoryFields, MAX_QUANTITY } from "./base.ts";

const schema = () => ({
  ...itemFields(0),
  wilCost: new foundry.data.fields.SchemaField({
    kind: choiceField(WIL_COST_KINDS, "fixed"),
    /** For a fixed cost, and for each `every` of `unit`. */
    amount: integerField(1),
    /** For a rolled cost. These dice are summed. */
    formula: diceField(),
    every: integerField(1, 1, MAX_QUANTITY),
    unit: choiceField(WIL_COST_UNITS, "use"),
  }),
  /** It restores all of someone's STR and HP. */
  mends: booleanField(),
  damage: diceField(),
  damageType: termField("energy"),
});
type Schema = ReturnType<typeof schema>;

/** A psionic talent. */
export class TalentData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["PLERION"];

  static override defineSchema = schema;

  get inventoryFields(): InventoryFields {
    return { form: "special" };
  }
}
