import { arrayField, nullableStringField, integerField, choiceField } from "../../common/fields.ts";
import { keptSaveRoll, passesSave, SAVE_DIE } from "../../rules/dice/saves.ts";
import { STANCES } from "../../rules/dice/stance.ts";
import { SHIP_ABILITIES } from "../../rules/ships/terms.ts";
import { ABILITIES } from "../../rules/terms.ts";
import { formatVersion } from "../format-field.ts";

const schema = () => ({
  formatVersion: formatVersion(),
  actor: nullableStringField(),
  ability: choiceField([...ABILITIES, ...SHIP_ABILITIES], "str"),
  score: integerField(0),
  stance: choiceField(STANCES, "normal"),
  results: arrayField(integerField(1, 1, SAVE_DIE)),
  /** A lone spacer's die, which has been taken off the results. */
  luck: integerField(0),
});
type Schema = ReturnType<typeof schema>;

export class SaveData extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  static override defineSchema = schema;

  get roll(): number {
    return keptSaveRoll(this.results, this.stance);
  }

  get passed(): boolean {
    return passesSave(this.roll, this.score);
  }
}
