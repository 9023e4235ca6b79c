/** The part of the self-check that is loaded at start. */
import { apps } from "./apps.ts";
import { inTurn } from "./queue.ts";
import { explaining } from "./refusal.ts";

/** The id of every document that a self-check makes begins with this. Nothing else records them. */
export const CHECK_PREFIX = "plCheck";

/** What holds another comes after it. */
export function checkedCollections(): { contents: { id: string | null; delete: () => Promise<unknown> }[] }[] {
  return [game.messages, game.scenes, game.journal, game.folders, game.items, game.actors];
}

/** A menu must be an application. This one only loads the real window. */
class SelfCheckMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await explaining(async () => (await apps.selfCheck()).openSelfCheck());
    return this;
  }
}

export function registerSelfCheck(): void {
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
    void inTurn("referee", async () => (await apps.checkLeftovers()).removeLeftovers());
}
