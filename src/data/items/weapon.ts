import {
  choiceField,
  diceField,
  integerField,
  nullableChoiceField,
  nullableStringField,
  stringField,
  termField,
} from "../../common/fields.ts";
import { strikingEffects } from "../../rules/combat/item-effects.ts";
import { VENOMS_BY_KEY } from "../../rules/combat/poison.ts";
import { ABILITIES, MOUNTS, type Venom, VENOMS, WEAPON_FORMS } from "../../rules/terms.ts";
import { type InventoryFields, itemFields } from "./base.ts";
import { effectsWithTags } from "./tag-effects.ts";

const schema = () => ({
  ...itemFields(1),
  form: choiceField(WEAPON_FORMS, "melee"),
  damage: diceField("d6"),
  damageType: termField("kinetic"),
  /** A save asked of the target. */
  save: nullableChoiceField(ABILITIES),
  /** With `effect`: what follows a failure of that save or, without one, of the critical save. */
  inflicts: nullableStringField(),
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
  static override LOCALIZATION_PREFIXES = ["PLERION"];

  static override defineSchema = schema;

  /** Whether using it does anything to a target. */
  get attacks(): boolean {
    const acts = this.damage !== "" || this.save !== null || this.inflicts !== null || this.tags.includes("poison");
    return (acts || strikingEffects(effectsWithTags(this)).length > 0) && this.form !== "accessory";
  }

  get poison(): Venom | null {
    return this.tags.includes("poison") ? (this.venom ?? VENOMS_BY_KEY[this.key] ?? null) : null;
  }

  get inventoryFields(): InventoryFields {
    const { form, damageType, attachesTo, holds, damageBonus } = this;
    return { form, damageType, attachesTo, holds, damageBonus };
  }
}
