import { booleanField, keyedField, stringField } from "../../common/fields.ts";
import type { Subsector } from "../../rules/galaxy/model.ts";
import { formatVersion } from "../format-field.ts";

const { ObjectField, TypedObjectField } = foundry.data.fields;

/** Core copies an object each time that its journal is prepared. A star is large, and nothing changes it in place. */
class StarField extends ObjectField {
  override initialize(value: Record<string, unknown>): Record<string, unknown> {
    return value;
  }
}

const schema = () => ({
  formatVersion: formatVersion(),
  name: stringField(),
  seed: stringField(),
  stars: new TypedObjectField(new StarField()),
  routes: keyedField(),
  wormholes: keyedField(),
  /** Its folder, journals and scene have all been made. */
  built: booleanField(),
  /** The user who is bringing those up to date, if anyone is. */
  pending: stringField(),
});
type Schema = ReturnType<typeof schema>;

export class SubsectorData extends foundry.abstract.TypeDataModel<Schema, JournalEntryPage.Implementation> {
  static override defineSchema = schema;

  /** The page once it has been checked, which takes long for a large one. Any change prepares it again. */
  declare checked: Subsector | null;

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.checked = null;
  }
}

export interface SubsectorPage {
  /** That of its journal entry, and of its folder and scene too. */
  id: string;
  page: JournalEntryPage.Implementation;
  system: SubsectorData;
}

export function subsectorPages(): SubsectorPage[] {
  return game.journal.contents.flatMap(({ id, pages }) =>
    pages.contents.flatMap((page) => {
      const system: unknown = page.system;
      return system instanceof SubsectorData && system.name ? [{ id, page, system }] : [];
    }),
  );
}
