import { choiceField, integerField, MAX_CREDITS } from "../../common/fields.ts";
import { CARGO_UNITS } from "../../rules/ships/terms.ts";
import { itemFields } from "./base.ts";

const schema = () => ({
  ...itemFields(0),
  unit: choiceField(CARGO_UNITS, "t"),
  /** What the whole of it cost. */
  paid: integerField(0, 0, MAX_CREDITS),
});
type Schema = ReturnType<typeof schema>;

/** Goods, which load a ship by their mass and not by slots. */
export class CargoData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema = schema;
}
