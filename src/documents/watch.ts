import { isDown, isFoe } from "../actions/combat/sides.ts";
import { interruptedCards } from "../actions/combat/targets.ts";
import { actorHolding } from "../common/holdings.ts";
import { originOf } from "../common/origins.ts";
import { enqueue } from "../common/queue.ts";
import { awaitsHeir, vehicleOf } from "../data/actors/models.ts";
import { FORMAT_VERSION } from "../data/format.ts";
import { outdatedInWorld, outdatedTokens, owedToModules, watchImports } from "../data/migrations/outdated.ts";
import { campaignEntry } from "../data/pages/campaign.ts";
import { subsectorPages } from "../data/pages/subsector.ts";
import { setUpNewWorld, warnOfNewerWorld, worldFormat } from "../data/world-format.ts";
import { aroundPlans } from "../operations/operation.ts";
import { addRecovery, standDown } from "../operations/recovery.ts";
import { queueBackground, queueForReferee } from "../operations/referee-queue.ts";
import { reportRecovered } from "../operations/requests.ts";
import { storedTimeline } from "../platform/clock.ts";
import { load } from "../platform/lazy.ts";
import { handoverDone, leads, takeLead, watchTabs } from "../platform/tabs.ts";

function onClock(): void {
  queueForReferee(async () => (await load("actions/time/clock")).followClock());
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

type Chronicle = Awaited<ReturnType<typeof load<"actions/campaign/chronicle">>>;

/** A world with no campaign loads none of its code. */
function inCampaign(work: (chronicle: Chronicle) => Promise<unknown>): void {
  if (campaignEntry()) queueForReferee(async () => work(await load("actions/campaign/chronicle")));
}

function watchTheCampaign(): void {
  aroundPlans(async (planned, run) =>
    game.user.isGM && campaignEntry()
      ? (await load("actions/campaign/chronicle")).chronicled(planned, run)
      : run(planned.plan),
  );
  Hooks.on("updateActor", (actor, changed) => {
    const moved = ["system.credits", "system.location"].some((path) => foundry.utils.hasProperty(changed, path));
    if (moved && vehicleOf(actor)?.ours) inCampaign(({ followCrew }) => followCrew());
  });
  Hooks.on("updateWorldTime", () => inCampaign(({ followCrew }) => followCrew()));
  Hooks.on(
    "createActor",
    (actor) => actor.type === "character" && inCampaign(({ welcomeAboard }) => welcomeAboard([actor])),
  );
  Hooks.on(
    "createChatMessage",
    (message) => message.type === "report" && inCampaign(({ logCard }) => logCard(message)),
  );
}

/** Joining the referee's queue is what takes over, and finishes whatever was cut off. */
function takeOver(): void {
  if (storedTimeline().followedTo !== game.time.worldTime) onClock();
  queueForReferee(finishSubsectors);
  inCampaign(({ followCrew }) => followCrew());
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
  addRecovery(
    async () => worldFormat() === 0 && (await load("actions/campaign/welcome")).welcomeToNewWorld().then(setUpNewWorld),
  );
  addRecovery(migrate);
  addRecovery(
    async () => interruptedCards().length > 0 && (await load("actions/combat/settle")).finishInterruptedHits(),
  );
  addRecovery(async () => {
    // A player's character may have died while no referee was online.
    for (const { character } of game.users.filter((user) => awaitsHeir(user.character)))
      if (character) await (await load("actions/campaign/deaths")).followDeath(character);
  });
  Hooks.on("updateUser", reportRecovered);
  Hooks.on("updateWorldTime", onClock);
  Hooks.on("createChatMessage", ({ type }) => {
    if (type !== "base" && storedTimeline().rewinds.length > 0)
      queueForReferee(async () => (await load("actions/time/clock")).forgetRewinds());
  });
  // Passing days over can leave a date ahead of the present, although the clock has not moved.
  for (const hook of ["createSetting", "updateSetting"] as const)
    Hooks.on(hook, ({ key }: { key: string }) => key === "plerion.upkeepDay" && onClock());
  for (const hook of ["updateActor", "createActiveEffect", "deleteActiveEffect", "updateCombatant"] as const)
    Hooks.on(hook, onHarm);
  Hooks.on("combatTurnChange", (combat) =>
    queueForReferee(async () => (await load("actions/combat/turns")).expireInFight(combat)),
  );
  Hooks.on("deleteCombat", (combat) =>
    queueForReferee(async () => {
      await (await load("actions/combat/turns")).endFight(combat);
      await (await load("actions/time/clock")).endFightAboard(combat);
      await (await load("actions/campaign/aftermath")).offerAftermath(combat);
      if (campaignEntry()) await (await load("actions/campaign/chronicle")).logFight(combat);
    }),
  );
  Hooks.on("deleteCombatant", (combatant) => {
    const { parent: combat, id } = combatant;
    const leaver = combatant.actor?.uuid;
    if (combat && leaver)
      queueForReferee(async () => (await load("actions/combat/turns")).noteLeaving(combat, leaver, combatant.hidden));
    // Its token may be about to go too, so what it was is read at once.
    if (combat && id && isFoe(combatant) && isDown(combatant))
      queueForReferee(async () => (await load("actions/combat/turns")).offerMorale(combat, id));
  });
  for (const hook of ["createActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, (effect: ActiveEffect.Implementation) => {
      const actor = effect.statuses.has("dead") && actorHolding(effect);
      if (actor && actor.type === "character")
        queueForReferee(async () => (await load("actions/campaign/deaths")).followDeath(actor));
    });
  Hooks.on("userConnected", onUsersChange);
  for (const hook of ["createActor", "updateActor", "createJournalEntry", "updateJournalEntry"] as const)
    Hooks.on(hook, (document: { flags: object; _stats: object }, changed: object) => {
      // An import from a file is an update that replaces everything, the name included.
      const arrived = hook.startsWith("create") || "name" in changed;
      if (arrived && originOf(document))
        queueForReferee(async () => (await load("actions/campaign/links")).repairLinks());
    });
  Hooks.on("deleteJournalEntry", ({ id }) => {
    if (game.scenes.some(({ notes }) => notes.some(({ entryId }) => entryId === id)))
      queueForReferee(async () => (await load("actions/galaxy/build")).removeStrayPins());
  });
  watchTheCampaign();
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
  if (
    worldFormat() < FORMAT_VERSION ||
    [...outdatedInWorld(), ...outdatedTokens(game.scenes), ...owedToModules()].length > 0
  )
    await (await load("data/migrations/runner")).migrateWorld();
}
