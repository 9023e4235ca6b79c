import { customiseTable, drawOn } from "../../actions/tables/draws.ts";
import type { Clicks } from "../../common/clicks.ts";
import { type Control, dataOf, isInput } from "../../common/dom.ts";
import { byName, t } from "../../common/language.ts";
import { openSheet } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import { TABLE_HOOKS, ToolWindow, windowOptions } from "../../common/tool-window.ts";
import { packTables } from "../../platform/content.ts";
import { attachedOf, customTable, keyOfTable, loadTable, rowOf, shippedRows } from "../../platform/tables.ts";
import { customRow, hasRule } from "../../rules/tables/custom.ts";
import type { Row } from "../../rules/tables/table.ts";
import { confirm } from "../prompts/dialogs.ts";

const keyAt = (button: HTMLElement): string => dataOf(button, "key") ?? "";

async function faultIn(key: string): Promise<string> {
  try {
    await loadTable(key);
    return "";
  } catch (error) {
    if (error instanceof Refusal) return error.text;
    throw error;
  }
}

/** The rows of a customised table to which the book attaches a rule, and whether each still has it. */
function ruleViews(table: RollTable.Implementation, shipped: readonly Row[]) {
  return table.results.contents.flatMap((result) => {
    const row = rowOf(result);
    const originals = shipped.filter(({ key }) => key === row.key);
    const original = originals[Number(game.i18n.lang === "it")] ?? originals[0];
    if (!original || !hasRule(original)) return [];
    const on = customRow(row, shipped, attachedOf(result)).key === row.key;
    const [low, high] = row.range;
    const label = t("Tables.Rule", {
      roll: low === high ? low : `${low}-${high}`,
      text: row.text,
      rule: original.text,
    });
    return { id: result.id, on, label };
  });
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

  protected override async onEdit(control: Control): Promise<void> {
    const result = customTable(keyAt(control))?.results.get(control.dataset.result ?? "");
    const attached: object = { flags: { plerion: { attached: isInput(control) && control.checked } } };
    if (result) await result.update(attached);
    else this.#search = control.value;
  }

  protected async view() {
    const wanted = this.#search.trim().toLowerCase();
    const shipped = await shippedRows();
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
        rules: custom && ruleViews(custom, shipped(key)),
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
