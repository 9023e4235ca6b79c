import {
  booleanField,
  arrayField,
  MAX_SCORE,
  OPTIONAL,
  poolField,
  stringField,
  nullableStringField,
  integerField,
  choiceField,
} from "../../common/fields.ts";
import { SAVE_DIE } from "../../rules/dice/saves.ts";
import { STANCES } from "../../rules/dice/stance.ts";
import { ABILITIES } from "../../rules/terms.ts";
import { formatVersion } from "../format-field.ts";

const { SchemaField } = foundry.data.fields;

const useFields = () => ({
  actor: nullableStringField(),
  save: new SchemaField(
    {
      ability: choiceField(ABILITIES, "wil"),
      score: integerField(0),
      stance: choiceField(STANCES, "normal"),
      results: arrayField(integerField(1, 1, SAVE_DIE)),
    },
    OPTIONAL,
  ),
  backlash: stringField(),
  /** The differences that it made to the item, which Undo reverses. */
  spending: new SchemaField({ quantity: integerField(0, -1, 0), uses: integerField(0, -MAX_SCORE) }),
  /** What it left. */
  uses: poolField(0),
  rechargeDays: integerField(0),
  undone: booleanField(),
});

const schema = () => ({
  formatVersion: formatVersion(),
  item: nullableStringField(),
  name: stringField(),
  img: stringField(),
  description: new foundry.data.fields.HTMLField(),
  /** Null when the item is only shown. */
  use: new SchemaField(useFields(), OPTIONAL),
});
type Schema = ReturnType<typeof schema>;

/** An item or an ability, shown to the table, or an artifact that has been used. */
export class ItemCardData extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  static override defineSchema = schema;
}
