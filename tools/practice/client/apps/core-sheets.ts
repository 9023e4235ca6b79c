/** Plain sheets for the documents that core draws itself: journals, tables, macros and effects. */
import { type Data, getProperty } from "../../common/utils.ts";
import { button, type Child, field, fill, h } from "../core/dom.ts";
import { isV14 } from "../core/session.ts";
import type { Document } from "../documents/document.ts";
import { fromOldShape } from "../documents/effect-changes.ts";
import { type JournalEntry, type Macro, resultHTML, type RollTable, type TableResult } from "../documents/library.ts";
import type { ApplicationV2, RenderOptions } from "./application.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { DocumentSheetConfig } from "./sheet-registry.ts";
import { TextEditor } from "./text-editor.ts";

abstract class PlainSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["table-panel"],
    window: { resizable: true },
    position: { width: 520 },
  };

  protected async prose(html: string): Promise<HTMLElement> {
    const element = h("div", { class: "rich" });
    element.innerHTML = await TextEditor.enrichHTML(html, { secrets: this.document.isOwner });
    return element;
  }

  protected override _replaceHTML(result: unknown, content: HTMLElement): void {
    fill(content, ...(result as Child[]));
  }

  protected override _toggleDisabled(): void {}
}

/** It shows every page, until the render option `pageId` turns to one. */
class JournalEntrySheet extends PlainSheet {
  static override DEFAULT_OPTIONS: Data = { position: { width: 680 } };

  #pageId: unknown;
  readonly #views = new Map<string, ApplicationV2>();

  /** A sheet with no frame and no form, which loses its own classes. */
  async #embed(page: Document, { constructor }: ApplicationV2): Promise<HTMLElement> {
    const window = { frame: false, positioned: false };
    const options = { id: "{id}-view", tag: "div", document: page, mode: "view", window };
    const view = this.#views.get(page.id) ?? new (constructor as typeof ApplicationV2)(options);
    this.#views.set(page.id, view);
    const { element } = await view.render({ force: true });
    element.removeAttribute("class");
    const edit = this.isEditable && button(`Edit ${page.name}`, () => page.sheet?.render({ force: true }));
    return h("article", { class: (view.options.viewClasses as string[]).join(" ") }, element, edit);
  }

  /** A click in an embedded sheet reaches the journal as well. */
  protected override _onClickAction(): void {}

  protected override _onClose(options: Data): void {
    super._onClose(options);
    this.#pageId = undefined;
    for (const view of this.#views.values()) void view.close();
  }

  protected override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (options.pageId) this.element.querySelector(".window-content")?.scrollTo(0, 0);
  }

  protected override async _renderHTML(_context: Data, { pageId = this.#pageId }: RenderOptions): Promise<Child[]> {
    this.#pageId = pageId;
    const journal = this.document as JournalEntry;
    const pages = journal.pages.filter((page) => page.getUserLevel() >= 2).sort((a, b) => a.sort - b.sort);
    const chosen = pages.find(({ id }) => id === pageId);
    const turns = pages.map((page) =>
      button(page.name, () => this.render({ pageId: page.id }), { "aria-current": String(page === chosen) }),
    );
    const drawn = (chosen ? [chosen] : pages).map(async (page) => {
      if (page.sheet) return this.#embed(page, page.sheet);
      const text = await this.prose(page.text.content);
      if (!this.isEditable) return h("article", {}, page.title.show && h("h2", {}, page.name), text);
      const editor = document.createElement("prose-mirror");
      editor.setAttribute("value", page.text.content);
      editor.toggleAttribute("toggled");
      editor.append(text);
      editor.addEventListener("change", () => void page.update({ "text.content": Reflect.get(editor, "value") }));
      return h("article", {}, h("h2", {}, page.name), editor);
    });
    const addPage = (): unknown =>
      journal.createEmbeddedDocuments("JournalEntryPage", [{ name: `Page ${pages.length + 1}` }]);
    return [
      chosen && h("nav", { class: "journal-pages" }, ...turns),
      ...(await Promise.all(drawn)),
      this.isEditable && button("Add a page", addPage),
    ];
  }
}

class RollTableSheet extends PlainSheet {
  async #row(result: TableResult): Promise<HTMLElement> {
    const [low, high] = result.range;
    const range = h("th", {}, low === high ? `${low}` : `${low}–${high}`);
    if (!this.isEditable) return h("tr", {}, range, h("td", {}, await this.prose(resultHTML(result))));
    const onchange = ({ target }: Event): unknown => result.update({ name: (target as HTMLInputElement).value });
    const name = h("input", { type: "text", value: result.name, "aria-label": `Result ${low}`, onchange });
    const remove = button("×", () => result.delete(), { "aria-label": `Delete result ${low}` });
    return h("tr", {}, range, h("td", {}, name), h("td", {}, remove));
  }

  protected override async _renderHTML(): Promise<Child[]> {
    const table = this.document as RollTable;
    const rows = table.results.contents.sort((a, b) => a.range[0] - b.range[0]).map((result) => this.#row(result));
    const draw = button(`Draw (${table.formula})`, () => table.draw());
    return [await this.prose(table.description), draw, h("table", {}, h("tbody", {}, ...(await Promise.all(rows))))];
  }
}

class MacroConfig extends PlainSheet {
  static override DEFAULT_OPTIONS: Data = { form: { submitOnChange: true } };

  protected override async _renderHTML(): Promise<Child[]> {
    const macro = this.document as Macro;
    const disabled = !this.isEditable;
    return [
      field("Name", h("input", { type: "text", name: "name", value: macro.name, disabled })),
      h("textarea", { name: "command", rows: 8, "aria-label": "Command", disabled }, macro.command),
      button("Run", () => macro.execute()),
    ];
  }
}

/** It edits the first change only, which is added. */
class ActiveEffectConfig extends PlainSheet {
  protected override async _renderHTML(): Promise<Child[]> {
    const effect = this.document;
    const [first] = (getProperty(effect._source, isV14 ? "system.changes" : "changes") ?? []) as Data[];
    const [name, key, value] = [effect.name, first?.key, first?.value].map((text) =>
      h("input", { type: "text", value: String((text as string | undefined) ?? "") }),
    ) as [HTMLInputElement, HTMLInputElement, HTMLInputElement];
    const save = async (): Promise<void> => {
      const change = { key: key.value, mode: 2, value: value.value };
      await effect.update({
        name: name.value,
        ...(isV14 ? { system: { changes: [fromOldShape(change)] } } : { changes: [change] }),
      });
      await this.close();
    };
    return [
      field("Name", name),
      field("Attribute Key", key),
      field("Value", value),
      this.isEditable && button("Submit", save),
    ];
  }
}

export function registerCoreSheets(): void {
  const sheets = {
    JournalEntry: JournalEntrySheet,
    RollTable: RollTableSheet,
    Macro: MacroConfig,
    ActiveEffect: ActiveEffectConfig,
  };
  for (const [documentName, Sheet] of Object.entries(sheets))
    DocumentSheetConfig.registerSheet({ documentName }, "core", Sheet);
}
