import { MAX_ARMOR } from "../../rules/combat/armor.ts";
import { HARMS, MOUNTS } from "../../rules/terms.ts";
import { flag, list, whole, word, wordOrNull } from "../fields.ts";
import { itemFields, type KitFields } from "./base.ts";

const schema = () => ({
  ...itemFields(0),
  installed: flag(true),
  bonuses: new foundry.data.fields.SchemaField({
    str: whole(0),
    dex: whole(0),
    wil: whole(0),
    armor: whole(0, 0, MAX_ARMOR),
  }),
  immune: list(word(HARMS, "poison")),
  holds: wordOrNull(MOUNTS),
  /** It inhibits psionics. */
  brain: flag(),
});
type Schema = ReturnType<typeof schema>;

export class ImplantData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  get working(): boolean {
    return this.installed && this.quantity > 0;
  }

  get kitFields(): KitFields {
    return { holds: this.installed ? this.holds : null };
  }
}
