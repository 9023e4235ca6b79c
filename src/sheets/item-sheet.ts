import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { isInput } from "../common/dom.ts";
import { storeField } from "../common/field-editor.ts";
import { fetchOrAskToReload } from "../common/loading.ts";
import { sheetMixin } from "../common/sheet.ts";
import { enrich, loadPartials, templatePath } from "../common/templates.ts";
import { ArchetypeData } from "../data/items/archetype.ts";
import { itemModel } from "../data/items/inventory.ts";
import { chip } from "../platform/labels.ts";
import { load, openTool } from "../platform/lazy.ts";
import { BULKY_SLOTS, isBulky } from "../rules/inventory/item.ts";
import type { PartPatcher } from "./parts.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

function grantLinks({ grants }: ArchetypeData): Promise<string[]> {
  const link = (name: string, uuid: string | null): string => (uuid ? `@UUID[${uuid}]{${name}}` : name);
  return Promise.all(grants.map(({ name, uuid }) => enrich(foundry.utils.escapeHTML(link(name, uuid)), null)));
}

/** The last three do what can also be done by dragging the item. */
const CLICKS: Partial<Record<string, (item: Item.Implementation, button: HTMLElement) => Promise<unknown>>> = {
  editEffects: async (item, button) => (await load("sheets/effect-editor")).editItemEffects(item, button),
  activeEffect: async (item, button) => (await load("sheets/active-effects")).pressEffect(item, button),
  homebrew: () => openTool("homebrew"),
  showItem: async (item) => (await load("actions/inventory/items")).showItem(item),
  openRules: async (item) => (await load("rules")).openRulesForItem(item),
  move: async (item) => (await load("apps/prompts/inventory")).promptMove(item),
  give: async (item) => (await load("apps/prompts/trade")).promptHandOver(item),
  hotbar: async ({ uuid }) => (await load("api/hotbar")).addToHotbar({ type: "Item", uuid }),
};

const Base = sheetMixin(ItemSheetV2, {
  onClick: ({ item }, button) => CLICKS[button.dataset.action ?? ""]?.(item, button),
  onEdit: ({ item }, control) =>
    "part" in control.dataset
      ? CLICKS.editEffects?.(item, control)
      : isInput(control) && "bulky" in control.dataset
        ? item.update({ system: { slots: control.checked ? BULKY_SLOTS : 1 } })
        : storeField(item, control),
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
    const [{ richTextView }, { carriedView, detailsView, effectsViews }] = await Promise.all([
      load("sheets/views/fields"),
      load("sheets/views/item-details"),
    ]);
    this.#patcher ??= new (await load("sheets/parts")).PartPatcher();
    const { item, isEditable } = this;
    const system = item.limited ? null : itemModel(item);
    return Object.assign(await super._prepareContext(options), {
      name: item.name,
      img: item.img,
      type: game.i18n.localize(`TYPES.Item.${item.type}`),
      canShow: system !== null && (item.actor?.isOwner ?? true),
      carried: carriedView(item),
      description: await richTextView(item, "description", isEditable),
      groups: system && detailsView(item, system),
      ...effectsViews(item, system, isEditable),
      grants: system instanceof ArchetypeData && (await grantLinks(system)),
      bulky: system && { ...chip("Tag.bulky"), on: isBulky(system) },
    });
  }

  // The loose parameters spare the type checker from comparing two inherited signatures, which it cannot finish.
  protected override async _preRender(context: object, options: object): Promise<void> {
    await Promise.all([fetchOrAskToReload(() => super._preRender(context, options)), loadPartials()]);
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    super._replaceHTML(this.#patcher?.patch(this.parts, result) ?? result, content, options);
  }
}
