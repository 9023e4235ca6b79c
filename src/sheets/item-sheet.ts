import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { type Control, isControl, isInput } from "../common/dom.ts";
import { commit, storeField } from "../common/field-editor.ts";
import { explaining } from "../common/refusal.ts";
import { portraitIn } from "../common/user-text.ts";
import { ArchetypeData } from "../data/items/archetype.ts";
import { systemOf } from "../data/items/inventory.ts";
import { chip } from "../platform/labels.ts";
import { load } from "../platform/lazy.ts";
import { enrich, loadPartials, templatePath } from "../platform/templates.ts";
import { BULKY_SLOTS, isBulky } from "../rules/inventory/item.ts";
import { enableViewControls, patchParts } from "./parts.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

function grantLinks({ grants }: ArchetypeData): Promise<string[]> {
  const link = (name: string, uuid: string | null): string => (uuid ? `@UUID[${uuid}]{${name}}` : name);
  return Promise.all(grants.map(({ name, uuid }) => enrich(foundry.utils.escapeHTML(link(name, uuid)), null)));
}

export class PlerionItemSheet extends HandlebarsApplicationMixin(ItemSheetV2) {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    classes: ["plerion", "item-sheet"],
    position: { width: 500, height: 620 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      showItem: PlerionItemSheet.#onShow,
      openRules: PlerionItemSheet.#onOpenRules,
      carry: PlerionItemSheet.#onCarry,
    },
  };

  static override PARTS = {
    header: { template: templatePath("item/header") },
    description: { template: templatePath("actor/description") },
    details: { template: templatePath("item/details") },
  };

  protected override async _prepareContext(
    options: DeepPartial<foundry.applications.api.DocumentSheetV2.RenderOptions> & { isFirstRender: boolean },
  ): Promise<foundry.applications.sheets.ItemSheetV2.RenderContext> {
    const [{ richTextView }, { carriedView, detailsView }] = await Promise.all([
      load("sheets/views/fields"),
      load("sheets/views/item-details"),
    ]);
    const { item, isEditable } = this;
    const system = item.limited ? null : systemOf(item);
    return Object.assign(await super._prepareContext(options), {
      name: item.name,
      img: item.img,
      type: game.i18n.localize(`TYPES.Item.${item.type}`),
      canShow: system !== null && (item.actor?.isOwner ?? true),
      carried: carriedView(item),
      description: await richTextView(item, "description", isEditable),
      groups: system && detailsView(item, system),
      grants: system instanceof ArchetypeData && (await grantLinks(system)),
      bulky: system && { ...chip("Tag.bulky"), on: isBulky(system) },
    });
  }

  // The loose parameters spare the type checker from comparing two inherited signatures, which it cannot finish.
  protected override async _preRender(context: object, options: object): Promise<void> {
    await Promise.all([super._preRender(context, options), loadPartials()]);
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    super._replaceHTML(patchParts(this.parts, result), content, options);
  }

  protected override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    enableViewControls(this.element);
  }

  protected override _processFormData(_event: SubmitEvent | null, form: HTMLFormElement): object {
    return portraitIn(form);
  }

  protected override _onChangeForm(
    config: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    const { target } = event;
    if (!this.isEditable) return;
    // This is how core hears of a secret's Reveal button.
    if (!isControl(target)) return super._onChangeForm(config, event);
    void commit(
      target,
      () => this.#store(target),
      () => this.render(),
    );
  }

  async #store(control: Control): Promise<void> {
    if (!isInput(control) || !("bulky" in control.dataset)) return storeField(this.item, control);
    await this.item.update({ system: { slots: control.checked ? BULKY_SLOTS : 1 } });
  }

  static async #onOpenRules(this: PlerionItemSheet): Promise<void> {
    await explaining(async () => (await load("rules")).openRulesForItem(this.item));
  }

  /** What can also be done by dragging the item. */
  static async #onCarry(this: PlerionItemSheet, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    const { item } = this;
    await explaining(async () => {
      if (dataset.carry === "move") await (await load("apps/prompts/inventory")).promptMove(item);
      else if (dataset.carry === "give") await (await load("apps/prompts/trade")).promptHandOver(item);
      else await (await load("api/hotbar")).addToHotbar({ type: "Item", uuid: item.uuid });
    });
  }

  static async #onShow(this: PlerionItemSheet): Promise<void> {
    await explaining(async () => (await load("actions/inventory/items")).showItem(this.item));
  }
}
