import type { CharacterData } from "./data/actors/character.ts";
import type { CreatureData } from "./data/actors/creature.ts";
import type { StarshipData, VehicleData } from "./data/actors/vehicle.ts";
import type { ArchetypeData } from "./data/items/archetype.ts";
import type { ArmorData } from "./data/items/armor.ts";
import type { CargoData } from "./data/items/cargo.ts";
import type { FatigueData } from "./data/items/fatigue.ts";
import type { GearData } from "./data/items/gear.ts";
import type { ImplantData } from "./data/items/implant.ts";
import type { ModuleData } from "./data/items/module.ts";
import type { ScarData } from "./data/items/scar.ts";
import type { TalentData } from "./data/items/talent.ts";
import type { WeaponData } from "./data/items/weapon.ts";
import type { AttackData } from "./data/messages/attack.ts";
import type { GroupSaveData } from "./data/messages/group-save.ts";
import type { ItemCardData } from "./data/messages/item.ts";
import type { ReportData } from "./data/messages/report.ts";
import type { SaveData } from "./data/messages/save.ts";
import { CampaignData } from "./data/pages/campaign.ts";
import type { LedgerData, MarketsData } from "./data/pages/models.ts";
import { SiteData } from "./data/pages/site.ts";
import type { SubsectorData } from "./data/pages/subsector.ts";
import type { PlerionActor } from "./documents/actor.ts";
import type { PlerionCombat } from "./documents/combat.ts";
import type { PlerionEffect } from "./documents/effect.ts";
import type { PileTransfer } from "./documents/item-piles.ts";
import type { PlerionItem } from "./documents/item.ts";
import { PlerionJournal } from "./documents/journal.ts";
import type { PlerionMessage } from "./documents/message.ts";
import type { PlerionToken } from "./documents/token.ts";
import type { answerPing } from "./operations/ping.ts";
import type { answerIdle } from "./operations/referee-queue.ts";
import type { answerQuery } from "./operations/relay.ts";
import type { PlerionHooks } from "./platform/hooks.ts";
import type { HouseRules } from "./platform/house-rules.ts";
import type { OpenLists, Terms } from "./platform/open-lists.ts";
import type { answerTab } from "./platform/tabs.ts";
import type { MenuEntries } from "./platform/version.ts";
import type { Onset } from "./rules/time/durations.ts";

// Tells Foundry's types about this system. It is a .ts file because `skipLibCheck` would skip a .d.ts.
declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  namespace Hooks {
    interface HookConfig extends PlerionHooks {
      "item-piles-ready": () => void;
      "item-piles-preTransferItems": PileTransfer;
      "item-piles-preTransferAllItems": PileTransfer;
      "item-piles-preTransferEverything": PileTransfer;
      "item-piles-preTradeItems": PileTransfer;
      "item-piles-preAddItems": (target: unknown, itemsToCreate: unknown, itemsToUpdate: unknown) => boolean;
      "item-piles-preGiveItem": (source: unknown, target: unknown, itemData: unknown) => boolean;
      renderTokenHUD: (hud: { document?: TokenDocument.Implementation }, html: HTMLElement) => void;
      getChatMessageContextOptions: (app: unknown, entries: MenuEntries) => void;
      getActorContextOptions: (app: unknown, entries: MenuEntries) => void;
    }
  }
  interface SystemNameConfig {
    name: "plerion";
  }
  interface DataModelConfig {
    Actor: {
      character: typeof CharacterData;
      creature: typeof CreatureData;
      vehicle: typeof VehicleData;
      starship: typeof StarshipData;
    };
    Item: {
      weapon: typeof WeaponData;
      armor: typeof ArmorData;
      gear: typeof GearData;
      implant: typeof ImplantData;
      talent: typeof TalentData;
      fatigue: typeof FatigueData;
      module: typeof ModuleData;
      cargo: typeof CargoData;
      scar: typeof ScarData;
      archetype: typeof ArchetypeData;
    };
    JournalEntryPage: {
      subsector: typeof SubsectorData;
      markets: typeof MarketsData;
      ledger: typeof LedgerData;
      site: typeof SiteData;
      campaign: typeof CampaignData;
    };
    ChatMessage: {
      attack: typeof AttackData;
      save: typeof SaveData;
      groupSave: typeof GroupSaveData;
      item: typeof ItemCardData;
      report: typeof ReportData;
    };
  }
  interface DocumentClassConfig {
    Actor: typeof PlerionActor;
    Item: typeof PlerionItem;
    ChatMessage: typeof PlerionMessage;
    Combat: typeof PlerionCombat;
    JournalEntry: typeof PlerionJournal;
    ActiveEffect: typeof PlerionEffect;
    Token: typeof PlerionToken;
  }
  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: PlerionActor<SubType>;
  }
  interface ConfiguredItem<SubType extends Item.SubType> {
    document: PlerionItem<SubType>;
  }
  interface ConfiguredChatMessage<SubType extends ChatMessage.SubType> {
    document: PlerionMessage<SubType>;
  }
  interface ConfiguredCombat<SubType extends Combat.SubType> {
    document: PlerionCombat<SubType>;
  }
  interface ConfiguredActiveEffect<SubType extends ActiveEffect.SubType> {
    document: PlerionEffect<SubType>;
  }
  interface SettingConfig {
    "plerion.contentLanguage": string;
    "plerion.playersCreate": boolean;
    "plerion.serviceDays": number;
    "plerion.servicePercent": number;
    "plerion.fuelRule": string;
    "plerion.loneSpacer": boolean;
    "plerion.hullAfterFight": boolean;
    "plerion.houseRules": Partial<HouseRules>;
    "plerion.ownTerms": Partial<Terms>;
    "plerion.upkeepDay": number;
    "plerion.followedTo": number;
    "plerion.timeline": string;
    "plerion.nextEncounters": string;
    "plerion.daysPlace": string;
    "plerion.allPacks": boolean;
    "plerion.autoDamage": boolean;
    "plerion.formatVersion": number;
    /** Foundry 14 only. */
    "core.messageMode": string;
  }
  interface FlagConfig {
    User: {
      plerion: { request: string; answered: number; plan: string; finished: string[]; tab: string; greeted: boolean };
    };
    Actor: { plerion: { fought: boolean; aboard?: boolean } };
    Token: { plerion: { formatVersion: number; tokenFormat: number; room?: string } };
    ActiveEffect: { plerion: Partial<Onset> };
    Combat: {
      plerion: {
        morale: string[];
        moraleFor: string[];
        fallen: string[];
        left: string[];
        leftUnseen: string[];
        step: number;
      };
    };
    Combatant: { plerion: { band: string } };
    RollTable: { plerion: { key: string } };
    Folder: { plerion: { key?: string; madeFrom?: number } };
    JournalEntry: { plerion: { madeFrom: number; standsFor?: string } };
    JournalEntryPage: { plerion: { madeFrom: number; digest: number; key?: string } };
    Scene: { plerion: { madeFrom: number; standsFor?: string } };
    Drawing: { plerion: { madeFrom: number } };
    Note: { plerion: { madeFrom: number } };
  }
}

declare global {
  interface CONFIG {
    PLERION: OpenLists;
  }

  namespace CONFIG {
    interface Queries {
      "plerion.relay": typeof answerQuery;
      "plerion.idle": typeof answerIdle;
      "plerion.tab": typeof answerTab;
      "plerion.ping": typeof answerPing;
      "plerion.readAhead": (question: object) => Promise<null>;
    }
  }
}
