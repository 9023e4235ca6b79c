import { MAX_ARMOR } from "../../rules/combat/armor.ts";
import type { Charge } from "../../rules/inventory/artifacts.ts";
import { ABILITIES } from "../../rules/terms.ts";
import { dice, flag, text, timeOrNull, whole, wordOrNull } from "../../common/fields.ts";
import { itemFields, type KitFields, MAX_ITEM_SLOTS } from "./base.ts";

const schema = () => ({
  ...itemFields(1),
  armor: whole(0, 0, MAX_ARMOR),
  bonusArmor: flag(),
  extraSlots: whole(0, 0, MAX_ITEM_SLOTS),
  /** The HP that one use restores. */
  heal: dice(),
  healOnlyAtZero: flag(),
  /** One of it feeds someone for a day. */
  food: flag(),
  saveBonus: new foundry.data.fields.SchemaField({ str: whole(0), dex: whole(0), wil: whole(0) }),
  artifact: flag(),
  activation: new foundry.data.fields.SchemaField({
    minWil: whole(0),
    save: wordOrNull(ABILITIES),
    rechargeDays: whole(0),
  }),
  /** What befalls a user who fails the activation's save. */
  backlash: text(),
  readyAt: timeOrNull(),
});
type Schema = ReturnType<typeof schema>;

export class GearData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  get charge(): Charge {
    const { quantity, uses, readyAt } = this;
    return { quantity, uses: { ...uses }, readyAt };
  }

  get kitFields(): KitFields {
    const { armor, bonusArmor, extraSlots } = this;
    return { armor, bonusArmor, extraSlots };
  }
}
