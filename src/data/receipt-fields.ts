import { SAVE_REASONS } from "../rules/combat/hit.ts";
import { MAX_FLAT_DAMAGE } from "../rules/dice/damage-dice.ts";
import { ABILITIES, CONDITIONS } from "../rules/terms.ts";
import { flag, list, text, whole, wholeOrNull, word } from "./fields.ts";

const conditions = () => list(word(CONDITIONS, "critical"));
const amount = () => whole(0, 0, MAX_FLAT_DAMAGE * 10);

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
  scar: wholeOrNull(),
  conditions: conditions(),
  strikes: list(text()),
  saves: list(
    new foundry.data.fields.SchemaField({
      reason: word(SAVE_REASONS, "critical"),
      ability: word(ABILITIES, "str"),
      score: amount(),
      roll: wholeOrNull(),
      conditions: conditions(),
      strikes: list(text()),
    }),
  ),
});
