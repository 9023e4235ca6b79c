import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { moveItem, setQuantity, setUses } from "../actions/inventory.ts";
import { scoreAt, setScore } from "../actions/scores.ts";
import { shipsSeating } from "../actions/ships/access.ts";
import { vehicleOf } from "../data/actors/models.ts";
import { MAX_SCORE } from "../data/fields.ts";
import { MAX_QUANTITY } from "../data/items/base.ts";
import { systemOf } from "../data/items/kits.ts";
import { apps } from "../platform/apps.ts";
import { dataOf } from "../platform/dom.ts";
import { explaining } from "../platform/refusal.ts";
import { loadPartials, templatePath } from "../platform/templates.ts";
import { readWhole } from "../platform/typed.ts";
import { MAX_ARMOR } from "../rules/combat/armor.ts";
import { REPAIRABLE } from "../rules/ships/terms.ts";
import { isOneOf, LOCATIONS } from "../rules/terms.ts";
import { itemAt, OWNER_ACTIONS, SINGLE_ACTIONS, VIEW_ACTIONS } from "./actor-actions.ts";
import { listenForDrags } from "./dragging.ts";
import { commit, type Control, isControl, onlyImage, storeField } from "./editing.ts";
import { enableViewControls, patchParts } from "./parts.ts";
import { richTextView } from "./views/fields.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

type RenderOptions = foundry.applications.sheets.ActorSheetV2.RenderOptions;
type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;
type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;

const LIMITED_PARTS = ["header", "description"];
const LIMITED_SIZE = { width: 440, height: 320 };

export function actorParts(...names: string[]): Parts {
  return Object.fromEntries(names.map((name) => [name, { template: templatePath(`actor/${name}`) }]));
}

export abstract class PlerionActorSheet extends HandlebarsApplicationMixin(ActorSheetV2) {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    classes: ["plerion", "actor-sheet"],
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      ...Object.fromEntries(
        Object.keys({ ...VIEW_ACTIONS, ...OWNER_ACTIONS }).map((name) => [name, PlerionActorSheet.#onAction]),
      ),
      toggleShopping: PlerionActorSheet.#onToggleShopping,
    },
  };

  #limited = false;

  /** While it is on, what is dropped from a pack is paid for. */
  #shopping = false;

  /** What the sheet's own parts show, for a user who may see more than the Limited view. */
  protected abstract view(): object | Promise<object>;

  protected override _configureRenderOptions(options: DeepPartial<RenderOptions>): void {
    super._configureRenderOptions(options);
    if (this.#limited === this.actor.limited) return;
    this.#limited = this.actor.limited;
    const { width, height } = this.#limited ? LIMITED_SIZE : this.options.position;
    options.position = { ...options.position, width, height };
  }

  /** Hidden parts are drawn blank and not left out, because core would keep showing what they last held. */
  protected override _configureRenderParts(options: RenderOptions & { parts: string[] }): Parts {
    const parts = super._configureRenderParts(options);
    if (!this.actor.limited) return parts;
    const blank = { template: templatePath("parts/blank") };
    return Object.fromEntries(
      Object.entries(parts).map(([id, part]) => [id, LIMITED_PARTS.includes(id) ? part : blank]),
    );
  }

  protected override async _prepareContext(
    options: DeepPartial<RenderOptions> & { isFirstRender: boolean },
  ): Promise<Context> {
    const { actor, isEditable } = this;
    const { limited, name, img } = actor;
    const description = await richTextView(actor, "description", isEditable);
    const rest = limited
      ? {}
      : { ...(await this.view()), shopping: this.#shopping, notes: await richTextView(actor, "notes", isEditable) };
    const exports = actor.isOwner && actor.type !== "character";
    const ships = limited || actor.pack ? [] : shipsSeating(actor);
    const seated = ships.length > 0 && { seats: (await import("./ships/seats.ts")).ownSeatViews(actor, ships) };
    return Object.assign(
      await super._prepareContext(options),
      { name, img, limited, description, exports, ...seated },
      rest,
    );
  }

  // The loose parameters spare the type checker from comparing two inherited signatures, which it cannot finish.
  protected override async _preRender(context: object, options: object): Promise<void> {
    await Promise.all([super._preRender(context, options), loadPartials()]);
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    content.classList.toggle("limited", this.actor.limited);
    super._replaceHTML(patchParts(this.parts, result), content, options);
  }

  protected override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    enableViewControls(this.element);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.#shopping = false;
    listenForDrags(this.element, this.actor);
    // Any move within the sheet refreshes them, so they are ready by the time that core shows one.
    this.element.addEventListener("pointerover", () => {
      void apps.odds().then(({ showOdds }) => this.rendered && showOdds(this.actor, this.element));
    });
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    data: foundry.applications.ux.FormDataExtended,
  ): object {
    return onlyImage(super._processFormData(event, form, data));
  }

  protected override _onChangeForm(_config: object, { target }: Event): void {
    if (!this.isEditable || !isControl(target)) return;
    void commit(
      target,
      () => this.#store(target),
      () => this.render(),
    );
  }

  async #store(control: Control): Promise<void> {
    const { actor } = this;
    const [, path = "", part] = /^system\.(.+)\.(value|max)$/.exec(control.getAttribute("name") ?? "") ?? [];
    const shipScore = vehicleOf(actor) && path.replace("abilities.", "");
    if (isOneOf(REPAIRABLE, shipScore)) {
      const typed = readWhole(control.value, 0, shipScore === "armor" ? MAX_ARMOR : MAX_SCORE);
      return (await import("../actions/ships/overruling.ts")).setShipScore(
        actor,
        shipScore,
        part === "max" ? "max" : "value",
        typed,
      );
    }
    const score = scoreAt(path);
    if (score) return setScore(actor, score, part === "max" ? "max" : "value", readWhole(control.value, 0, MAX_SCORE));
    if (!control.dataset.count) return storeField(actor, control);
    const item = itemAt(actor, control);
    if (control.dataset.count === "quantity") return setQuantity(item, readWhole(control.value, 0, MAX_QUANTITY));
    return setUses(item, readWhole(control.value, 0, systemOf(item)?.uses.max ?? 0));
  }

  /** Anyone can give something to an actor that they do not own. */
  protected override _canDragDrop(): boolean {
    return true;
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (this.actor.pack && !this.isEditable) return null;
    if (item.actor?.uuid !== this.actor.uuid) {
      const dropping = { buy: this.#shopping !== event.shiftKey, copy: event.ctrlKey || event.altKey };
      const { receiveDrop } = await import("../actions/trade/drops.ts");
      return explaining(() => receiveDrop(this.actor, item, dropping));
    }
    const onto = dataOf(event.target, "item-id");
    const zone = dataOf(event.target, "zone");
    if ((onto || zone) && !vehicleOf(this.actor))
      await explaining(() => moveItem(item, isOneOf(LOCATIONS, zone) ? zone : null, onto));
    return item;
  }

  static async #onToggleShopping(this: PlerionActorSheet): Promise<void> {
    this.#shopping = !this.#shopping;
    await this.render();
  }

  static async #onAction(this: PlerionActorSheet, event: PointerEvent, button: HTMLElement): Promise<void> {
    const name = button.dataset.action ?? "";
    if (event.detail > 1 && SINGLE_ACTIONS.includes(name)) return;
    const action = VIEW_ACTIONS[name] ?? (this.isEditable ? OWNER_ACTIONS[name] : undefined);
    await explaining(() => action?.({ actor: this.actor, button, shift: event.shiftKey }));
  }
}
