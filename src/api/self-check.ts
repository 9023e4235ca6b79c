/** The part of the self-check that is loaded at start. */
import { enqueue } from "../common/queue.ts";
import { showingRefusals } from "../common/refusal.ts";
import { CHECK_PREFIX, checkedCollections } from "../data/temporary.ts";
import { answerPing, PING_QUERY } from "../operations/ping.ts";
import { load } from "../platform/lazy.ts";
import { hasOtherTab } from "../platform/tabs.ts";

/** A menu must be an application. This one only loads the real window. */
class SelfCheckMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await showingRefusals(async () => (await load("apps/self-check/window")).openSelfCheck());
    return this;
  }
}

export function registerSelfCheck(): void {
  CONFIG.queries[PING_QUERY] = answerPing;
  game.settings.registerMenu("plerion", "selfCheck", {
    name: "PLERION.SelfCheck.Title",
    label: "PLERION.SelfCheck.Title",
    hint: "PLERION.SelfCheck.MenuHint",
    icon: "fa-solid fa-stethoscope",
    type: SelfCheckMenu,
    restricted: true,
  });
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
