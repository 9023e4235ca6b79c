import { MODULE_ROLES } from "../../rules/ships/terms.ts";
import { dice, flag, wordOrNull } from "../../common/fields.ts";
import { itemFields, type KitFields } from "./base.ts";

const schema = () => ({
  ...itemFields(1),
  role: wordOrNull(MODULE_ROLES),
  /** One of the three that every starship has. */
  standard: flag(),
  /** For torpedoes, drones and point defence. */
  damage: dice(),
});
type Schema = ReturnType<typeof schema>;

export class ModuleData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  get kitFields(): KitFields {
    return {};
  }
}
