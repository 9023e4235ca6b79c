import { DAMAGE_TYPES, WIL_COST_KINDS, WIL_COST_UNITS } from "../../rules/terms.ts";
import { dice, flag, whole, word } from "../../common/fields.ts";
import { itemFields, type KitFields, MAX_QUANTITY } from "./base.ts";

const schema = () => ({
  ...itemFields(0),
  wilCost: new foundry.data.fields.SchemaField({
    kind: word(WIL_COST_KINDS, "fixed"),
    /** For a fixed cost, and for each `every` of `unit`. */
    amount: whole(1),
    /** For a rolled cost. These dice are summed. */
    formula: dice(),
    every: whole(1, 1, MAX_QUANTITY),
    unit: word(WIL_COST_UNITS, "use"),
  }),
  /** It restores all of someone's STR and HP. */
  mends: flag(),
  damage: dice(),
  damageType: word(DAMAGE_TYPES, "energy"),
});
type Schema = ReturnType<typeof schema>;

/** A psionic talent. */
export class TalentData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  get kitFields(): KitFields {
    return { form: "special" };
  }
}
