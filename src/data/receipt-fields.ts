import { SCORES } from "../rules/characters/change.ts";
import { DRAINS, SAVE_REASONS } from "../rules/combat/outcome.ts";
import { MAX_FLAT_DAMAGE } from "../rules/dice/damage-dice.ts";
import { ABILITIES, CONDITIONS } from "../rules/terms.ts";
import { flag, list, OPTIONAL, text, whole, wholeOrNull, word } from "../common/fields.ts";
import { effectField } from "./ship-fields.ts";

const { SchemaField } = foundry.data.fields;

const conditions = () => list(word(CONDITIONS, "critical"));
const amount = () => whole(0, 0, MAX_FLAT_DAMAGE * 10);

export const growthField = () =>
  new SchemaField(
    { score: word(SCORES, "hp"), saveRoll: wholeOrNull(), results: list(whole(1)), before: whole(0), after: whole(0) },
    OPTIONAL,
  );

/** Stores a `Receipt`, on its victim and on its card. */
export const receiptFields = () => ({
  id: text(),
  card: text(),
  revision: amount(),
  undone: flag(),
  added: conditions(),
  roll: wholeOrNull(MAX_FLAT_DAMAGE * 10),
  armor: amount(),
  damage: amount(),
  hpBefore: amount(),
  hpAfter: amount(),
  strBefore: amount(),
  strAfter: amount(),
  refill: amount(),
  drain: new SchemaField({ score: word(DRAINS, "dex"), before: amount(), after: amount() }, OPTIONAL),
  scar: wholeOrNull(),
  scarring: new SchemaField({ row: whole(1), place: text(), growth: growthField() }, OPTIONAL),
  doom: new SchemaField({ scar: text(), growth: growthField() }, OPTIONAL),
  conditions: conditions(),
  cures: conditions(),
  rollsEffect: flag(),
  effects: list(effectField()),
  strikes: list(text()),
  saves: list(
    new SchemaField({
      reason: word(SAVE_REASONS, "critical"),
      ability: word(ABILITIES, "str"),
      score: amount(),
      roll: wholeOrNull(),
      passedBy: text(),
      conditions: conditions(),
      strikes: list(text()),
    }),
  ),
});
