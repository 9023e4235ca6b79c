import { isElement } from "./dom.ts";

const NAVIGATION = ["Tab", " ", "Enter"];
const CONTROLS = ".plerion :is(button, summary, a), a.plerion";

/**
 * Core's keybindings take Tab (next token) and Space (pause) from every control but a field or a form's button, unless
 * it is marked `data-keyboard-focus`. The mark is set key by key, so that T still targets after a click on a card.
 */
export function claimKeys(): void {
  document.addEventListener(
    "keydown",
    ({ target, key }) => {
      if (isElement(target) && target.matches(CONTROLS))
        target.toggleAttribute("data-keyboard-focus", NAVIGATION.includes(key));
    },
    { capture: true },
  );
}
