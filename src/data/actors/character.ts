import {
  arrayField,
  booleanField,
  integerField,
  MAX_CREDITS,
  nullableChoiceField,
  nullableIntegerField,
  nullableStringField,
  nullableTimeField,
  stringField,
  timeField,
} from "../../common/fields.ts";
import { houseRules, MAX_SLOTS } from "../../platform/house-rules.ts";
import { totalArmor } from "../../rules/combat/armor.ts";
import type { Defence } from "../../rules/combat/strike.ts";
import { equippedItems } from "../../rules/inventory/equipping.ts";
import { BASE_SLOTS, effectiveHp, loadOf } from "../../rules/inventory/slots.ts";
import { LIFESTYLES } from "../../rules/terms.ts";
import { toInventoryItems } from "../items/inventory.ts";
import { bonusTo } from "../items/working.ts";
import { PersonData, personFields } from "./person.ts";

const traitFields = () => ({
  species: stringField(),
  speciesAbility: stringField(),
  background: stringField(),
  homeworld: stringField(),
  talent: stringField(),
  clothing: stringField(),
  virtue: stringField(),
  vice: stringField(),
  misfortune: stringField(),
});

const schema = () => ({
  ...personFields(3),
  slots: integerField(BASE_SLOTS, 1, MAX_SLOTS),
  age: nullableIntegerField(),
  traits: new foundry.data.fields.SchemaField(traitFields()),
  archetype: stringField(),
  /** Not with the crew: no upkeep, and left out of what the referee does to everyone. */
  away: booleanField(),
  /** They are dead, and someone has taken their place. */
  replaced: booleanField(),
  lifestyle: nullableChoiceField(LIFESTYLES, "average"),
  /** An assistant draws a daily wage from the employer, has no living expenses, and takes no scars. */
  assistant: booleanField(),
  wage: integerField(0, 0, MAX_CREDITS),
  employer: nullableStringField(),
  /** When a ration was last eaten by hand. */
  fedAt: nullableTimeField(),
  /** The latest days on which one was, and the first day with the crew. Both are counted on the time for days. */
  fedDays: arrayField(timeField()),
  joinedOn: nullableTimeField(),
  /** The days of rest with care that they have had in a row. */
  careDays: integerField(0),
  /** What binds them to a crewmate, and how their misfortune may catch up with them. */
  tie: stringField(),
  hook: stringField(),
  training: new foundry.data.fields.SchemaField({ subject: stringField(), days: integerField(0) }),
  /** The abilities that training has given them, apart by semicolons. */
  earned: stringField(),
});
type Schema = ReturnType<typeof schema>;

export class CharacterData extends PersonData<Schema> {
  static override LOCALIZATION_PREFIXES = ["PLERION"];

  static override defineSchema = schema;

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.kits = toInventoryItems(this.parent.items);
    // The house rules move everyone's slots by their difference from the book's.
    this.slots = Math.max(1, this.slots + houseRules().slots - BASE_SLOTS + bonusTo(this.bonuses, "slots"));
    this.load = loadOf(this.kits, this.slots);
    const plating = this.bonusSources("armor").map(({ name, bonus }) => ({ name, armor: bonus, bonusArmor: true }));
    this.protection = totalArmor(
      [...equippedItems(this.kits).filter((item) => !item.spent), ...plating, ...this.addedArmor],
      houseRules().armorCap,
    );
    this.deriveScores(effectiveHp(this.hp.value, this.load));
  }

  override get defence(): Defence {
    return { ...super.defence, scars: !this.assistant };
  }
}
