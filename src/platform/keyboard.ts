import { isElement } from "./dom.ts";

const NAVIGATION = ["Tab", " ", "Enter"];

/**
 * Core's keybindings take Tab (next token) and Space (pause) from every control but a field or a form's button, unless
 * it is marked `data-keyboard-focus`. The mark is set key by key, so that T still targets after a click on a card.
 */
export function claimKeys(): void {
  document.addEventListener(
    "keydown",
    ({ target, key }) => {
      if (isElement(target) && target.closest(".plerion") && !target.isContentEditable)
        target.toggleAttribute("data-keyboard-focus", NAVIGATION.includes(key));
    },
    { capture: true },
  );
}
