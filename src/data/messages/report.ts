import {
  arrayField,
  booleanField,
  integerField,
  nullableChoiceField,
  nullableStringField,
  OPTIONAL,
  stringField,
  timeField,
} from "../../common/fields.ts";
import type { I18nParams } from "../../common/language.ts";
import { MAX_FACES } from "../../rules/dice/damage-dice.ts";
import { dayOf } from "../../rules/time/clock.ts";
import { crewVisit } from "../actors/ships.ts";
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
  /** Good or bad news, one figure of a strip, a heading, or words to read aloud. */
  tone?: (typeof TONES)[number];
  /** It is folded away under the rest. */
  detail?: boolean;
}

const TONES = ["pass", "fail", "stat", "heading", "quote"] as const;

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
  tone: nullableChoiceField(TONES),
  detail: booleanField(),
});

const schema = () => ({
  formatVersion: formatVersion(),
  img: stringField(),
  title: new SchemaField(lineFields()),
  lines: arrayField(new SchemaField(lineFields())),
  /** The plan that it reports, as JSON; the id of the user who asked; the clock's day; the crew's stay; and the name of whoever undid it. */
  undo: new SchemaField(
    { plan: stringField(), by: stringField(), day: timeField(), visit: stringField(), undoneBy: stringField() },
    OPTIONAL,
  ),
});
type Schema = ReturnType<typeof schema>;

/** What a rest, a day, a trade or a table has brought. */
export class ReportData extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  static override defineSchema = schema;

  /** A player can take back what they asked for until the day is over or the crew flies on, and a referee at any time. */
  mayUndo(user: User.Implementation): boolean {
    const { undo } = this;
    if (!undo || user.isGM) return undo !== null;
    return undo.by === user.id && undo.day === dayOf(game.time.worldTime) && undo.visit === crewVisit();
  }
}
