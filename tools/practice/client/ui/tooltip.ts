/** `data-tooltip-text` is text. `data-tooltip` is a translation key or else HTML, which is why names must not go there. */
import { cleanHTML, h } from "../core/dom.ts";
import { label } from "../core/i18n.ts";

const DELAY = 500;

export function startTooltips(): void {
  const tooltip = h("aside", { id: "tooltip", role: "tooltip", hidden: true });
  document.body.append(tooltip);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let shownFor: HTMLElement | null = null;

  const show = (element: HTMLElement): void => {
    if (!element.isConnected) return;
    const { tooltipText, tooltip: html = "" } = element.dataset;
    if (tooltipText === undefined) tooltip.innerHTML = cleanHTML(label(html));
    else tooltip.textContent = tooltipText;
    tooltip.hidden = !tooltip.textContent;
    const { left, width, top, bottom } = element.getBoundingClientRect();
    const x = Math.min(left + (width - tooltip.offsetWidth) / 2, innerWidth - tooltip.offsetWidth - 4);
    const y = top > tooltip.offsetHeight + 8 ? top - tooltip.offsetHeight - 5 : bottom + 5;
    tooltip.style.translate = `${Math.round(Math.max(4, x))}px ${Math.round(y)}px`;
  };
  const hide = (): void => {
    clearTimeout(timer);
    tooltip.hidden = true;
  };
  addEventListener("pointerover", ({ target }) => {
    const element = (target as Element).closest<HTMLElement>("[data-tooltip], [data-tooltip-text]");
    if (element === shownFor) return;
    hide();
    shownFor = element;
    if (element) timer = setTimeout(() => show(element), DELAY);
  });
  addEventListener("pointerdown", hide, { capture: true });
}
