import { choiceField, integerField, MAX_CREDITS, nullableChoiceField } from "../../common/fields.ts";
import { CARGO_UNITS } from "../../rules/ships/terms.ts";
import { SUPPLIERS } from "../../rules/trade/goods.ts";
import { itemFields } from "./base.ts";

const schema = () => ({
  ...itemFields(0),
  unit: choiceField(CARGO_UNITS, "t"),
  /** What the whole of it cost. */
  paid: integerField(0, 0, MAX_CREDITS),
  /** With a supplier and a cost, an item in the world or in a pack is a good on every market. */
  supplier: nullableChoiceField(SUPPLIERS),
  stock: new foundry.data.fields.StringField({ required: true, nullable: false, blank: false, initial: "d20*10" }),
});
type Schema = ReturnType<typeof schema>;

/** Goods, which load a ship by their mass and not by slots. */
export class CargoData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["PLERION"];

  static override defineSchema = schema;
}
