/** The sheets that are registered at the start. All that they show and do is loaded when one first opens. */
import { runDrop } from "../../common/clicks.ts";
import { closest } from "../../common/dom.ts";
import { fetchOrAskToReload } from "../../common/loading.ts";
import { morphInside } from "../../common/morph.ts";
import { type SheetHandlers, sheetMixin } from "../../common/sheet.ts";
import type { Sheet } from "./screens/sheet.ts";

const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

const sheetContent = (): Promise<typeof import("./screens/sheet.ts")> =>
  fetchOrAskToReload(() => import("./screens/sheet.ts"));

const HANDLERS: SheetHandlers<Sheet> = {
  onClick: async (...given) => (await sheetContent()).onClick(...given),
  onEdit: async (...given) => (await sheetContent()).onEdit(...given),
};

function startDrag(event: DragEvent): void {
  const row = closest(event.target, "[data-uuid]");
  if (row && row === event.target)
    event.dataTransfer?.setData("text/plain", JSON.stringify({ type: "Item", uuid: row.dataset.uuid }));
}

abstract class DungeonActorSheet extends sheetMixin(ActorSheetV2, HANDLERS) {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    classes: ["extras", "dungeons"],
  };

  protected override async _renderHTML(): Promise<string> {
    return (await sheetContent()).draw(this);
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    morphInside(content, html);
    content.addEventListener("dragstart", startDrag);
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<null> {
    if (this.isEditable) await runDrop(event, async () => (await sheetContent()).receive(this.actor, item));
    return null;
  }
}

export class AdventurerSheet extends DungeonActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["adventurer"], position: { width: 940, height: 660 } };
}

export class DenizenSheet extends DungeonActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["denizen"], position: { width: 560, height: 600 } };
}

export class DungeonItemSheet extends sheetMixin(ItemSheetV2, HANDLERS) {
  static override DEFAULT_OPTIONS = { classes: ["extras", "dungeons"], position: { width: 460, height: 400 } };

  protected override async _renderHTML(): Promise<string> {
    return (await sheetContent()).draw(this);
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    morphInside(content, html);
  }
}
