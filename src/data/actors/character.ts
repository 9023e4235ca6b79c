import { totalArmor } from "../../rules/combat/armor.ts";
import type { Defence } from "../../rules/combat/strike.ts";
import { equippedItems } from "../../rules/inventory/equipping.ts";
import { BASE_SLOTS, effectiveHp, loadOf } from "../../rules/inventory/slots.ts";
import { LIFESTYLES } from "../../rules/terms.ts";
import {
  flag,
  MAX_CREDITS,
  text,
  textOrNull,
  timeOrNull,
  whole,
  wholeOrNull,
  wordOrNull,
} from "../../common/fields.ts";
import { kitsOf } from "../items/inventory.ts";
import { PersonData, personFields } from "./person.ts";

export const MAX_SLOTS = 40;

const traitFields = () => ({
  species: text(),
  speciesAbility: text(),
  background: text(),
  homeworld: text(),
  talent: text(),
  clothing: text(),
  virtue: text(),
  vice: text(),
  misfortune: text(),
});

const schema = () => ({
  ...personFields(3),
  slots: whole(BASE_SLOTS, 1, MAX_SLOTS),
  age: wholeOrNull(),
  traits: new foundry.data.fields.SchemaField(traitFields()),
  archetype: text(),
  /** Not with the crew: no upkeep, and left out of what the referee does to everyone. */
  away: flag(),
  lifestyle: wordOrNull(LIFESTYLES, "average"),
  /** An assistant draws a daily wage from the employer, has no living expenses, and takes no scars. */
  assistant: flag(),
  wage: whole(0, 0, MAX_CREDITS),
  employer: textOrNull(),
  /** When a ration was last eaten by hand. */
  fedAt: timeOrNull(),
});
type Schema = ReturnType<typeof schema>;

export class CharacterData extends PersonData<Schema> {
  static override defineSchema(): Schema {
    return schema();
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.kits = kitsOf(this.parent.items);
    this.load = loadOf(this.kits, this.slots);
    const plating = this.bonusSources("armor").map(({ name, bonus }) => ({ name, armor: bonus, bonusArmor: true }));
    this.protection = totalArmor([...equippedItems(this.kits).filter((item) => !item.spent), ...plating]);
    this.deriveScores(effectiveHp(this.hp.value, this.load));
  }

  override get defence(): Defence {
    return { ...super.defence, scars: !this.assistant };
  }
}
