import { keptSaveRoll, passesSave, SAVE_DIE } from "../../rules/dice/saves.ts";
import { STANCES } from "../../rules/dice/stance.ts";
import { SHIP_ABILITIES } from "../../rules/ships/terms.ts";
import { ABILITIES } from "../../rules/terms.ts";
import { list, textOrNull, whole, word } from "../../common/fields.ts";
import { formatVersion } from "../format-field.ts";

const schema = () => ({
  formatVersion: formatVersion(),
  actor: textOrNull(),
  ability: word([...ABILITIES, ...SHIP_ABILITIES], "str"),
  score: whole(0),
  stance: word(STANCES, "normal"),
  results: list(whole(1, 1, SAVE_DIE)),
});
type Schema = ReturnType<typeof schema>;

export class SaveData extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  get roll(): number {
    return keptSaveRoll(this.results, this.stance);
  }

  get passed(): boolean {
    return passesSave(this.roll, this.score);
  }
}
