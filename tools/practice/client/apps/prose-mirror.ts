/** A plain stand-in for core's editor. It rebuilds its own insides, and fires `change` when it is saved or taken off the page. */
import { button, cleanHTML, fill, h } from "../core/dom.ts";

class ProseMirror extends HTMLElement {
  #value: string | undefined;
  #enriched = "";
  #save: (() => void) | undefined;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.#value ?? "";
  }

  connectedCallback(): void {
    if (this.#value !== undefined) return;
    [this.#value, this.#enriched] = [this.getAttribute("value") ?? "", this.innerHTML];
    this.removeAttribute("value");
    if (this.hasAttribute("toggled")) this.#show();
    else this.#edit();
  }

  disconnectedCallback(): void {
    this.#save?.();
  }

  #show(): void {
    this.#save = undefined;
    const content = h("div", { class: "editor-content" });
    content.innerHTML = this.#enriched;
    this.className = "editor prosemirror inactive";
    fill(
      this,
      content,
      button("✎", () => this.#edit(), { class: "toggle", "aria-label": "Edit" }),
    );
  }

  #edit(): void {
    const content = h("div", {
      class: "editor-content",
      contenteditable: "true",
      role: "textbox",
      "aria-label": "Text",
    });
    content.innerHTML = cleanHTML(this.value) || "<p></p>";
    const opened = content.innerHTML;
    const save = (): void => {
      const changed = content.innerHTML !== this.#value && content.innerHTML !== opened;
      this.#value = content.innerHTML;
      content.blur();
      if (this.hasAttribute("toggled")) this.#show();
      if (changed) this.dispatchEvent(new Event("change", { bubbles: true }));
    };
    this.#save = save;
    this.className = "editor prosemirror active";
    fill(this, h("menu", { class: "editor-menu" }, button("Save", save)), content);
    content.focus();
  }
}

customElements.define("prose-mirror", ProseMirror);
