import { closest, type Control, isControl } from "./dom.ts";
import { HOLDINGS_HOOKS } from "./holdings.ts";
import { markAsDrawn, morph, parseRoot } from "./morph.ts";
import { explaining } from "./refusal.ts";
import { renderTemplate } from "../platform/templates.ts";
import { commit } from "./field-editor.ts";

export type ToolAction = (button: HTMLElement, event: MouseEvent) => unknown;

type WatchedHook = Hooks.HookName;

/** For a tool that rolls on tables, which the referee may customise meanwhile. */
export const TABLE_HOOKS = [
  "createRollTable",
  "updateRollTable",
  "deleteRollTable",
  "createTableResult",
  "updateTableResult",
  "deleteTableResult",
] as const;

/** For a tool that shows a ship's purse, hold or modules. */
export const SHIP_HOOKS = ["createActor", "updateActor", "deleteActor", ...HOLDINGS_HOOKS, "updateWorldTime"] as const;

/** A tool's window: one template, redrawn in place, whose `data-do` buttons and fields call its methods. */
export abstract class ToolWindow extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["plerion", "tool"],
    window: { resizable: true },
  };

  readonly #hooks: [WatchedHook, number][] = [];
  #stale = false;

  /** Under `templates/`. */
  protected abstract readonly template: string;

  /** By the `data-do` of the button. The window is redrawn after each. */
  protected abstract readonly clicks: Partial<Record<string, ToolAction>>;

  /** The hooks after which it is out of date. */
  protected readonly watched: readonly WatchedHook[] = [];

  protected abstract view(): object | Promise<object>;

  protected onEdit(_control: Control): void | Promise<void> {}

  protected override async _renderHTML(): Promise<string> {
    this.#stale = false;
    return renderTemplate(this.template, await this.view());
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    const [shown, next] = [content.querySelector<HTMLElement>(":scope > .drawn"), parseRoot(html, content)];
    // A module may have put an element of its own beside it.
    next.classList.add("drawn");
    if (shown) return morph(shown, next);
    content.replaceChildren(next);
    markAsDrawn(next);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("click", (event) => void this.#onClick(event));
    this.element.addEventListener("change", ({ target }) => {
      const edit = async (control: Control): Promise<void> => this.onEdit(control);
      if (isControl(target))
        void commit(
          target,
          () => edit(target),
          () => this.render(),
        );
    });
    for (const hook of this.watched) this.#hooks.push([hook, Hooks.on(hook, () => this.#redrawSoon())]);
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

  async #onClick(event: MouseEvent): Promise<void> {
    const button = closest(event.target, "[data-do]");
    const action = this.clicks[button?.dataset.do ?? ""];
    // A double click is one wish, except on buttons that are meant to be pressed again and again.
    if (!button || !action || (event.detail > 1 && !("repeats" in button.dataset))) return;
    await explaining(() => action(button, event));
    await this.render();
  }
}
