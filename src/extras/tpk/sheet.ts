import { fetchOrAskToReload } from "../../common/loading.ts";
import { showingRefusals } from "../../common/refusal.ts";
import { renderTemplate } from "../shared/templates.ts";

export const board = (): Promise<typeof import("./board.ts")> => fetchOrAskToReload(() => import("./board.ts"));

/** The page only leads to the board. */
export class TpkPageSheet extends foundry.applications.sheets.journal.JournalEntryPageSheet {
  static override DEFAULT_OPTIONS = { actions: { openBoard: TpkPageSheet.#openBoard } };

  static async #openBoard(this: TpkPageSheet): Promise<void> {
    await showingRefusals(async () => (await board()).openBoard(this.document.uuid));
  }

  protected override _renderHTML(): Promise<string> {
    return renderTemplate("tpk/page", {});
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    content.innerHTML = html;
  }

  /** The page's one button changes nothing, so it stays on for those who may not edit. */
  protected override _toggleDisabled(): void {}
}
