/** Wraps a secret in enriched text. Its button only fires `change`: storing the result is the sheet's business. */
import { button, parse } from "../core/dom.ts";

export class SecretBlock extends HTMLElement {
  get secret(): HTMLElement | null {
    return this.querySelector(":scope > .secret");
  }

  get revealed(): boolean {
    return this.secret?.classList.contains("revealed") ?? false;
  }

  connectedCallback(): void {
    if (!this.secret?.id) return;
    this.querySelector("button.reveal")?.remove();
    const onclick = (): unknown => this.dispatchEvent(new Event("change", { bubbles: true }));
    this.secret.prepend(button(this.revealed ? "Hide" : "Reveal", onclick, { class: "reveal" }));
  }

  /** The stored text, with this secret the other way round. */
  toggleRevealed(content: string): string {
    const template = parse(content);
    template.content.getElementById(this.secret?.id ?? "")?.classList.toggle("revealed", !this.revealed);
    return template.innerHTML;
  }
}

customElements.define("secret-block", SecretBlock);
