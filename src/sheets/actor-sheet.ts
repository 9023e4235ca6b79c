import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { runDrop } from "../common/clicks.ts";
import { fetchOrAskToReload } from "../common/loading.ts";
import { showingRefusals } from "../common/refusal.ts";
import { sheetMixin } from "../common/sheet.ts";
import { loadPartials, templatePath, type View } from "../common/templates.ts";
import { besideChat, showBusyControl } from "../common/window-setup.ts";
import { shipsSeating } from "../data/actors/ships.ts";
import { load } from "../platform/lazy.ts";
import type { PartPatcher } from "./parts.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

type RenderOptions = foundry.applications.sheets.ActorSheetV2.RenderOptions;
type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;
type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;

/** A smaller sheet, with only some of its parts. Its name is a class on the window's content. */
export interface Layout {
  name: "limited" | "compact";
  parts: readonly string[];
  width: number;
  height: number;
}

const LIMITED: Layout = { name: "limited", parts: ["header", "description"], width: 440, height: 320 };

export function actorParts(...names: string[]): Parts {
  return Object.fromEntries(names.map((name) => [name, { template: templatePath(`actor/${name}`) }]));
}

const Base = sheetMixin(ActorSheetV2, {
  onClick: async ({ actor, isEditable }, button, event) =>
    (await load("sheets/actor-input")).runAction(
      button.dataset.action ?? "",
      { actor, button, shift: event.shiftKey },
      isEditable,
    ),
  onEdit: async ({ actor }, control) => (await load("sheets/actor-input")).storeEdit(actor, control),
});

export abstract class PlerionActorSheet extends HandlebarsApplicationMixin(Base) {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    classes: ["actor-sheet"],
  };

  /** Whether it last showed a seat on a ship. */
  seated = false;

  #patcher: PartPatcher | null = null;

  #drawn: Parts = {};
  #layout: Layout | null = null;
  #editable = false;

  /** What the sheet's own parts show, for a user who may see more than the Limited view. */
  protected abstract view(): View | Promise<View>;

  /** Null for the whole sheet. */
  protected layout(): Layout | null {
    return this.actor.limited ? LIMITED : null;
  }

  protected override _configureRenderOptions(options: DeepPartial<RenderOptions>): void {
    super._configureRenderOptions(options);
    const layout = this.layout();
    if (this.#layout === layout) return;
    this.#layout = layout;
    const { width, height } = layout ?? this.options.position;
    options.position = { ...options.position, width, height, ...besideChat({ width, height }) };
  }

  /** Hidden parts are drawn blank and not left out, because core would keep showing what they last held. */
  protected override _configureRenderParts(options: RenderOptions & { parts: string[] }): Parts {
    const parts = super._configureRenderParts(options);
    const blank = { template: templatePath("parts/blank") };
    const shown = (id: string): boolean => this.layout()?.parts.includes(id) ?? true;
    return (this.#drawn = Object.fromEntries(
      Object.entries(parts).map(([id, part]) => [id, shown(id) ? part : blank]),
    ));
  }

  protected override async _prepareContext(
    options: DeepPartial<RenderOptions> & { isFirstRender: boolean },
  ): Promise<Context> {
    if (options.isFirstRender) await showBusyControl();
    const { actor, isEditable } = this;
    const { limited, name, img } = actor;

    const [{ richTextView }, { activeEffectsView }, { watchSheetSubjects }] = await Promise.all([
      load("sheets/views/fields"),
      load("sheets/active-effects"),
      load("sheets/watch"),
    ]);
    watchSheetSubjects();
    const description = await richTextView(actor, "description", isEditable);
    const rest = limited
      ? {}
      : {
          ...(await this.view()),
          activeEffects: activeEffectsView(actor),
          notes: await richTextView(actor, "notes", isEditable),
        };
    const exports = actor.isOwner && actor.type !== "character";
    const ships = limited || actor.pack ? [] : shipsSeating(actor);
    this.seated = ships.length > 0;
    const seated = this.seated && { seats: (await load("sheets/ships/seats")).ownSeatViews(actor, ships) };
    return Object.assign(
      await super._prepareContext(options),
      { name, img, limited, description, exports, ...seated },
      rest,
    );
  }

  // The loose parameters spare the type checker from comparing two inherited signatures, which it cannot finish.
  protected override async _preRender(context: object, options: object): Promise<void> {
    await Promise.all([fetchOrAskToReload(() => super._preRender(context, options)), loadPartials()]);
    const templates = Object.entries(this.#drawn).map(([id, { template }]) => [id, template] as const);
    // Core disables controls after they are drawn and never enables them, so a change of rights redraws every part.
    const shown = this.#editable === this.isEditable ? this.parts : {};
    this.#editable = this.isEditable;
    this.#patcher ??= new (await load("sheets/parts")).PartPatcher();
    Object.assign(options, { parts: await this.#patcher.changed(shown, templates, context) });
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    for (const name of ["limited", "compact"]) content.classList.toggle(name, this.layout()?.name === name);
    content.classList.toggle("dead", this.actor.statuses.has("dead"));
    super._replaceHTML(this.#patcher?.patch(this.parts, result) ?? result, content, options);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    // Any move within the sheet refreshes them, so they are ready by the time that core shows one.
    this.element.addEventListener("pointerover", () => {
      void showingRefusals(() =>
        load("apps/odds/hover").then(({ showOdds }) => this.rendered && showOdds(this.actor, this.element)),
      );
    });
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const [{ itemMenu }, { listenForDrags }] = await Promise.all([load("sheets/item-menu"), load("sheets/dragging")]);
    listenForDrags(this.element, this.actor);
    const menu = {
      fixed: true,
      jQuery: false,
      hookName: "getPlerionItemContextOptions",
      parentClassHooks: false,
    } as const;
    this._createContextMenu(() => itemMenu(this.actor), "[data-item-id]", menu);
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
    return runDrop(event, async () => (await load("sheets/actor-input")).dropItem(this.actor, item, event));
  }

  protected override async _onDropFolder(
    event: DragEvent,
    folder: Folder.Implementation,
  ): Promise<Folder.Implementation | null> {
    return runDrop(event, async () => (await load("sheets/actor-input")).dropFolder(this.actor, folder));
  }
}
