import { formatVersion } from "../format-field.ts";
import { keyed } from "./keyed.ts";

const schema = () => ({ formatVersion: formatVersion(), worlds: keyed() });
type Schema = ReturnType<typeof schema>;

/** The stock of a subsector's markets, by the id of each world. It lies beside the subsector's own page. */
export class MarketsData extends foundry.abstract.TypeDataModel<Schema, JournalEntryPage.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }
}
