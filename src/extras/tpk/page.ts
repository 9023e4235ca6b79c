import { many, stamp } from "../shared/fields.ts";
import { subType } from "../shared/sub-types.ts";
import { plerion } from "../shared/system.ts";
import { renderTemplate } from "../shared/templates.ts";

export const GAME_TYPE = subType("tpk");

const schema = () => ({ formatVersion: stamp(), moves: many(new foundry.data.fields.ObjectField()) });
type Schema = ReturnType<typeof schema>;

/** A game of TPK is the list of its moves. They are checked when read, which keeps their schema out of the start. */
export class TpkData extends foundry.abstract.TypeDataModel<Schema, JournalEntryPage.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }
}

export const board = (): Promise<typeof import("./board.ts")> => import("./board.ts");

/** The page only leads to the board. */
export class TpkPageSheet extends foundry.applications.sheets.journal.JournalEntryPageSheet {
  static override DEFAULT_OPTIONS = { actions: { openBoard: TpkPageSheet.#openBoard } };

  static async #openBoard(this: TpkPageSheet): Promise<void> {
    await plerion().explaining(async () => (await board()).openBoard(this.document.uuid));
  }

  protected override _renderHTML(): Promise<string> {
    return renderTemplate("tpk/page", {});
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    content.innerHTML = html;
  }

  /** Its one button only looks, so it stays on for those who may not edit. */
  protected override _toggleDisabled(): void {}
}
