import {
  arrayField,
  choiceField,
  diceField,
  integerField,
  nullableChoiceField,
  nullableStringField,
  termField,
} from "../common/fields.ts";
import { BONUS_SCORES, MAX_BONUS, RESULTS, TIME_UNITS, TRIGGERS } from "../rules/combat/item-effects.ts";
import { ABILITIES } from "../rules/terms.ts";

/** Stores `ItemEffect`s, on an item and on the strikes that carry them. */
export const itemEffectsField = () =>
  arrayField(
    new foundry.data.fields.SchemaField({
      trigger: choiceField(TRIGGERS, "hit"),
      save: nullableChoiceField(ABILITIES),
      result: choiceField(RESULTS, "condition"),
      dice: diceField("d6"),
      damageType: nullableStringField(),
      score: choiceField(BONUS_SCORES, "hp"),
      amount: integerField(1, -MAX_BONUS, MAX_BONUS),
      condition: termField("stunned"),
      lasts: integerField(0),
      unit: choiceField(TIME_UNITS, "hour"),
    }),
  );
