import { choiceField, diceField, integerField, nullableChoiceField, stringField } from "../../common/fields.ts";
import { VENOMS_BY_KEY } from "../../rules/combat/poison.ts";
import { ABILITIES, CONDITIONS, DAMAGE_TYPES, MOUNTS, type Venom, VENOMS, WEAPON_FORMS } from "../../rules/terms.ts";
import { type InventoryFields, itemFields } from "./base.ts";

const schema = () => ({
  ...itemFields(1),
  form: choiceField(WEAPON_FORMS, "melee"),
  damage: diceField("d6"),
  damageType: choiceField(DAMAGE_TYPES, "kinetic"),
  /** A save asked of the target. */
  save: nullableChoiceField(ABILITIES),
  /** With `effect`: what follows a failure of that save or, without one, of the critical save. */
  inflicts: nullableChoiceField(CONDITIONS),
  effect: stringField(),
  /** What its poison does, if it has that tag. */
  venom: nullableChoiceField(VENOMS),
  attachesTo: nullableChoiceField(MOUNTS),
  holds: nullableChoiceField(MOUNTS),
  /** What an attachment adds to its weapon. */
  damageBonus: integerField(0),
});
type Schema = ReturnType<typeof schema>;

/** A weapon, a weapon's accessory, or a creature's attack or special ability. */
export class WeaponData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema = schema;

  /** Whether using it does anything to a target. */
  get attacks(): boolean {
    const acts = this.damage !== "" || this.save !== null || this.inflicts !== null || this.tags.includes("poison");
    return acts && this.form !== "accessory";
  }

  get poison(): Venom | null {
    return this.tags.includes("poison") ? (this.venom ?? VENOMS_BY_KEY[this.key] ?? null) : null;
  }

  get inventoryFields(): InventoryFields {
    const { form, damageType, attachesTo, holds, damageBonus } = this;
    return { form, damageType, attachesTo, holds, damageBonus };
  }
}
