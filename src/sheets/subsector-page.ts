import { subsectorPages } from "../data/pages/subsector.ts";
import { apps } from "../platform/apps.ts";
import { explaining } from "../platform/refusal.ts";
import { templatePath } from "../platform/templates.ts";
import { enableViewControls } from "./parts.ts";

const { api, sheets } = foundry.applications;

/** The page only leads to the map, where its data is edited. */
export class SubsectorPageSheet extends api.HandlebarsApplicationMixin(sheets.journal.JournalEntryPageSheet) {
  static override DEFAULT_OPTIONS = { actions: { openMap: SubsectorPageSheet.#openMap } };

  static override PARTS = { content: { template: templatePath("galaxy/page") } };

  static async #openMap(this: SubsectorPageSheet): Promise<void> {
    // A page that was added by hand is empty, and leads to the generator.
    const id = subsectorPages().find(({ page }) => page === this.document)?.id;
    await explaining(async () => (await apps.starMap()).openStarMap(id));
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
