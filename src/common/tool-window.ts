import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { type ClickAction, type Clicks, runClick } from "./clicks.ts";
import { closest, type Control, isControl, isInput, isTextBox } from "./dom.ts";
import { commit } from "./field-editor.ts";
import { HOLDINGS_HOOKS } from "./holdings.ts";
import { morphInside } from "./morph.ts";
import { enqueue } from "./queue.ts";
import { showingRefusals } from "./refusal.ts";
import { type Interests, isOfInterest } from "./relevance.ts";
import { renderTemplate, type View } from "./templates.ts";
import { besideChat, closeTray, loadWindowStyles, showBusyControl } from "./window-setup.ts";

type Options = foundry.applications.api.ApplicationV2.DefaultOptions;
type RenderOptions = foundry.applications.api.ApplicationV2.RenderOptions;
type WatchedHook = Hooks.HookName;

/** A tool that rolls on tables watches these, since the referee may customise a table meanwhile. */
export const TABLE_HOOKS = [
  "createRollTable",
  "updateRollTable",
  "deleteRollTable",
  "createTableResult",
  "updateTableResult",
  "deleteTableResult",
] as const;

/** A tool that shows a ship's purse, hold or modules watches these. */
export const SHIP_HOOKS = ["createActor", "updateActor", "deleteActor", ...HOLDINGS_HOOKS, "updateWorldTime"] as const;

/** A window's `DEFAULT_OPTIONS`. `title` is a whole language key, and `classes` are apart by spaces. */
export function windowOptions(classes: string, title: string, width: number, height: number): Options {
  return { classes: classes.split(" "), window: { title }, position: { width, height } };
}

/** A tool's window: one template, redrawn in place, whose buttons and fields call its methods. */
export abstract class ToolWindow extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = { classes: ["plerion", "tool"], window: { resizable: true } };

  readonly #hooks: [WatchedHook, number][] = [];
  #stale = false;
  /** The edit that the current press of the pointer caused, by leaving a field. It gives whether it was taken. */
  #edit: Promise<boolean> | null = null;

  /** The template's name under `templates/`. */
  protected abstract readonly template: string;

  /** The window is redrawn after each. */
  protected abstract readonly clicks: Clicks;

  /** The hooks after which it is out of date. */
  protected readonly watched: readonly WatchedHook[] = [];

  protected readonly interests: Interests = {};
  /** The add-on's windows have templates of their own. */
  protected readonly renderTemplate = renderTemplate;

  protected abstract view(): View | Promise<View>;

  protected onEdit(_control: Control): unknown {
    return null;
  }

  protected override _configureRenderOptions(options: DeepPartial<RenderOptions>): void {
    super._configureRenderOptions(options);
    if (options.force) closeTray();
    if (options.isFirstRender)
      options.position = { ...options.position, ...besideChat({ ...this.position, ...options.position }) };
  }

  protected override async _renderHTML(
    _context: object,
    { isFirstRender }: DeepPartial<RenderOptions>,
  ): Promise<string> {
    if (isFirstRender) await showBusyControl();
    this.#stale = false;
    const [view] = await Promise.all([this.view(), loadWindowStyles()]);
    return this.renderTemplate(this.template, view);
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    morphInside(content, html);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", ({ target }) => {
      if (!isControl(target)) return;
      const taken = showingRefusals(async () => [await this.onEdit(target)]).then(Boolean);
      if (isTextBox(target)) this.#edit = taken;
      void commit(this, target, () => Promise.all([taken, isTextBox(target) || showBusyControl()]));
    });
    // A search field is read at every key.
    this.element.addEventListener("input", ({ target }) => {
      if (isInput(target) && "live" in target.dataset) target.dispatchEvent(new Event("change", { bubbles: true }));
    });
    for (const type of ["pointerdown", "keydown"])
      this.element.addEventListener(type, () => (this.#edit = null), { capture: true });
    for (const hook of this.watched) {
      const follow = (subject?: unknown, changed?: unknown): void => {
        if (isOfInterest(this.interests, hook, subject, changed)) this.#redrawSoon();
      };
      this.#hooks.push([hook, Hooks.on(hook, follow)]);
    }
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    for (const [hook, id] of this.#hooks.splice(0)) Hooks.off(hook, id);
  }

  /** A burst of changes is drawn once. */
  #redrawSoon(): void {
    if (this.#stale) return;
    this.#stale = true;
    queueMicrotask(() => void this.render());
  }

  protected override _onClickAction(event: PointerEvent): void {
    const [button, edit] = [closest(event.target, "[data-action]"), this.#edit];
    const action = this.clicks[button?.dataset.action ?? ""];
    if (!button || !action) return;
    // A button that was pressed to leave a field does not go ahead without what was typed there.
    const guarded: ClickAction = edit ? async (...given) => (await edit) && action(...given) : action;
    void runClick(this.id, button, event, guarded).then(async (ran) => ran && this.render());
  }
}

/** Brings up the window with this id, and makes it first if it is not open. */
export function showWindow(
  id: string,
  make: (options: { id: string }) => ToolWindow | Promise<ToolWindow>,
): Promise<void> {
  return enqueue(`open ${id}`, async () => {
    await (foundry.applications.instances.get(id) ?? (await make({ id }))).render({ force: true });
  });
}
