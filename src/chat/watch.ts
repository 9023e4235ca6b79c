import { isApplied } from "../actions/combat/targets.ts";
import { actorHolding, HOLDINGS_HOOKS } from "../common/holdings.ts";
import { actorByUuid } from "../common/lookup.ts";
import { showingRefusals } from "../common/refusal.ts";
import { isTouchScreen } from "../common/window-setup.ts";
import { affectedBy, AttackData } from "../data/messages/attack.ts";
import { load, openTool } from "../platform/lazy.ts";
import { CLOCK, refreshCards } from "./cards.ts";

/** The fight screen shows cards for itself, so it covers nothing while it is in front. */
function isChatCovered(): boolean {
  const depth = (window: Element): number => Number(getComputedStyle(window).zIndex) || 0;
  const windows = [...document.querySelectorAll(".plerion:is(.sheet, .tool):not(.minimized)")];
  const front = windows.sort((a, b) => depth(a) - depth(b)).at(-1);
  return front !== undefined && !front.classList.contains("fight-screen");
}

/** Keeps cards in step with the actors and tokens that they name, and sheets with the cards. */
export function watchCardSubjects(): void {
  const itself = ({ uuid }: { uuid: string }): void => refreshCards(uuid);
  const itsOwner = (held: { parent: unknown }): void => {
    const actor = actorHolding(held);
    if (actor) refreshCards(actor.uuid, true);
  };
  for (const hook of ["deleteActor", "deleteToken", "deleteScene"] as const) Hooks.on(hook, itself);
  Hooks.on("updateActor", ({ uuid }, changed) => {
    // v13 marks a replaced key with a prefix. What a module adds to a card may follow from its flags.
    const rights = ["ownership", "==ownership", "system.crew", "system.ours", "flags", "name"].some((path) =>
      foundry.utils.hasProperty(changed, path),
    );
    refreshCards(uuid, !rights);
  });
  for (const hook of HOLDINGS_HOOKS) Hooks.on(hook, itsOwner);
  Hooks.on("updateToken", (token, changed) => {
    if (["hidden", "disposition", "name"].some((key) => key in changed)) itself(token);
  });
  Hooks.on("updateCombatant", ({ actor }, changed) => {
    if (actor && "hidden" in changed) itself(actor);
  });
  Hooks.on("updateJournalEntryPage", ({ parent }) => parent && itself(parent));
  Hooks.on("deleteJournalEntry", itself);
  for (const hook of ["updateWorldTime", "createSetting", "updateSetting"] as const)
    Hooks.on(hook, () => refreshCards(CLOCK));

  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const)
    Hooks.on(hook, (message: ChatMessage.Implementation) => {
      const isNew = hook === "createChatMessage";
      if (isTouchScreen() && (isNew ? isChatCovered() : document.querySelector(".plerion.tray")))
        void showingRefusals(async () => (await load("chat/tray")).showInTray(message, isNew));
    });
  // A window that fills a touch screen would hide that a fight has begun.
  Hooks.on("updateCombat", ({ combatants }, { round }) => {
    const drawnIn = round === 1 && !game.user.isGM && combatants.some(({ isOwner }) => isOwner);
    if (drawnIn && isTouchScreen() && isChatCovered()) void showingRefusals(() => openTool("fightScreen"));
  });
  // A save that was waiting on a deleted card moves to its victim's sheet.
  Hooks.on("deleteChatMessage", ({ system }) => {
    if (!(system instanceof AttackData)) return;
    for (const target of affectedBy(system).filter(isApplied)) actorByUuid(target.actor)?.render();
  });
}
