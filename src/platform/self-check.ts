/** The part of the self-check that is loaded at start. */
import * as v from "valibot";
import { apps } from "./apps.ts";
import { inTurn } from "./queue.ts";
import { explaining, Refusal } from "./refusal.ts";
import { type Operation, submit } from "./relay.ts";
import { hasOtherTab, isLeadTab, leads, staySilent } from "./tabs.ts";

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

export const PING_QUERY = "plerion.ping";

/** It changes nothing, and so shows only that a request gets through. */
export const pingOperation: Operation<null> = { name: "ping", schema: v.null(), run: async () => undefined };

/** The far side of the self-check: a player's lead tab, or a referee's other one, sends a request as it would in play. */
export async function answerPing({ standby = false }: { standby?: boolean }): Promise<{ refused: string | null }> {
  if (!game.ready || (standby ? leads() : !(await isLeadTab()))) await staySilent();
  try {
    await submit(pingOperation, null);
    return { refused: null };
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.key };
    throw error;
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
    void inTurn("referee", async () => {
      // The check may be running in this user's other tab.
      if (!(await hasOtherTab())) await (await apps.checkLeftovers()).removeLeftovers();
    });
}
