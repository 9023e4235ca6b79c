import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { fetchOrAskToReload } from "../common/loading.ts";
import { sheetMixin } from "../common/sheet.ts";
import { loadPartials, templatePath } from "../common/templates.ts";
import { load } from "../platform/lazy.ts";
import type { PartPatcher } from "./parts.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

const Base = sheetMixin(ItemSheetV2, {
  onClick: async ({ item }, button) => (await load("sheets/item-input")).pressOnItem(item, button),
  onEdit: async ({ item }, control) => (await load("sheets/item-input")).editItem(item, control),
});

export class PlerionItemSheet extends HandlebarsApplicationMixin(Base) {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    classes: ["item-sheet"],
    position: { width: 500, height: 620 },
  };

  static override PARTS = {
    header: { template: templatePath("item/header") },
    description: { template: templatePath("actor/description") },
    details: { template: templatePath("item/details") },
    effects: { template: templatePath("actor/effects") },
  };

  #patcher: PartPatcher | null = null;

  protected override async _prepareContext(
    options: DeepPartial<foundry.applications.api.DocumentSheetV2.RenderOptions> & { isFirstRender: boolean },
  ): Promise<foundry.applications.sheets.ItemSheetV2.RenderContext> {
    const { itemSheetView } = await load("sheets/views/item");
    this.#patcher ??= new (await load("sheets/parts")).PartPatcher();
    return Object.assign(await super._prepareContext(options), await itemSheetView(this.item, this.isEditable));
  }

  // The loose parameters spare the type checker from comparing two inherited signatures, which it cannot finish.
  protected override async _preRender(context: object, options: object): Promise<void> {
    await Promise.all([fetchOrAskToReload(() => super._preRender(context, options)), loadPartials()]);
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    super._replaceHTML(this.#patcher?.patch(this.parts, result) ?? result, content, options);
  }
}
