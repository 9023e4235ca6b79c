import { showingRefusals } from "../common/refusal.ts";
import { enableViewControls } from "../common/sheet.ts";
import { templatePath } from "../common/templates.ts";
import { sitePages } from "../data/pages/site.ts";
import { subsectorPages } from "../data/pages/subsector.ts";
import { load } from "../platform/lazy.ts";

const { api, sheets } = foundry.applications;

/** A subsector, its markets, a site or the ledger. The page only leads to the window where its data is used. */
export class DataPageSheet extends api.HandlebarsApplicationMixin(sheets.journal.JournalEntryPageSheet) {
  static override DEFAULT_OPTIONS = { actions: { openTool: DataPageSheet.#openTool } };

  static override PARTS = { content: { template: templatePath("galaxy/page") } };

  static async #openTool(this: DataPageSheet): Promise<void> {
    const { type } = this.document;
    if (type === "campaign") {
      await showingRefusals(async () => (await load("crew")).open("jobs"));
      return;
    }
    if (type === "site") {
      const site = sitePages().find(({ page }) => page === this.document)?.id;
      await showingRefusals(async () => (await load("sites")).open(site));
      return;
    }
    if (type !== "subsector") {
      await showingRefusals(async () => (await load("market")).open(undefined, type === "ledger"));
      return;
    }
    // A page that was added by hand is empty, and leads to the generator.
    const id = subsectorPages().find(({ page }) => page === this.document)?.id;
    await showingRefusals(async () => (await load("starMap")).open(id));
  }

  /** Without this narrower signature, the type check of the mixin never ends. */
  protected override _preRender(context: object, options: object): Promise<void> {
    return super._preRender(context, options);
  }

  protected override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    enableViewControls(this.element);
  }
}
