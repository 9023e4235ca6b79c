import { SAVE_DIE } from "../../rules/dice/saves.ts";
import { STANCES } from "../../rules/dice/stance.ts";
import { ABILITIES } from "../../rules/terms.ts";
import { flag, list, MAX_SCORE, OPTIONAL, pool, text, textOrNull, whole, word } from "../../common/fields.ts";
import { formatVersion } from "../format-field.ts";

const { SchemaField } = foundry.data.fields;

const useFields = () => ({
  actor: textOrNull(),
  save: new SchemaField(
    {
      ability: word(ABILITIES, "wil"),
      score: whole(0),
      stance: word(STANCES, "normal"),
      results: list(whole(1, 1, SAVE_DIE)),
    },
    OPTIONAL,
  ),
  backlash: text(),
  /** The differences that it made to the item, which Undo reverses. */
  spending: new SchemaField({ quantity: whole(0, -1, 0), uses: whole(0, -MAX_SCORE) }),
  /** What it left. */
  uses: pool(0),
  rechargeDays: whole(0),
  undone: flag(),
});

const schema = () => ({
  formatVersion: formatVersion(),
  item: textOrNull(),
  name: text(),
  img: text(),
  description: new foundry.data.fields.HTMLField(),
  /** Null when the item is only shown. */
  use: new SchemaField(useFields(), OPTIONAL),
});
type Schema = ReturnType<typeof schema>;

/** An item or an ability, shown to the table, or an artifact that has been used. */
export class ItemCardData extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }
}
