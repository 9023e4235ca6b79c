/** ApplicationV2: options, the render cycle, actions and forms. It has no tabs. */
import { fail, knownOptions, onlyOn, strictInstances } from "../../common/strict.ts";
import { type Data, deepClone, isPlain } from "../../common/utils.ts";
import { track } from "../core/activity.ts";
import { Hooks } from "../core/hooks.ts";
import { label } from "../core/i18n.ts";
import { notifications, showFault } from "../core/notifications.ts";
import { isV14 } from "../core/session.ts";
import { bodyOf, closeDetached, openDetached } from "./detached.ts";
import { FormDataExtended } from "./form-data.ts";
import { listenForMenu, type MenuEntry } from "../ui/context-menu.ts";
import { buildFrame, type Frame, place, type Position, raise } from "./frame.ts";

type Action = (this: never, event: MouseEvent, target: HTMLElement) => unknown;

export interface FormConfig {
  handler?: (this: never, event: Event, form: HTMLFormElement, data: FormDataExtended) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface Options extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: { title: string; frame: boolean; positioned: boolean; resizable: boolean; contentClasses: string[] };
  actions: Record<string, Action | undefined>;
  form: FormConfig;
  position: Position;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  position?: Partial<Position>;
  parts?: string[];
  window?: { windowId?: string };
}

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };

/** The open applications, by id. */
export const instances = new Map<string, ApplicationV2>();
let lastId = 0;

/** Objects merge, arrays concatenate, and the rest is replaced. */
function mergeOptions(into: Data, from: Data): Data {
  for (const [key, value] of Object.entries(from)) {
    const held = into[key];
    if (Array.isArray(held) && Array.isArray(value)) into[key] = [...held, ...value];
    else into[key] = isPlain(held) && isPlain(value) ? mergeOptions(held, value) : deepClone(value);
  }
  return into;
}

/** A class and its ancestors, the class first. */
function lineOf(app: object): (typeof ApplicationV2)[] {
  const line = [app.constructor as typeof ApplicationV2];
  while (line.at(-1) !== ApplicationV2) line.push(Object.getPrototypeOf(line.at(-1)) as typeof ApplicationV2);
  return line;
}

export class ApplicationV2 {
  static readonly RENDER_STATES = STATES;

  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: { title: "", icon: "", frame: true, positioned: true, resizable: false, contentClasses: [] },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  readonly options: Readonly<Options>;
  position: Position;
  #element: HTMLElement | undefined;
  #frame: Frame | undefined;
  #state = STATES.NONE;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    knownOptions("window", this.options.window, [
      "title",
      "icon",
      "frame",
      "positioned",
      "resizable",
      "contentClasses",
    ]);
    this.position = { ...this.options.position };
  }

  protected _initializeApplicationOptions(options: Data): Options {
    const declared = lineOf(this).filter((type) => Object.hasOwn(type, "DEFAULT_OPTIONS"));
    const layers = [...declared.reverse().map((type) => type.DEFAULT_OPTIONS), options];
    return layers.reduce(mergeOptions, { uniqueId: String(++lastId) }) as Options;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return label(this.options.window.title);
  }

  get element(): HTMLElement {
    return this.#element ?? fail(`${this.constructor.name} has no element while it is closed.`);
  }

  get window(): Frame | undefined {
    return this.#frame;
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get form(): HTMLFormElement | null {
    return this.#element instanceof HTMLFormElement ? this.#element : null;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  /** Renders and closings take turns. */
  #inTurn(step: () => Promise<void>): Promise<this> {
    const done = track(this.#queue.then(step));
    this.#queue = done.catch(() => undefined);
    return done.then(() => this);
  }

  render(options: RenderOptions = {}): Promise<this> {
    if (typeof options !== "object") fail("render(true) is a legacy form: use render({force: true}).");
    return this.#inTurn(() => this.#render({ ...options }));
  }

  async #render(options: RenderOptions): Promise<void> {
    options.isFirstRender = !this.#element;
    if (options.isFirstRender && !options.force) return;
    try {
      if (this._canRender(options) === false) return;
    } catch (error) {
      notifications.warn((error as Error).message);
      return;
    }
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    const result = await this._renderHTML(context, options);
    if (options.isFirstRender) this.#openFrame();
    this._replaceHTML(result, this.#frame?.content ?? this.element, options);
    if (options.isFirstRender) {
      if (this.#frame) this.#frame.title.textContent = this.element.ariaLabel = this.title;
      if (instances.has(this.id)) fail(`Two applications share the id "${this.id}".`);
      instances.set(this.id, this);
      bodyOf(options.window?.windowId).append(this.element);
      if (this.#frame && options.window?.windowId) this.#frame.windowId = options.window.windowId;
    }
    if (this.options.window.positioned && (options.isFirstRender || options.position))
      this.setPosition(options.position);
    this.#state = STATES.RENDERED;
    if (options.force && this.hasFrame) this.bringToFront();
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    for (const { name } of lineOf(this)) Hooks.callAll(`render${name}`, this, this.element, context, options);
  }

  #openFrame(): void {
    const { tag, classes, window } = this.options;
    const element = document.createElement(tag);
    element.id = this.id;
    element.classList.add(...(window.frame ? ["application"] : []), ...classes);
    this.#element = element;
    if (window.frame) {
      if (tag !== "form") element.role = "dialog";
      this.#frame = buildFrame(element, this, window.resizable, {
        Minimise: () => element.classList.toggle("minimized"),
        ...(isV14 && { Detach: () => this.detachWindow() }),
      });
      this.#frame.content.classList.add(...window.contentClasses);
    }
    this._attachFrameListeners();
  }

  close(options: Data = {}): Promise<this> {
    return this.#inTurn(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#element.remove();
      instances.delete(this.id);
      closeDetached(this.id);
      this._tearDown(options);
      [this.#element, this.#frame, this.#state] = [undefined, undefined, STATES.CLOSED];
      this._onClose(options);
      for (const { name } of lineOf(this)) Hooks.callAll(`close${name}`, this);
    });
  }

  setPosition(position: Partial<Position> = {}): Position {
    return (this.position = place(this.element, { ...this.position, ...position }));
  }

  detachWindow(): void {
    onlyOn(14, "ApplicationV2#detachWindow");
    if (!this.#frame || this.#frame.windowId) return;
    openDetached(this.id, this.element);
    bodyOf((this.#frame.windowId = this.id)).append(this.element);
    this.setPosition({ left: 0, top: 0 });
  }

  bringToFront(): void {
    raise(this.element);
  }

  protected _attachFrameListeners(): void {
    const { element, options } = this;
    const onClick = (event: MouseEvent): void => {
      const target = (event.target as Element).closest<HTMLElement>("[data-action]");
      if (!target) return;
      const action = options.actions[target.dataset.action ?? ""];
      // Only a declared action is spared the other buttons.
      if (!action) this._onClickAction(event, target);
      else if (event.button === 0) void action.call(this as never, event, target);
    };
    element.addEventListener("click", onClick);
    element.addEventListener("auxclick", onClick);
    if (!this.form) return;
    element.addEventListener("submit", (event) => void this._onSubmitForm(options.form, event));
    element.addEventListener("change", (event) => this._onChangeForm(options.form, event));
  }

  /** The entries are built once, however often the window is drawn. */
  protected _createContextMenu(entries: () => MenuEntry[], selector: string, options: Data = {}): void {
    knownOptions("_createContextMenu", options, ["fixed", "jQuery", "hookName", "parentClassHooks"]);
    const list = entries.call(this);
    if (typeof options.hookName === "string") Hooks.callAll(options.hookName, this, list);
    listenForMenu(this.element, selector, list);
  }

  protected _onClickAction(_event: MouseEvent, target: HTMLElement): void {
    fail(`${this.constructor.name} has no action "${target.dataset.action}".`);
  }

  protected _onChangeForm(config: FormConfig, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  protected async _onSubmitForm(config: FormConfig, event: Event): Promise<void> {
    event.preventDefault();
    const form = this.form ?? fail(`${this.constructor.name} is not a form.`);
    try {
      await track(Promise.resolve(config.handler?.call(this as never, event, form, new FormDataExtended(form))));
    } catch (error) {
      return showFault(error);
    }
    if (config.closeOnSubmit) await this.close();
  }

  protected _canRender(_options: RenderOptions): false | void {}

  protected _configureRenderOptions(_options: RenderOptions): void {}

  protected async _prepareContext(_options: RenderOptions): Promise<Data> {
    return {};
  }

  protected async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}

  protected async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}

  protected async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    return fail(`${this.constructor.name} must implement _renderHTML.`);
  }

  protected _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    fail(`${this.constructor.name} must implement _replaceHTML.`);
  }

  protected async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}

  protected async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}

  protected async _preClose(_options: Data): Promise<void> {}

  protected _tearDown(_options: Data): void {}

  protected _onClose(_options: Data): void {}
}

strictInstances(ApplicationV2);
