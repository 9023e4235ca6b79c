import { MAX_ARMOR, totalArmor } from "../../rules/combat/armor.ts";
import type { Defence } from "../../rules/combat/strike.ts";
import { loadOf } from "../../rules/inventory/slots.ts";
import { DAMAGE_TYPES, HARMS } from "../../rules/terms.ts";
import { dice, flag, list, whole, word } from "../../common/fields.ts";
import { kitsOf } from "../items/inventory.ts";
import { PersonData, personFields } from "./person.ts";

const schema = () => ({
  ...personFields(3),
  armor: whole(0, 0, MAX_ARMOR),
  detachment: flag(),
  /** EMP harms it. */
  machine: flag(),
  immune: list(word(HARMS, "poison")),
  resistant: list(word(DAMAGE_TYPES, "kinetic")),
  vulnerable: list(word(DAMAGE_TYPES, "kinetic")),
  /** These dice are summed. */
  numberAppearing: dice(),
});
type Schema = ReturnType<typeof schema>;

/** A creature's armor is its own number, and it is never slowed by what it carries. */
export class CreatureData extends PersonData<Schema> {
  static override defineSchema(): Schema {
    return schema();
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.kits = kitsOf(this.parent.items);
    this.load = loadOf(this.kits);
    this.protection = totalArmor([{ name: this.parent.name, armor: Math.round(this.armor), bonusArmor: false }]);
    this.deriveScores(this.hp.value);
  }

  override get defence(): Defence {
    const { detachment, machine, resistant, vulnerable } = this;
    const own = super.defence;
    return { ...own, detachment, machine, resistant, vulnerable, immune: [...own.immune, ...this.immune] };
  }
}
