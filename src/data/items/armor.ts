import { MAX_ARMOR } from "../../rules/combat/armor.ts";
import { MOUNTS } from "../../rules/terms.ts";
import { flag, whole, wordOrNull } from "../../common/fields.ts";
import { itemFields, type KitFields } from "./base.ts";

const schema = () => ({
  ...itemFields(1),
  armor: whole(1, 0, MAX_ARMOR),
  bonusArmor: flag(),
  held: flag(),
  highTech: flag(),
  attachesTo: wordOrNull(MOUNTS),
});
type Schema = ReturnType<typeof schema>;

/** A suit, a `+1` piece, or an attachment for armor. */
export class ArmorData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  get kitFields(): KitFields {
    const { armor, bonusArmor, held, highTech, attachesTo } = this;
    return { armor, bonusArmor, held, highTech, attachesTo };
  }
}
