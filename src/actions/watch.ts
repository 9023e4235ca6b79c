import { subsectorPages } from "../data/pages/subsector.ts";
import { asReferee } from "../platform/relay.ts";
import { allShips } from "./ships/access.ts";

function byReferee(work: () => Promise<unknown>): void {
  if (game.user.isActiveGM) void asReferee(work);
}

function onClock(now: number, delta: number): void {
  byReferee(async () => {
    const { followClock, offerUpkeep } = await import("./time/passing.ts");
    if (allShips().length > 0) await (await import("./ships/passing.ts")).followClockAboard(Math.min(now, now - delta));
    await followClock(now - delta);
    await offerUpkeep(now - delta, now);
    await game.settings.set("plerion", "followedTo", now);
  });
}

/** Waits behind the operation that caused it, so a blast that fells several is one moment. */
function onHarm(): void {
  if (game.combats.size === 0) return;
  byReferee(async () => {
    const { offerMorale } = await import("./combat/turns.ts");
    for (const combat of game.combats) await offerMorale(combat);
  });
}

/** What the active referee's client does by itself as time passes and a fight goes on. */
export function watchTheGame(): void {
  Hooks.on("updateWorldTime", onClock);
  for (const hook of ["updateActor", "createActiveEffect", "deleteActiveEffect", "updateCombatant"] as const)
    Hooks.on(hook, onHarm);
  Hooks.on("combatTurnChange", (combat) =>
    byReferee(async () => (await import("./combat/turns.ts")).expireInFight(combat)),
  );
  Hooks.on("deleteCombat", (combat) => byReferee(async () => (await import("./combat/turns.ts")).endFight(combat)));
  if (game.settings.get("plerion", "followedTo") !== game.time.worldTime) onClock(game.time.worldTime, 0);
  if (game.user.isGM && subsectorPages().some(({ system }) => system.pending))
    void asReferee(async () => (await import("./galaxy/build.ts")).finishSubsectors());
}
