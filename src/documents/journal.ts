import { originUpdate } from "../common/origins.ts";
import { showingRefusals } from "../common/refusal.ts";
import { sitePages } from "../data/pages/site.ts";
import { subsectorPages } from "../data/pages/subsector.ts";
import { load } from "../platform/lazy.ts";

export class PlerionJournal extends JournalEntry {
  /** The scene and journals of a subsector or a site are nothing without its data, so the sidebar asks about all of them. */
  override async deleteDialog(
    ...given: Parameters<JournalEntry["deleteDialog"]>
  ): Promise<this | false | null | undefined> {
    const { id, pack } = this;
    if (!pack && id && sitePages().some((page) => page.id === id))
      return (await showingRefusals(async () => (await load("sites")).promptRemoval(id))) ? this : null;
    if (pack || !id || !subsectorPages().some((page) => page.id === id)) return super.deleteDialog(...given);
    return (await showingRefusals(async () => (await load("starMap")).promptRemoval(id))) ? this : null;
  }

  protected override async _preCreate(
    data: JournalEntry.CreateData,
    options: JournalEntry.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.pages.some(({ type }) => type === "subsector"))
      this.updateSource(originUpdate("JournalEntry", data, options));
  }
}
