import { formatVersion } from "../format-field.ts";
import { keyed } from "./keyed.ts";

const schema = () => ({ formatVersion: formatVersion(), rows: keyed() });
type Schema = ReturnType<typeof schema>;

/** Every trade on every market, by the id of its request. */
export class LedgerData extends foundry.abstract.TypeDataModel<Schema, JournalEntryPage.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }
}
