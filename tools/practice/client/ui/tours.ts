/** Guided tours. A step's texts are shown as they are given, since the notes do not confirm that core localises them. */
import { fail, strict } from "../../common/strict.ts";
import { Collection } from "../core/collection.ts";
import { button, h } from "../core/dom.ts";
import { label } from "../core/i18n.ts";
import { me } from "../core/world.ts";

interface Step {
  id: string;
  title: string;
  content: string;
  selector?: string;
  restricted?: boolean;
}

interface Config {
  title: string;
  display?: boolean;
  steps: Step[];
}

const GAP = 12;

export class Tour {
  readonly config: Config;
  #index = -1;
  #overlay: HTMLElement | undefined;

  constructor(config: Config) {
    this.config = structuredClone(config);
  }

  get title(): string {
    return label(this.config.title);
  }

  get canStart(): boolean {
    return true;
  }

  get steps(): Step[] {
    return this.config.steps.filter(({ restricted }) => !restricted || me().isGM);
  }

  get currentStep(): Step | null {
    return this.steps[this.#index] ?? null;
  }

  start(): Promise<void> {
    return this.progress(0);
  }

  async progress(index: number): Promise<void> {
    if (this.currentStep) await this._postStep();
    this.#index = index;
    if (!this.currentStep) return this.complete();
    await this._preStep();
    this.#show(this.currentStep);
  }

  async complete(): Promise<void> {
    this.#index = -1;
  }

  exit(): void {
    void this._postStep();
    this.#index = -1;
  }

  protected _getTargetElement(selector: string): Element | null {
    return document.querySelector(selector);
  }

  protected async _preStep(): Promise<void> {}

  protected async _postStep(): Promise<void> {
    this.#overlay?.remove();
  }

  #show({ id, title, content, selector }: Step): void {
    const target = selector ? this._getTargetElement(selector) : document.body;
    if (!target?.checkVisibility()) fail(`The tour's step "${id}" points at ${selector}, which is not on show.`);
    target.scrollIntoView({ block: "nearest" });
    const { left, top, width, height, bottom } = target.getBoundingClientRect();
    const [text, last] = [h("div", {}), this.#index === this.steps.length - 1];
    text.innerHTML = content;
    const next = button(last ? "Done" : "Next", () => this.progress(this.#index + 1));
    const buttons = h(
      "div",
      { class: "flexrow" },
      button("Exit", () => this.exit()),
      next,
    );
    const tip = h(
      "aside",
      { class: "tour-step", role: "dialog", "aria-label": title },
      h("h3", {}, title),
      text,
      buttons,
    );
    const frame = h("div", { class: "tour-frame" });
    frame.style.cssText = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
    document.body.append((this.#overlay = h("div", { class: "tour-overlay" }, frame, tip)));
    const below = bottom + GAP + tip.offsetHeight < innerHeight;
    tip.style.top = `${below ? bottom + GAP : Math.max(GAP, top - GAP - tip.offsetHeight)}px`;
    tip.style.left = `${Math.max(GAP, Math.min(left, innerWidth - tip.offsetWidth - GAP))}px`;
    next.focus();
  }
}

const tours = new Collection<Tour>();

export const toursApi = strict("game.tours", {
  get: (key: string) => tours.get(key),
  has: (key: string) => tours.has(key),
  register(namespace: string, id: string, tour: Tour): void {
    if (tours.has(`${namespace}.${id}`)) throw new Error(`Tour "${namespace}.${id}" has already been registered.`);
    tours.set(`${namespace}.${id}`, tour);
  },
});
