/** DialogV2, through `wait` alone. As in any form, Enter presses the first submit button, whichever is the default. */
import { fail, knownOptions } from "../../common/strict.ts";
import type { Data } from "../../common/utils.ts";
import { cleanHTML, h } from "../core/dom.ts";
import { label } from "../core/i18n.ts";
import { isV14 } from "../core/session.ts";
import { ApplicationV2, type Options } from "./application.ts";

interface DialogButton {
  action: string;
  label: string;
  type?: string;
  class?: string;
  default?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogOptions extends Options {
  content: string;
  buttons: DialogButton[];
  render?: (event: Event, dialog: DialogV2) => void;
}

export class DialogV2 extends ApplicationV2 {
  declare readonly options: DialogOptions;

  static override DEFAULT_OPTIONS: Data = { id: "dialog-{id}", classes: ["dialog"] };

  #settle: (result: unknown) => void = () => undefined;

  static wait(config: Data): Promise<unknown> {
    knownOptions("DialogV2.wait", config, [
      "classes",
      "window",
      "position",
      "content",
      "buttons",
      "render",
      ...(isV14 ? ["renderOptions"] : []),
    ]);
    const dialog = new this(config);
    if (!dialog.options.buttons.length) fail("A dialog needs at least one button.");
    return new Promise((resolve, reject) => {
      dialog.#settle = resolve;
      dialog.render({ ...(config.renderOptions as Data), force: true }).catch(reject);
    });
  }

  #button(config: DialogButton): HTMLButtonElement {
    knownOptions("dialog button", config, ["action", "label", "type", "class", "default", "callback", "icon"]);
    const { action, type = "submit" } = config;
    const attributes = { type, class: config.class, "data-action": action, autofocus: config.default };
    return h("button", attributes, h("span", {}, label(config.label)));
  }

  protected override async _renderHTML(): Promise<HTMLElement> {
    const content = h("div", { class: "dialog-content standard-form" });
    content.innerHTML = cleanHTML(this.options.content);
    const footer = h("footer", { class: "form-footer" }, ...this.options.buttons.map((one) => this.#button(one)));
    const onsubmit = (event: Event): void => event.preventDefault();
    return h("form", { class: "dialog-form standard-form", autocomplete: "off", onsubmit }, content, footer);
  }

  protected override _replaceHTML(result: unknown, content: HTMLElement): void {
    content.replaceChildren(result as HTMLElement);
  }

  protected override async _onFirstRender(): Promise<void> {
    this.element.querySelector<HTMLElement>("[autofocus]")?.focus();
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      void this.close();
    });
    this.options.render?.(new Event("render"), this);
  }

  protected override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    const pressed = this.options.buttons.find(({ action }) => action === target.dataset.action);
    if (!pressed) return super._onClickAction(event, target);
    if (event.button !== 0) return;
    event.preventDefault();
    void Promise.resolve(pressed.callback?.(event, target as HTMLButtonElement, this)).then((result) => {
      this.#settle(result ?? pressed.action);
      return this.close();
    });
  }

  protected override _onClose(): void {
    this.#settle(null);
  }
}
