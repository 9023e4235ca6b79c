import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { runClick } from "./clicks.ts";
import { type Control, isControl } from "./dom.ts";
import { commit } from "./field-editor.ts";
import { portraitIn } from "./user-text.ts";
import { besideChat, loadWindowStyles } from "./window-setup.ts";

type DocumentSheet = foundry.applications.api.DocumentSheetV2.Any;
type RenderOptions = foundry.applications.api.DocumentSheetV2.RenderOptions;
type SheetClass = abstract new (...given: never[]) => object;

export interface SheetHandlers<Sheet> {
  /** Handles any button whose `data-action` core does not know. */
  onClick(sheet: Sheet, button: HTMLElement, event: MouseEvent): unknown;
  onEdit(sheet: Sheet, control: Control): unknown;
}

/** What every sheet does with a click and an edit, the add-on's too. It adds no member, so the class keeps its type. */
export function sheetMixin<Base extends SheetClass>(base: Base, handlers: SheetHandlers<InstanceType<Base>>): Base;
export function sheetMixin(
  base: typeof foundry.applications.api.DocumentSheetV2<foundry.abstract.Document.Any>,
  handlers: SheetHandlers<DocumentSheet>,
): SheetClass {
  abstract class PlerionSheet extends base {
    static override DEFAULT_OPTIONS = {
      classes: ["plerion"],
      window: { resizable: true },
      form: { submitOnChange: true },
    };

    protected override _configureRenderOptions(options: DeepPartial<RenderOptions>): void {
      super._configureRenderOptions(options);
      if (options.isFirstRender)
        options.position = { ...options.position, ...besideChat({ ...this.position, ...options.position }) };
    }

    protected override async _preRender(context: object, options: object): Promise<void> {
      await Promise.all([super._preRender(context, options), loadWindowStyles()]);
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
      void commit(this, target, () => handlers.onEdit(this, target));
    }

    protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
      void runClick(this.id, button, event, () => handlers.onClick(this, button, event));
    }
  }
  return PlerionSheet;
}

/** Core disables every control for a user who may not edit. These only look, so they are switched back on. */
export function enableViewControls(sheet: HTMLElement): void {
  for (const button of sheet.querySelectorAll<HTMLButtonElement>("button[data-always]")) button.disabled = false;
}
