import { arrayField, stringField, nullableStringField, integerField } from "../../common/fields.ts";
import type { I18nParams } from "../../common/language.ts";
import { MAX_FACES } from "../../rules/dice/damage-dice.ts";
import { formatVersion } from "../format-field.ts";

const { ObjectField, SchemaField } = foundry.data.fields;

/** A sentence that each reader sees in their own language. */
export interface Line {
  /** Under `PLERION.`. */
  key: string;
  /** Placeholders that are filled as they are. */
  words?: I18nParams;
  /** Placeholders that are filled with the text of another key. */
  labels?: Record<string, string>;
  /** The dice that were rolled for it. */
  dice?: number[];
  /** Phrases that are listed in place of `{parts}`. */
  parts?: Line[];
  /** A button beside it, by its name in `REPORT_CONTROLS`, and the UUID that it acts on. */
  offer?: string;
  subject?: string | null;
}

const phraseFields = () => ({
  key: stringField(),
  words: new ObjectField(),
  labels: new ObjectField(),
  dice: arrayField(integerField(1, 0, MAX_FACES)),
});

const lineFields = () => ({
  ...phraseFields(),
  parts: arrayField(new SchemaField(phraseFields())),
  offer: stringField(),
  subject: nullableStringField(),
});

const schema = () => ({
  formatVersion: formatVersion(),
  img: stringField(),
  title: new SchemaField(lineFields()),
  lines: arrayField(new SchemaField(lineFields())),
});
type Schema = ReturnType<typeof schema>;

/** What a rest, a day, a trade or a table has brought. It is a record, and holds no state. */
export class ReportData extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  static override defineSchema = schema;
}
