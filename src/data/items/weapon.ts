import { ABILITIES, CONDITIONS, DAMAGE_TYPES, MOUNTS, WEAPON_FORMS } from "../../rules/terms.ts";
import { dice, text, whole, word, wordOrNull } from "../../common/fields.ts";
import { itemFields, type KitFields } from "./base.ts";

const schema = () => ({
  ...itemFields(1),
  form: word(WEAPON_FORMS, "melee"),
  damage: dice("d6"),
  damageType: word(DAMAGE_TYPES, "kinetic"),
  /** A save asked of the target. */
  save: wordOrNull(ABILITIES),
  /** With `effect`: what follows a failure of that save or, without one, of the critical save. */
  inflicts: wordOrNull(CONDITIONS),
  effect: text(),
  attachesTo: wordOrNull(MOUNTS),
  holds: wordOrNull(MOUNTS),
  /** What an attachment adds to its weapon. */
  damageBonus: whole(0),
});
type Schema = ReturnType<typeof schema>;

/** A weapon, a weapon's accessory, or a creature's attack or special ability. */
export class WeaponData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  /** Whether using it does anything to a target. */
  get attacks(): boolean {
    const acts = this.damage !== "" || this.save !== null || this.inflicts !== null || this.tags.includes("poison");
    return acts && this.form !== "accessory";
  }

  get kitFields(): KitFields {
    const { form, damageType, attachesTo, holds, damageBonus } = this;
    return { form, damageType, attachesTo, holds, damageBonus };
  }
}
