import { arrayField } from "../../common/fields.ts";
import { stamp } from "../shared/format.ts";
import { subType } from "../shared/sub-types.ts";

export const GAME_TYPE = subType("tpk");

const schema = () => ({ formatVersion: stamp(), moves: arrayField(new foundry.data.fields.ObjectField()) });
type Schema = ReturnType<typeof schema>;

/** A game of TPK is the list of its moves. They are checked when read, which keeps their schema out of the start. */
export class TpkData extends foundry.abstract.TypeDataModel<Schema, JournalEntryPage.Implementation> {
  static override defineSchema = schema;
}
