import {
  diceField,
  booleanField,
  stringField,
  nullableTimeField,
  integerField,
  nullableChoiceField,
} from "../../common/fields.ts";
import { MAX_ARMOR_CAP } from "../../rules/combat/armor.ts";
import type { Charge } from "../../rules/inventory/artifacts.ts";
import { ABILITIES } from "../../rules/terms.ts";
import { itemFields, type InventoryFields, MAX_ITEM_SLOTS } from "./base.ts";

const schema = () => ({
  ...itemFields(1),
  armor: integerField(0, 0, MAX_ARMOR_CAP),
  bonusArmor: booleanField(),
  extraSlots: integerField(0, 0, MAX_ITEM_SLOTS),
  /** The HP that one use restores. */
  heal: diceField(),
  healOnlyAtZero: booleanField(),
  /** One of it feeds someone for a day. */
  food: booleanField(),
  saveBonus: new foundry.data.fields.SchemaField({ str: integerField(0), dex: integerField(0), wil: integerField(0) }),
  artifact: booleanField(),
  activation: new foundry.data.fields.SchemaField({
    minWil: integerField(0),
    save: nullableChoiceField(ABILITIES),
    rechargeDays: integerField(0),
  }),
  /** What befalls a user who fails the activation's save. */
  backlash: stringField(),
  readyAt: nullableTimeField(),
});
type Schema = ReturnType<typeof schema>;

export class GearData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["PLERION"];

  static override defineSchema = schema;

  get charge(): Charge {
    const { quantity, uses, readyAt } = this;
    return { quantity, uses: { ...uses }, readyAt };
  }

  get inventoryFields(): InventoryFields {
    const { armor, bonusArmor, extraSlots } = this;
    return { armor, bonusArmor, extraSlots };
  }
}
