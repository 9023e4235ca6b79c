import { booleanField, integerField, nullableChoiceField } from "../../common/fields.ts";
import { MAX_ARMOR_CAP } from "../../rules/combat/armor.ts";
import { MOUNTS } from "../../rules/terms.ts";
import { itemFields, type InventoryFields } from "./base.ts";

const schema = () => ({
  ...itemFields(1),
  armor: integerField(1, 0, MAX_ARMOR_CAP),
  bonusArmor: booleanField(),
  held: booleanField(),
  highTech: booleanField(),
  attachesTo: nullableChoiceField(MOUNTS),
});
type Schema = ReturnType<typeof schema>;

/** A suit, a `+1` piece, or an attachment for armor. */
export class ArmorData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["PLERION"];

  static override defineSchema = schema;

  get inventoryFields(): InventoryFields {
    const { armor, bonusArmor, held, highTech, attachesTo } = this;
    return { armor, bonusArmor, held, highTech, attachesTo };
  }
}
