import { CARGO_UNITS } from "../../rules/ships/terms.ts";
import { MAX_CREDITS, integerField, choiceField } from "../../common/fields.ts";
import { itemFields, type InventoryFields } from "./base.ts";

const schema = () => ({
  ...itemFields(0),
  unit: choiceField(CARGO_UNITS, "t"),
  /** What the whole of it cost. */
  paid: integerField(0, 0, MAX_CREDITS),
});
type Schema = ReturnType<typeof schema>;

/** Goods, which load a ship by their mass and not by slots. */
export class CargoData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  get inventoryFields(): InventoryFields {
    return {};
  }
}
