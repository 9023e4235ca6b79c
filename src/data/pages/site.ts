import { keyedField } from "../../common/fields.ts";
import { formatVersion } from "../format-field.ts";

const schema = () => ({
  formatVersion: formatVersion(),
  /** All of a `Site` but its rooms. */
  site: new foundry.data.fields.ObjectField(),
  rooms: keyedField(),
});
type Schema = ReturnType<typeof schema>;

export class SiteData extends foundry.abstract.TypeDataModel<Schema, JournalEntryPage.Implementation> {
  static override defineSchema = schema;
}

export interface SitePage {
  /** That of its journal entry. */
  id: string;
  name: string;
  page: JournalEntryPage.Implementation;
  system: SiteData;
}

export function sitePages(): SitePage[] {
  return game.journal.contents.flatMap(({ id, pages }) =>
    pages.contents.flatMap((page) => {
      const system: unknown = page.system;
      const name: unknown = system instanceof SiteData && Reflect.get(system.site, "name");
      return system instanceof SiteData && typeof name === "string" ? [{ id, name, page, system }] : [];
    }),
  );
}
