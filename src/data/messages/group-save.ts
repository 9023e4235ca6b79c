import { arrayField, stringField, integerField, choiceField, nullableChoiceField } from "../../common/fields.ts";
import { keptSaveRoll, passesSave, SAVE_DIE } from "../../rules/dice/saves.ts";
import { type Stance, STANCES } from "../../rules/dice/stance.ts";
import { ABILITIES } from "../../rules/terms.ts";
import { formatVersion } from "../format-field.ts";
import { type Participant, partyFields } from "./attack.ts";

export const SAVE_PURPOSES = ["asked", "order", "retreat", "morale", "controls", "wreck"] as const;
export type SavePurpose = (typeof SAVE_PURPOSES)[number];

export interface Saver extends Participant {
  score: number;
  /** Empty until it is rolled. */
  results: number[];
  /** What it was rolled with, which a module may have made other than the card's. */
  stance: Stance | null;
}

const schema = () => ({
  formatVersion: formatVersion(),
  purpose: choiceField(SAVE_PURPOSES, "asked"),
  ability: choiceField(ABILITIES, "str"),
  stance: choiceField(STANCES, "normal"),
  /** The referee's own words or, for morale, the moment that has come. */
  reason: stringField(),
  /** The id of the Effect that it comes from, and is undone with. */
  cause: stringField(),
  savers: arrayField(
    new foundry.data.fields.SchemaField({
      ...partyFields(),
      score: integerField(0),
      stance: nullableChoiceField(STANCES),
      results: arrayField(integerField(1, 1, SAVE_DIE)),
    }),
  ),
});
type Schema = ReturnType<typeof schema>;

/** Null until it is rolled. */
export function hasPassed({ results, score, stance: own }: Saver, stance: Stance): boolean | null {
  return results.length > 0 ? passesSave(keptSaveRoll(results, own ?? stance), score) : null;
}

/** One save, made by several. */
export class GroupSaveData extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  static override defineSchema = schema;
}
