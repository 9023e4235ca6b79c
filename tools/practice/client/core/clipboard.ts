/** `game.clipboard`. It copies as a page over plain HTTP must, which works only just after a click or a key. */
import { fail } from "../../common/strict.ts";

export const clipboard = {
  async copyPlainText(text: string): Promise<void> {
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    if (!copied) fail("game.clipboard.copyPlainText was called with no click or key press before it.");
  },
};
