import { fetchOrAskToReload } from "../../common/loading.ts";
import { isOn, MODULE_ID } from "../shared/settings.ts";
import { addTool } from "../shared/sidebar.ts";
import { registerOperation } from "../shared/system.ts";
import { admitItem, dressActor } from "./defaults.ts";
import { watchEffects } from "./effects.ts";
import { watchFormat } from "./migration.ts";
import { ACTOR_MODELS, ADVENTURER, DENIZEN, GEAR, ITEM_MODELS, MESSAGE_MODELS, SPIRIT } from "./models.ts";
import { AdventurerSheet, DenizenSheet, DungeonItemSheet } from "./sheets.ts";

/** It is kept, since importing it again for each card of a long log would let the browser paint between them. */
let cards: typeof import("./screens/cards.ts") | undefined;

const prepared = new WeakMap<object, (element: HTMLElement) => void>();

// This is registered at load, so that later modules' listeners find the card.
Hooks.on("renderChatMessageHTML", (message, element) => prepared.get(message)?.(element));

/** The render hook cannot wait for a template, so the card is drawn ahead of it. */
function drawOwnCards(): void {
  class DungeonMessage<SubType extends ChatMessage.SubType> extends CONFIG.ChatMessage.documentClass<SubType> {
    override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
      if (this.type in MESSAGE_MODELS && this.isContentVisible)
        prepared.set(
          this,
          await (cards ??= await fetchOrAskToReload(() => import("./screens/cards.ts"))).prepareCard(this),
        );
      else prepared.delete(this);
      return super.renderHTML(options);
    }
  }
  Object.assign(CONFIG.ChatMessage, { documentClass: DungeonMessage });
}

/** World of Dungeons. Called at `init`, whatever the set's setting says. */
export function registerDungeons(): void {
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, MESSAGE_MODELS);
  const bars = { bar: ["hp"], value: [] };
  Object.assign(CONFIG.Actor.trackableAttributes, { [ADVENTURER]: bars, [DENIZEN]: bars });
  drawOwnCards();

  const sheets = foundry.applications.apps.DocumentSheetConfig;
  const options = { makeDefault: true, label: "PLERION_EXTRAS.Settings.dungeons.Name" };
  sheets.registerSheet(Actor, MODULE_ID, AdventurerSheet, { ...options, types: [ADVENTURER] });
  sheets.registerSheet(Actor, MODULE_ID, DenizenSheet, { ...options, types: [DENIZEN] });
  sheets.registerSheet(Item, MODULE_ID, DungeonItemSheet, { ...options, types: [GEAR, SPIRIT] });

  registerOperation("blow", async () => (await fetchOrAskToReload(() => import("./play/blow-operation.ts"))).runBlow);
  registerOperation(
    "adventurer",
    async () => (await fetchOrAskToReload(() => import("./play/creation.ts"))).runCreation,
  );
  watchFormat();
  watchEffects();
  Hooks.on("preCreateActor", (actor, data) => dressActor(actor, data));
  Hooks.on("preCreateItem", (item, data) => admitItem(item, data));
  Hooks.on("renderActorDirectory", (_app, html) => {
    const open = async (): Promise<void> =>
      (await fetchOrAskToReload(() => import("./screens/creator.ts"))).openCreator();
    if (isOn("dungeons")) addTool(html, "Dungeons.Creator.Title", "Dungeons.Creator.Hint", open);
  });
}
