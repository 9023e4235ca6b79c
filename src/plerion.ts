import "../styles/plerion.scss";
import "../styles/windows.scss";
import { api } from "./api/api.ts";
import { onHotbarDrop } from "./api/hotbar-drop.ts";
import { clearInterruptedCheck, registerSelfCheck } from "./api/self-check.ts";
import { prepareCard, showCard } from "./chat/cards.ts";
import { summarise } from "./chat/summaries.ts";
import { watchCardSubjects } from "./chat/watch.ts";
import { whenIdle } from "./common/loading.ts";
import { ACTOR_MODELS } from "./data/actors/models.ts";
import { listAddedConditions, tokenStatuses } from "./data/conditions.ts";
import { ITEM_MODELS } from "./data/items/models.ts";
import { MESSAGE_MODELS } from "./data/messages/models.ts";
import { PAGE_MODELS } from "./data/pages/models.ts";
import { PlerionActor } from "./documents/actor.ts";
import { PlerionCombat } from "./documents/combat.ts";
import { PlerionEffect } from "./documents/effect.ts";
import { joinItemPiles } from "./documents/item-piles.ts";
import { PlerionItem } from "./documents/item.ts";
import { PlerionJournal } from "./documents/journal.ts";
import { PlerionMessage } from "./documents/message.ts";
import { followRules } from "./documents/rules-change.ts";
import { PlerionToken } from "./documents/token.ts";
import { watchTheGame } from "./documents/watch.ts";
import { IDLE_QUERY } from "./operations/recovery.ts";
import { answerIdle } from "./operations/referee-queue.ts";
import { answerQuery, RELAY_QUERY } from "./operations/relay.ts";
import { load, registerLazyCode } from "./platform/lazy.ts";
import { bookLists } from "./platform/open-lists.ts";
import { registerMenu, registerSettings } from "./platform/settings.ts";
import { answerTab, TAB_QUERY } from "./platform/tabs.ts";
import { watchWindows } from "./platform/windows.ts";
import { MODULES, TOOLS } from "./registry.ts";
import { ROUND } from "./rules/time/clock.ts";
import { CharacterSheet } from "./sheets/character-sheet.ts";
import { hideUnreadPacks } from "./sheets/compendiums.ts";
import { CreatureSheet } from "./sheets/creature-sheet.ts";
import { DataPageSheet } from "./sheets/data-page.ts";
import { PlerionItemSheet } from "./sheets/item-sheet.ts";
import { StarshipSheet, VehicleSheet } from "./sheets/ship-sheet.ts";
import { greetPlayer, registerShortcuts } from "./sheets/shortcuts.ts";
import { addSidebarTools } from "./sheets/sidebar.ts";
import { showStandby } from "./sheets/standby.ts";
import { decorateTracker, watchLostTurns } from "./sheets/tracker.ts";

/** Such as `[[/save dex]]` and `[[/damage d8 blast]]{Mine}`. */
const TEXT_LINKS = {
  id: "plerion-link",
  pattern: /\[\[\/(save|damage)\b([^\]]{0,200})\]\](?:\{([^}]{1,200})\})?/gi,
  enricher: async (match: RegExpMatchArray): Promise<HTMLElement> => (await load("chat/text-links")).enricher(match),
  onRender: (wrapper: HTMLElement): void => void load("chat/text-links").then(({ onRender }) => onRender(wrapper)),
};

function registerDocuments(): void {
  CONFIG.Actor.documentClass = PlerionActor;
  CONFIG.Item.documentClass = PlerionItem;
  CONFIG.ChatMessage.documentClass = PlerionMessage;
  CONFIG.JournalEntry.documentClass = PlerionJournal;
  CONFIG.Token.documentClass = PlerionToken;
  CONFIG.Combat.documentClass = PlerionCombat;
  CONFIG.ActiveEffect.documentClass = PlerionEffect;
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, MESSAGE_MODELS);
  Object.assign(CONFIG.JournalEntryPage.dataModels, PAGE_MODELS);
  PlerionMessage.cards = { prepare: prepareCard, summarise };

  const bars = { bar: ["hp", "abilities.str", "abilities.dex", "abilities.wil"], value: ["effective.armor"] };
  const hull = { bar: ["hp", "abilities.int", "abilities.eng", "abilities.sys"], value: ["effective.armor", "fuel"] };
  CONFIG.Actor.trackableAttributes = { character: bars, creature: bars, vehicle: hull, starship: hull };
  CONFIG.statusEffects = tokenStatuses();
  CONFIG.time.roundTime = ROUND;
}

function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: "PLERION.Sheet.Label" };
  DocumentSheetConfig.registerSheet(Actor, "plerion", CharacterSheet, { ...options, types: ["character"] });
  DocumentSheetConfig.registerSheet(Actor, "plerion", CreatureSheet, { ...options, types: ["creature"] });
  DocumentSheetConfig.registerSheet(Actor, "plerion", VehicleSheet, { ...options, types: ["vehicle"] });
  DocumentSheetConfig.registerSheet(Actor, "plerion", StarshipSheet, { ...options, types: ["starship"] });
  DocumentSheetConfig.registerSheet(Item, "plerion", PlerionItemSheet, { ...options, types: Object.keys(ITEM_MODELS) });
  DocumentSheetConfig.registerSheet(JournalEntryPage, "plerion", DataPageSheet, {
    ...options,
    types: Object.keys(PAGE_MODELS),
  });
}

Hooks.once("init", () => {
  registerLazyCode(MODULES, TOOLS);
  CONFIG.PLERION = bookLists();
  registerDocuments();
  registerSheets();
  const texts = { name: "PLERION.HouseRules.Title", hint: "PLERION.HouseRules.MenuHint" };
  registerMenu("houseRules", texts, "dice", async () => (await load("apps/homebrew/house-rules")).promptHouseRules());
  registerSelfCheck();
  registerShortcuts();
  watchWindows();
  registerSettings(followRules, () => hideUnreadPacks(document));
  CONFIG.queries[RELAY_QUERY] = answerQuery;
  CONFIG.queries[IDLE_QUERY] = answerIdle;
  CONFIG.queries[TAB_QUERY] = answerTab;
  CONFIG.queries["plerion.readAhead"] = async () => (await load("actions/trade/reading-ahead")).readAhead();
  CONFIG.TextEditor.enrichers.push(TEXT_LINKS);
  Object.assign(game, { plerion: api });
});

// Modules have added to the lists by now.
Hooks.once("setup", listAddedConditions);

Hooks.once("item-piles-ready", joinItemPiles);

// This hook comes first, so that nothing finishes or migrates what is about to be removed.
Hooks.once("ready", clearInterruptedCheck);
Hooks.once("ready", () => {
  watchCardSubjects();
  watchLostTurns();
  watchTheGame(showStandby);
  void greetPlayer();
  whenIdle(async () => (await MODULES["platform/warming"]()).warmUp(MODULES));
  whenIdle(async () => (await MODULES["apps/tours/tours"]()).registerTours());
});

// This is registered at load, so that it comes before the modules' listeners.
Hooks.on("renderChatMessageHTML", showCard);
for (const sidebar of ["Actor", "Item", "RollTable", "Journal", "Scene"] as const)
  Hooks.on(`render${sidebar}Directory`, (_app: unknown, html: HTMLElement) => addSidebarTools(sidebar, html));
Hooks.on("renderCompendiumDirectory", (_app, html) => hideUnreadPacks(html));
Hooks.on("renderCombatTracker", (tracker, html) => decorateTracker(tracker.viewed, html));
Hooks.on("hotbarDrop", (_hotbar, data, slot) => onHotbarDrop(data, slot));
