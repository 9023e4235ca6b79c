/** The table's own windows, drawn with plain DOM. */
import { type Child, fill, h } from "../core/dom.ts";
import { ApplicationV2, instances } from "./application.ts";
import type { Position } from "./frame.ts";

type Draw = (panel: Panel) => Child[] | Promise<Child[]>;

export class Panel extends ApplicationV2 {
  readonly #draw: Draw;

  constructor(id: string, title: string, position: Partial<Position>, draw: Draw) {
    super({ id, classes: ["table-panel"], window: { title, resizable: true }, position });
    this.#draw = draw;
  }

  override get title(): string {
    return this.options.window.title;
  }

  protected override async _renderHTML(): Promise<Child[]> {
    return this.#draw(this);
  }

  protected override _replaceHTML(result: unknown, content: HTMLElement): void {
    fill(content, ...(result as Child[]));
  }
}

export function openPanel(id: string, title: string, position: Partial<Position>, draw: Draw): Promise<unknown> {
  return (instances.get(id) ?? new Panel(id, title, position, draw)).render({ force: true });
}

/** A small form that closes once it has been submitted. */
export function openForm(
  title: string,
  fields: Child[],
  verb: string,
  submit: (data: FormData) => unknown,
): Promise<unknown> {
  return new Panel("form-{id}", title, { width: 340 }, (panel) => {
    const onsubmit = async (event: SubmitEvent): Promise<void> => {
      event.preventDefault();
      const data = new FormData(event.target as HTMLFormElement);
      await panel.close();
      await submit(data);
    };
    return [h("form", { class: "standard-form", onsubmit }, ...fields, h("button", { type: "submit" }, verb))];
  }).render({ force: true });
}

export function textIn(data: FormData, name: string): string {
  const value = data.get(name);
  return typeof value === "string" ? value : "";
}
