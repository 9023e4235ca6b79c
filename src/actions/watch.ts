import { FORMAT_VERSION } from "../data/format.ts";
import { subsectorPages } from "../data/pages/subsector.ts";
import { warnOfNewerWorld, worldFormat } from "../data/world-format.ts";
import { inTurn } from "../platform/queue.ts";
import { handoverDone, leads, takeLead, watchTabs } from "../platform/tabs.ts";
import { watchImports } from "./migration/outdated.ts";
import { allShips } from "./ships/access.ts";
import { byReferee, migrate, standDown, unasked } from "./taking-over.ts";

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

async function finishSubsectors(): Promise<void> {
  if (subsectorPages().some(({ system }) => system.pending))
    await (await import("./galaxy/build.ts")).finishSubsectors();
}

/** Joining the referee's queue is what takes over, and finishes whatever was cut off. */
function takeOver(): void {
  if (game.settings.get("plerion", "followedTo") !== game.time.worldTime) onClock(game.time.worldTime, 0);
  byReferee(finishSubsectors);
}

function onUsersChange(user: User.Implementation, connected: boolean): void {
  if (!game.user.isActiveGM) standDown();
  else if (user.isGM && !connected) takeOver();
}

function onLeadChange(): void {
  if (!leads()) standDown();
  else if (game.user.isActiveGM) takeOver();
  else if (game.user.isGM && worldFormat() === FORMAT_VERSION)
    void handoverDone().then(() => inTurn("referee", finishSubsectors));
  // Joining the queue is what finishes a player's own plan.
  else if (game.user.getFlag("plerion", "plan")) unasked(async () => undefined);
}

/** What the active referee's client does by itself as time passes and a fight goes on. */
export function watchTheGame(showLead: () => void): void {
  Hooks.on("updateWorldTime", onClock);
  for (const hook of ["updateActor", "createActiveEffect", "deleteActiveEffect", "updateCombatant"] as const)
    Hooks.on(hook, onHarm);
  Hooks.on("combatTurnChange", (combat) =>
    byReferee(async () => (await import("./combat/turns.ts")).expireInFight(combat)),
  );
  Hooks.on("deleteCombat", (combat) => byReferee(async () => (await import("./combat/turns.ts")).endFight(combat)));
  Hooks.on("userConnected", onUsersChange);
  watchImports(() => byReferee(migrate));
  watchTabs(() => {
    showLead();
    onLeadChange();
  });
  if (game.user.isGM) warnOfNewerWorld();
  void takeLead();
}
