import { customiseTable, drawOn } from "../../actions/tables/draws.ts";
import type { Clicks } from "../../common/clicks.ts";
import { type Control, dataOf } from "../../common/dom.ts";
import { byName, t } from "../../common/language.ts";
import { openSheet } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import { TABLE_HOOKS, ToolWindow, windowOptions } from "../../common/tool-window.ts";
import { packTables } from "../../platform/content.ts";
import { customTable, keyOfTable, loadTables } from "../../platform/tables.ts";
import { confirm } from "../prompts/dialogs.ts";

const keyAt = (button: HTMLElement): string => dataOf(button, "key") ?? "";

async function faultIn(key: string): Promise<string> {
  try {
    await loadTables([key]);
    return "";
  } catch (error) {
    if (error instanceof Refusal) return error.text;
    throw error;
  }
}

/** The book's tables, to roll on or to customise. */
class TableList extends ToolWindow {
  static override DEFAULT_OPTIONS = windowOptions("table-list", "PLERION.Tools.tables.Label", 520, 620);

  #search = "";

  protected readonly template = "apps/table-list";

  protected override readonly watched = TABLE_HOOKS;

  protected readonly clicks: Clicks = {
    roll: (button) => drawOn(keyAt(button)),
    customise: async (button) => openSheet(await customiseTable(keyAt(button))),
    async restore(button) {
      const table = customTable(keyAt(button));
      if (table && (await confirm(t("Tables.Restore"), t("Tables.RestoreHint", { name: table.name }))))
        await table.delete();
    },
  };

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) =>
      target?.dispatchEvent(new Event("change", { bubbles: true })),
    );
  }

  protected override onEdit({ value }: Control): void {
    this.#search = value;
  }

  protected async view() {
    const wanted = this.#search.trim().toLowerCase();
    const rows = (await packTables()).map(async (original) => {
      const key = keyOfTable(original);
      const custom = customTable(key);
      const { name, img, formula } = custom ?? original;
      return {
        key,
        name,
        img,
        formula,
        folder: original.folder?.name ?? "",
        custom: Boolean(custom),
        fault: custom && (await faultIn(key)),
      };
    });
    const tables = (await Promise.all(rows))
      .filter(({ name, folder }) => `${folder} ${name}`.toLowerCase().includes(wanted))
      .sort(byName);
    const folders = [...new Set(tables.map(({ folder }) => folder))].sort((a, b) => a.localeCompare(b, game.i18n.lang));
    return {
      search: this.#search,
      groups: folders.map((name) => ({ name, tables: tables.filter(({ folder }) => folder === name) })),
    };
  }
}

let list: TableList | undefined;

export async function open(): Promise<void> {
  await packTables();
  await (list ??= new TableList()).render({ force: true });
}
