/** Sheets for any document, and for items. */
import { fail } from "../../common/strict.ts";
import { type Data, expandObject, getProperty } from "../../common/utils.ts";
import { request } from "../core/connection.ts";
import { button, h } from "../core/dom.ts";
import { label } from "../core/i18n.ts";
import { notifications } from "../core/notifications.ts";
import { me } from "../core/world.ts";
import type { Document } from "../documents/document.ts";
import { ApplicationV2, type FormConfig, type Options, type RenderOptions } from "./application.ts";
import type { FormDataExtended } from "./form-data.ts";
import { openPanel } from "./panel.ts";
import { SecretBlock } from "./secret-block.ts";

/** As core's picker does, it changes the image and then submits the whole form. */
async function pickImage(this: DocumentSheetV2, _event: MouseEvent, target: HTMLElement): Promise<void> {
  if (!(target instanceof HTMLImageElement)) fail("The editImage action is only for img elements.");
  if (!me().can("FILES_BROWSE")) return void notifications.warn("You do not have permission to browse files.");
  const paths = await request<string[]>({ kind: "images" });
  await openPanel(`images-${this.id}`, "Choose an image", { width: 460, height: 420 }, (panel) => {
    const choose = (path: string): unknown => {
      target.setAttribute("src", path);
      if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
      return panel.close();
    };
    const tile = (src: string): HTMLElement => button(h("img", { src, alt: src, loading: "lazy" }), () => choose(src));
    // A closed folder loads none of its hundreds of pictures.
    const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/"));
    return [...new Set(paths.map(folderOf))].map((folder) =>
      h(
        "details",
        {},
        h("summary", {}, folder),
        h("div", { class: "image-grid" }, ...paths.filter((path) => folderOf(path) === folder).map(tile)),
      ),
    );
  });
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    actions: { editImage: pickImage },
    form: { handler: DocumentSheetV2.#onSubmit },
  };

  protected override _initializeApplicationOptions(options: Data): Options {
    const { uuid } = (options.document as Document | undefined) ?? fail("A sheet is constructed with {document}.");
    const uniqueId = `${this.constructor.name}-${uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  get document(): Document {
    return this.options.document as Document;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    return ["Actor", "Item"].includes(documentName) ? `${label(`TYPES.${documentName}.${type}`)}: ${name}` : name;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(me(), "LIMITED");
  }

  get isEditable(): boolean {
    return !this.document.pack && this.document.isOwner;
  }

  protected override _canRender(_options: RenderOptions): void {
    if (!this.isVisible) throw new Error("You do not have permission to view this document's sheet.");
  }

  protected override async _prepareContext(_options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    return { document, source: document._source, fields: document.schema.fields, editable, rootId };
  }

  protected override async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    this.document.apps[this.id] = this;
  }

  protected override async _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    if (this.window) this.window.title.textContent = this.element.ariaLabel = this.title;
    if (!this.isEditable) this._toggleDisabled(true);
  }

  /** Buttons are disabled along with the fields. */
  protected _toggleDisabled(disabled: boolean): void {
    const controls = this.window?.content.querySelectorAll("input, select, textarea, button, prose-mirror") ?? [];
    for (const control of controls) control.toggleAttribute("disabled", disabled);
  }

  protected override _onClose(_options: Data): void {
    delete this.document.apps[this.id];
  }

  protected override _onChangeForm(config: FormConfig, event: Event): void {
    if (event.target instanceof SecretBlock) this._onRevealSecret(event);
    else super._onChangeForm(config, event);
  }

  protected _onRevealSecret({ target }: Event): void {
    const block = target as SecretBlock;
    const name = block.closest("prose-mirror")?.getAttribute("name");
    if (name) void this.document.update({ [name]: block.toggleRevealed(getProperty(this.document, name) as string) });
  }

  protected _processFormData(_event: Event, _form: HTMLFormElement, data: FormDataExtended): Data {
    return expandObject(data.object);
  }

  static async #onSubmit(
    this: DocumentSheetV2,
    event: Event,
    form: HTMLFormElement,
    data: FormDataExtended,
  ): Promise<void> {
    if (!this.isEditable) return;
    const changes = this._processFormData(event, form, data);
    this.document.validate({ changes });
    await this.document.update(changes);
  }
}

/** It takes no drops, as on Foundry 13. */
export class ItemSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 480 } };

  get item(): Document {
    return this.document;
  }

  get actor(): Document | null {
    return this.document.parent;
  }
}

/** Its journal embeds one in view mode, and opens another in a window to edit the page. */
export class JournalEntryPageSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    mode: "edit",
    viewClasses: [],
    position: { width: 600 },
    form: { submitOnChange: true },
  };

  get isView(): boolean {
    return this.options.mode === "view";
  }

  override get isVisible(): boolean {
    return this.document.testUserPermission(me(), "OBSERVER");
  }
}
