import { type Deadline, hasCome, type Now, type Place } from "./rules/deadlines.ts";
import { inLeadTab } from "./system.ts";

function placeOf({ id, round, turn }: Combat.Implementation): Place {
  return { id: id ?? "", round, turn: turn ?? 0 };
}

/** `waiting` also counts a fight that has not started. */
export function nowFor(actor: Actor.Implementation, waiting = false): Now {
  const turnIn = ({ turns }: Combat.Implementation): number => turns.findIndex((each) => each.actor === actor);
  const fights = game.combats.filter((each) => turnIn(each) >= 0);
  const combat = fights.find(({ started }) => started) ?? (waiting ? fights[0] : undefined);
  return { time: game.time.worldTime, fight: combat ? { ...placeOf(combat), ownTurn: turnIn(combat) } : null };
}

export function isPast(deadline: Deadline | null): boolean {
  const combat = game.combats.get(deadline?.fight?.id ?? "");
  return deadline !== null && hasCome(deadline, game.time.worldTime, combat ? placeOf(combat) : null);
}

/** Calls back as time passes, only in the active referee's lead tab. */
export function whenTimePasses(work: () => void): void {
  const passed = (): void => {
    if (game.user.isActiveGM) inLeadTab(work);
  };
  for (const hook of ["ready", "updateWorldTime", "combatTurnChange", "deleteCombat"] as const) Hooks.on(hook, passed);
}
