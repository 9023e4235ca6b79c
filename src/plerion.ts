import "../styles/plerion.scss";
import { editOperation } from "./actions/attack/edit.ts";
import { finishInterruptedHits, settleOperation } from "./actions/attack/settle.ts";
import { straySaveOperation } from "./actions/attack/stray-saves.ts";
import { statusEffects } from "./actions/conditions.ts";
import { onHotbarDrop } from "./actions/hotbar.ts";
import { api } from "./api.ts";
import { renderCard } from "./chat/cards.ts";
import { watchCardSubjects } from "./chat/watch.ts";
import { ACTOR_MODELS } from "./data/actors/models.ts";
import { ITEM_MODELS } from "./data/items/models.ts";
import { MESSAGE_MODELS } from "./data/messages/models.ts";
import { checkWorldFormat } from "./data/world-format.ts";
import { PlerionActor } from "./documents/actor.ts";
import { PlerionItem } from "./documents/item.ts";
import { PlerionMessage } from "./documents/message.ts";
import { PlerionToken } from "./documents/token.ts";
import { answerQuery, registerOperation, RELAY_QUERY } from "./platform/relay.ts";
import { registerSettings } from "./platform/settings.ts";
import { CharacterSheet } from "./sheets/character-sheet.ts";
import { CreatureSheet } from "./sheets/creature-sheet.ts";
import { PlerionItemSheet } from "./sheets/item-sheet.ts";

function registerDocuments(): void {
  CONFIG.Actor.documentClass = PlerionActor;
  CONFIG.Item.documentClass = PlerionItem;
  CONFIG.ChatMessage.documentClass = PlerionMessage;
  CONFIG.Token.documentClass = PlerionToken;
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, MESSAGE_MODELS);
  PlerionMessage.renderCard = renderCard;

  const bars = { bar: ["hp", "abilities.str", "abilities.dex", "abilities.wil"], value: ["effective.armor"] };
  CONFIG.Actor.trackableAttributes = { character: bars, creature: bars };
  CONFIG.statusEffects = statusEffects();
}

function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: "PLERION.Sheet.Label" };
  DocumentSheetConfig.registerSheet(Actor, "plerion", CharacterSheet, { ...options, types: ["character"] });
  DocumentSheetConfig.registerSheet(Actor, "plerion", CreatureSheet, { ...options, types: ["creature"] });
  DocumentSheetConfig.registerSheet(Item, "plerion", PlerionItemSheet, { ...options, types: Object.keys(ITEM_MODELS) });
}

Hooks.once("init", () => {
  registerDocuments();
  registerSheets();
  registerSettings();
  CONFIG.queries[RELAY_QUERY] = answerQuery;
  registerOperation(editOperation);
  registerOperation(settleOperation);
  registerOperation(straySaveOperation);
  Object.assign(game, { plerion: api });
});

Hooks.once("ready", () => {
  watchCardSubjects();
  if (game.user.isActiveGM) void checkWorldFormat().then(finishInterruptedHits);
});

Hooks.on("hotbarDrop", (_hotbar, data, slot) => onHotbarDrop(data, slot));
