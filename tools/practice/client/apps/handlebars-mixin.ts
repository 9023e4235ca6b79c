/** Renders an application from PARTS. A replaced part loses its unsaved text and all but the declared scrolling. */
import { fail, knownOptions } from "../../common/strict.ts";
import type { Data } from "../../common/utils.ts";
import { parse } from "../core/dom.ts";
import type { ApplicationV2, RenderOptions } from "./application.ts";
import { loadTemplates, renderTemplate } from "./handlebars.ts";

interface Part {
  template: string;
  templates?: string[];
  scrollable?: string[];
  classes?: string[];
}

type Elements = Record<string, HTMLElement>;

function swap(prior: HTMLElement, next: HTMLElement, { scrollable = [] }: Part): void {
  const within = (root: HTMLElement, selector: string): Element | null =>
    selector ? root.querySelector(selector) : root;
  const focused = prior.querySelector(":focus");
  const name = focused?.getAttribute("name");
  const tops = scrollable.map((selector) => within(prior, selector)?.scrollTop ?? 0);
  prior.replaceWith(next);
  scrollable.forEach((selector, index) => within(next, selector)?.scrollTo({ top: tops[index] }));
  const selector = focused?.id ? `#${CSS.escape(focused.id)}` : name && `[name="${CSS.escape(name)}"]`;
  if (selector) next.querySelector<HTMLElement>(selector)?.focus();
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    #described: Record<string, Part> = {};
    #parts: Elements = {};

    get parts(): Elements {
      return this.#parts;
    }

    protected override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#described = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#described);
    }

    protected _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return structuredClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    #part(id: string): Part {
      const part = this.#described[id] ?? fail(`${this.constructor.name} has no part "${id}".`);
      knownOptions("part", part, ["template", "templates", "scrollable", "classes"]);
      return part;
    }

    protected override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((id) => this.#part(id));
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    protected async _preparePartContext(id: string, context: Data, _options: RenderOptions): Promise<Data> {
      return Object.assign(context, { partId: `${this.id}-${id}` });
    }

    protected override async _renderHTML(context: Data, options: RenderOptions): Promise<Elements> {
      const rendered: Elements = {};
      for (const id of options.parts ?? []) {
        const { template, classes = [] } = this.#part(id);
        const html = await renderTemplate(template, await this._preparePartContext(id, context, options));
        const { children } = document.adoptNode(parse(html).content);
        const root = children.length === 1 ? (children[0] as HTMLElement) : undefined;
        if (!root) fail(`The part "${id}" must render a single HTML element, not ${children.length}.`);
        if (this.options.tag === "form" && html.includes("<form")) fail(`The part "${id}" puts a form inside a form.`);
        root.dataset.applicationPart = id;
        if (classes.length) root.classList.add(...classes);
        rendered[id] = root;
      }
      return rendered;
    }

    protected override _replaceHTML(result: unknown, content: HTMLElement, _options: RenderOptions): void {
      for (const [id, next] of Object.entries(result as Elements)) {
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        if (prior) swap(prior, next, this.#part(id));
        else content.append(next);
        this.#parts[id] = next;
      }
    }

    protected override _tearDown(options: Data): void {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}
