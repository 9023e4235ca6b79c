import { welcomeToNewWorld } from "../actions/campaign/welcome.ts";
import { interruptedCards } from "../actions/combat/hit-state.ts";
import { enqueue } from "../common/queue.ts";
import { allShips } from "../data/actors/ships.ts";
import { FORMAT_VERSION } from "../data/format.ts";
import { outdatedInWorld, outdatedTokens, watchImports } from "../data/migrations/outdated.ts";
import { subsectorPages } from "../data/pages/subsector.ts";
import { setUpNewWorld, warnOfNewerWorld, worldFormat } from "../data/world-format.ts";
import { addRecovery, standDown } from "../operations/recovery.ts";
import { queueForReferee, queueBackground } from "../operations/referee-queue.ts";
import { reportRecovered } from "../operations/requests.ts";
import { load } from "../platform/lazy.ts";
import { handoverDone, leads, takeLead, watchTabs } from "../platform/tabs.ts";

function onClock(now: number, delta: number): void {
  queueForReferee(async () => {
    const { followClock, offerUpkeep } = await load("actions/time/clock");
    if (allShips().length > 0) await (await load("actions/ships/clock")).followClockAboard(Math.min(now, now - delta));
    await followClock(now - delta);
    await offerUpkeep(now - delta, now);
    await game.settings.set("plerion", "followedTo", now);
  });
}

/** Waits behind the operation that caused it, so a blast that fells several is one moment. */
function onHarm(): void {
  if (game.combats.size === 0) return;
  queueForReferee(async () => {
    const { offerMorale } = await load("actions/combat/turns");
    for (const combat of game.combats) await offerMorale(combat);
  });
}

async function finishSubsectors(): Promise<void> {
  if (subsectorPages().some(({ system }) => system.pending))
    await (await load("actions/galaxy/build")).finishSubsectors();
}

/** Joining the referee's queue is what takes over, and finishes whatever was cut off. */
function takeOver(): void {
  if (game.settings.get("plerion", "followedTo") !== game.time.worldTime) onClock(game.time.worldTime, 0);
  queueForReferee(finishSubsectors);
}

function onUsersChange(user: User.Implementation, connected: boolean): void {
  if (!game.user.isActiveGM) standDown();
  else if (user.isGM && !connected) takeOver();
}

function onLeadChange(): void {
  if (!leads()) standDown();
  else if (game.user.isActiveGM) takeOver();
  else if (game.user.isGM && worldFormat() === FORMAT_VERSION)
    void handoverDone().then(() => enqueue("referee", finishSubsectors));
  // Joining the queue is what finishes a player's own plan.
  else if (game.user.getFlag("plerion", "plan")) queueBackground(async () => undefined);
}

/** What the active referee's client does by itself as time passes and a fight goes on. */
export function watchTheGame(showLead: () => void): void {
  addRecovery(async () => worldFormat() === 0 && welcomeToNewWorld().then(setUpNewWorld));
  addRecovery(migrate);
  addRecovery(
    async () => interruptedCards().length > 0 && (await load("actions/combat/settle")).finishInterruptedHits(),
  );
  Hooks.on("updateUser", reportRecovered);
  Hooks.on("updateWorldTime", onClock);
  // Settling days can date a deprivation back, and then fatigue is due although the clock has not moved.
  for (const hook of ["createSetting", "updateSetting"] as const)
    Hooks.on(hook, ({ key }: { key: string }) => key === "plerion.upkeepDay" && onClock(game.time.worldTime, 0));
  for (const hook of ["updateActor", "createActiveEffect", "deleteActiveEffect", "updateCombatant"] as const)
    Hooks.on(hook, onHarm);
  Hooks.on("combatTurnChange", (combat) =>
    queueForReferee(async () => (await load("actions/combat/turns")).expireInFight(combat)),
  );
  Hooks.on("deleteCombat", (combat) =>
    queueForReferee(async () => (await load("actions/combat/turns")).endFight(combat)),
  );
  Hooks.on("userConnected", onUsersChange);
  watchImports(() => queueForReferee(migrate));
  watchTabs(() => {
    showLead();
    onLeadChange();
  });
  if (game.user.isGM) warnOfNewerWorld();
  void takeLead();
}

/** Inside the referee's queue. The runner is loaded only if there is work for it. */
async function migrate(): Promise<void> {
  if (worldFormat() < FORMAT_VERSION || outdatedInWorld().length > 0 || outdatedTokens(game.scenes).length > 0)
    await (await load("data/migrations/runner")).migrateWorld();
}
