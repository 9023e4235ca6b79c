import { onChange, onClick, paint, type Screen } from "./screen.ts";

export interface WindowPlan {
  /** A second window with this id is the first one again. */
  id: string;
  title: string;
  className: string;
  width: number;
  height: number;
  /** The hooks after which it is out of date. */
  watched?: readonly Hooks.HookName[];
  screen: (close: () => Promise<unknown>) => Screen | Promise<Screen>;
}

const open = new Map<string, Promise<ScreenWindow>>();

class ScreenWindow extends foundry.applications.api.ApplicationV2 {
  readonly #screen: Screen;
  readonly #plan: WindowPlan;
  #unhook: (() => void)[] = [];

  constructor(plan: WindowPlan, screen: Screen) {
    const { id, title, className, width, height } = plan;
    const classes = ["plerion", "tool", "extras", className];
    super({ id, classes, window: { title, resizable: true }, position: { width, height } });
    [this.#plan, this.#screen] = [plan, screen];
  }

  protected override _renderHTML(): Promise<string> {
    return this.#screen.draw();
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    paint(content, html);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const redraw = (): Promise<unknown> => this.render();
    this.element.addEventListener("change", (event) => void onChange(this.#screen, event, redraw));
    this.element.addEventListener("click", (event) => void onClick(this.#screen, event).then((did) => did && redraw()));
    this.#unhook = (this.#plan.watched ?? []).map((hook) => {
      const id = Hooks.on(hook, () => void redraw());
      return () => Hooks.off(hook, id);
    });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    open.delete(this.#plan.id);
    for (const unhook of this.#unhook) unhook();
  }
}

export async function openWindow(plan: WindowPlan): Promise<void> {
  const close = async (): Promise<unknown> => (await open.get(plan.id))?.close();
  const making = open.get(plan.id) ?? (async () => new ScreenWindow(plan, await plan.screen(close)))();
  open.set(plan.id, making);
  const window = await making.catch((error: unknown) => {
    open.delete(plan.id);
    throw error;
  });
  await window.render({ force: true });
}
