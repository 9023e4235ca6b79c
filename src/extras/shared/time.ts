import { combatantOf, fightOf, toFight } from "../../common/fights.ts";
import { type Deadline, hasCome, type Now } from "./rules/deadlines.ts";
import { inLeadTab, plerion } from "./system.ts";

/** `waiting` also counts a fight that has not started. */
export function nowFor(actor: Actor.Implementation, waiting = false): Now {
  const combat = fightOf(actor, waiting) ?? fightOf(actor);
  const own = combat && combatantOf(combat, actor)?.id;
  return { time: plerion().timerTime(), fight: own ? { ...toFight(combat), own } : null };
}

export function isPast(deadline: Deadline | null): boolean {
  const combat = game.combats.get(deadline?.fight?.id ?? "");
  return deadline !== null && hasCome(deadline, plerion().timerTime(), combat ? toFight(combat) : null);
}

/** Calls back as time passes, only in the active referee's lead tab. */
export function whenTimePasses(work: () => void): void {
  const passed = (): void => {
    if (game.user.isActiveGM) inLeadTab(work);
  };
  for (const hook of ["ready", "updateWorldTime", "combatTurnChange", "deleteCombat"] as const) Hooks.on(hook, passed);
}
