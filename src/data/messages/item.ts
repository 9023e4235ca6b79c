import { formatVersion, text, textOrNull } from "../fields.ts";

const schema = () => ({
  formatVersion: formatVersion(),
  item: textOrNull(),
  name: text(),
  img: text(),
  description: new foundry.data.fields.HTMLField(),
});
type Schema = ReturnType<typeof schema>;

/** An item or an ability, shown to the table. */
export class ItemCardData extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }
}
