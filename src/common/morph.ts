import morphdom from "morphdom";
import { isInput } from "./dom.ts";

/** Changes only the elements that differ, so focus, scrolling, a half-typed field and a click in progress survive. */
export function morph(shown: HTMLElement, next: HTMLElement): void {
  morphdom(shown, next, {
    onBeforeElUpdated(from, to) {
      if (from.tagName === "DETAILS") to.toggleAttribute("open", from.hasAttribute("open"));
      if (from.isEqualNode(to) || (from.hasAttribute("data-kept") && to.hasAttribute("data-kept"))) return false;
      const typing = isInput(from) && from === from.ownerDocument.activeElement && from.value !== from.defaultValue;
      if (typing && isInput(to)) from.defaultValue = to.defaultValue;
      return !typing;
    },
  });
}
