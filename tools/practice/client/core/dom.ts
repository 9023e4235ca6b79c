/** Small DOM tools for the table's own interface, and the client-side HTML cleaner. */
import { ALLOWED_ATTRIBUTES, ALLOWED_SCHEMES, ALLOWED_TAGS } from "../../common/allowed-html.ts";

export type Child = Node | string | false | null | undefined;
type Attribute = string | number | boolean | null | undefined | ((event: never) => unknown);

/** Builds an element. Functions become listeners (`onclick`), and strings stay text. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, Attribute> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), (event) => void value(event as never));
    else if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export function button(
  label: Child,
  onclick: (event: MouseEvent) => unknown,
  attributes: Record<string, Attribute> = {},
): HTMLButtonElement {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

export function select(
  attributes: Record<string, Attribute>,
  choices: Record<string, string>,
  chosen?: string,
): HTMLSelectElement {
  const options = Object.entries(choices).map(([value, text]) =>
    h("option", { value, selected: value === chosen }, text),
  );
  return h("select", attributes, ...options);
}

export function field(label: string, control: HTMLElement): HTMLElement {
  control.ariaLabel = label;
  return h("label", { class: "form-group" }, h("span", {}, label), control);
}

/** Parsed inert: nothing loads or runs until it is attached. */
export function parse(html: string): HTMLTemplateElement {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template;
}

function isAllowed(element: Element, { name, value }: Attr): boolean {
  const names = [...(ALLOWED_ATTRIBUTES["*"] ?? []), ...(ALLOWED_ATTRIBUTES[element.localName] ?? [])];
  if (!names.includes(name.replace(/^(data|aria)-.*/, "$1-*"))) return false;
  if (!["href", "src", "cite"].includes(name)) return true;
  return ALLOWED_SCHEMES.includes(URL.parse(value, location.href)?.protocol.slice(0, -1) ?? "");
}

export function cleanHTML(html: string): string {
  const template = parse(html);
  for (const element of template.content.querySelectorAll("*")) {
    if (!ALLOWED_TAGS.includes(element.localName)) element.remove();
    const refused = [...element.attributes].filter((attribute) => !isAllowed(element, attribute));
    for (const attribute of refused) element.removeAttributeNode(attribute);
  }
  return template.innerHTML;
}

export function saveDataToFile(data: string, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  h("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

export function setDragData(event: DragEvent, data: object): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

export function getDragEventData(event: DragEvent): Record<string, unknown> {
  try {
    const data: unknown = JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
    return typeof data === "object" && data ? (data as Record<string, unknown>) : {};
  } catch {
    return {};
  }
}

export function allowDrop(event: DragEvent): void {
  event.preventDefault();
}

/** Follows a pressed pointer, reporting its distance from the start, until it is released. */
export function followPointer(start: PointerEvent, move: (dx: number, dy: number) => void, end?: () => void): void {
  const stop = new AbortController();
  const { signal } = stop;
  addEventListener("pointermove", (event) => move(event.clientX - start.clientX, event.clientY - start.clientY), {
    signal,
  });
  const finish = (): void => {
    stop.abort();
    end?.();
  };
  for (const name of ["pointerup", "pointercancel"]) addEventListener(name, finish, { signal });
}
