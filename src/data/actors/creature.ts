import { arrayField, booleanField, diceField, integerField, termField } from "../../common/fields.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { MAX_ARMOR_CAP, totalArmor } from "../../rules/combat/armor.ts";
import type { Defence } from "../../rules/combat/strike.ts";
import { loadOf } from "../../rules/inventory/slots.ts";
import { toInventoryItems } from "../items/inventory.ts";
import { PersonData, personFields } from "./person.ts";

const schema = () => ({
  ...personFields(3),
  armor: integerField(0, 0, MAX_ARMOR_CAP),
  detachment: booleanField(),
  /** EMP harms it. */
  machine: booleanField(),
  immune: arrayField(termField("poison")),
  resistant: arrayField(termField("kinetic")),
  vulnerable: arrayField(termField("kinetic")),
  /** These dice are summed. */
  numberAppearing: diceField(),
});
type Schema = ReturnType<typeof schema>;

/** A creature's armor is its own number, and it is never slowed by what it carries. */
export class CreatureData extends PersonData<Schema> {
  static override LOCALIZATION_PREFIXES = ["PLERION"];

  static override defineSchema = schema;

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.kits = toInventoryItems(this.parent.items);
    this.load = loadOf(this.kits);
    this.protection = totalArmor(
      [{ name: this.parent.name, armor: Math.round(this.armor), bonusArmor: false }, ...this.addedArmor],
      houseRules().armorCap,
    );

    this.deriveScores(this.hp.value);
  }

  override get defence(): Defence {
    const { detachment, machine, resistant, vulnerable } = this;
    const own = super.defence;
    return { ...own, detachment, machine, resistant, vulnerable, immune: [...own.immune, ...this.immune] };
  }
}
