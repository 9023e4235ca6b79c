import { booleanField, diceField, nullableChoiceField } from "../../common/fields.ts";
import { MODULE_ROLES } from "../../rules/ships/terms.ts";
import { itemFields } from "./base.ts";

const schema = () => ({
  ...itemFields(1),
  role: nullableChoiceField(MODULE_ROLES),
  /** One of the three that every starship has. */
  standard: booleanField(),
  /** For torpedoes, drones and point defence. */
  damage: diceField(),
});
type Schema = ReturnType<typeof schema>;

export class ModuleData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["PLERION"];

  static override defineSchema = schema;
}
