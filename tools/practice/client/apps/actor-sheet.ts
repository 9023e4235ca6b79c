/** ActorSheetV2, which takes drops anywhere on itself, from owners only. */
import { fail } from "../../common/strict.ts";
import type { Data } from "../../common/utils.ts";
import { track } from "../core/activity.ts";
import { allowDrop, getDragEventData } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { fromUuid } from "../core/world.ts";
import type { Actor } from "../documents/actor.ts";
import type { Document } from "../documents/document.ts";
import type { RenderOptions } from "./application.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document as Actor;
  }

  get token(): Document | null {
    return this.actor.token;
  }

  override get title(): string {
    return this.token ? `[Token] ${this.token.name}` : super.title;
  }

  protected override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (this.element.querySelector(".draggable")) fail("Core's own dragging from a sheet is not imitated.");
    const open = this._canDragDrop();
    this.element.ondragover = open ? allowDrop : null;
    const onDrop = (event: DragEvent): void => {
      event.preventDefault();
      void this._onDrop(event);
    };
    this.element.ondrop = open ? onDrop : null;
  }

  protected _canDragDrop(): boolean {
    return this.isEditable;
  }

  protected async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    const dropped = await track(fromUuid(data.uuid));
    if (dropped) await this._onDropDocument(event, dropped);
  }

  protected async _onDropDocument(event: DragEvent, dropped: Document): Promise<unknown> {
    if (dropped.documentName === "Item") return this._onDropItem(event, dropped);
    if (dropped.documentName === "ActiveEffect") return this._onDropActiveEffect(event, dropped);
    if (dropped.documentName === "Folder") return this._onDropFolder(event, dropped);
    return dropped.documentName === "Actor" ? this._onDropActor(event, dropped) : null;
  }

  protected async _onDropActiveEffect(_event: DragEvent, effect: Document): Promise<unknown> {
    if (!this.actor.isOwner || effect.parent?.uuid === this.actor.uuid) return null;
    return (await this.actor.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]))[0] ?? null;
  }

  protected async _onDropFolder(_event: DragEvent, _folder: Document): Promise<unknown> {
    return null;
  }

  protected async _onDropActor(_event: DragEvent, _actor: Document): Promise<unknown> {
    return null;
  }

  /** Another's item is copied, not moved. */
  protected async _onDropItem(_event: DragEvent, item: Document): Promise<unknown> {
    if (!this.actor.isOwner || item.parent?.uuid === this.actor.uuid) return null;
    return (await this.actor.createEmbeddedDocuments("Item", [item.toObject()]))[0] ?? null;
  }
}
