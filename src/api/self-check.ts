/** The part of the self-check that is loaded at start. */
import { enqueue } from "../common/queue.ts";
import { CHECK_PREFIX, checkedCollections } from "../data/temporary.ts";
import { answerPing, PING_QUERY } from "../operations/ping.ts";
import { load } from "../platform/lazy.ts";
import { registerMenu } from "../platform/settings.ts";
import { hasOtherTab } from "../platform/tabs.ts";

export function registerSelfCheck(): void {
  CONFIG.queries[PING_QUERY] = answerPing;
  const texts = { name: "PLERION.SelfCheck.Title", hint: "PLERION.SelfCheck.MenuHint" };
  registerMenu("selfCheck", texts, "stethoscope", async () => (await load("apps/self-check/window")).openSelfCheck());
}

export function clearInterruptedCheck(): void {
  if (
    game.user.isGM &&
    checkedCollections().some(({ contents }) => contents.some(({ id }) => id?.startsWith(CHECK_PREFIX)))
  )
    void enqueue("referee", async () => {
      // The check may be running in this user's other tab.
      if (!(await hasOtherTab())) await (await load("apps/self-check/leftovers")).removeLeftovers();
    });
}
