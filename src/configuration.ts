import type { CharacterData } from "./data/actors/character.ts";
import type { CreatureData } from "./data/actors/creature.ts";
import type { ArchetypeData } from "./data/items/archetype.ts";
import type { ArmorData } from "./data/items/armor.ts";
import type { FatigueData } from "./data/items/fatigue.ts";
import type { GearData } from "./data/items/gear.ts";
import type { ImplantData } from "./data/items/implant.ts";
import type { TalentData } from "./data/items/talent.ts";
import type { WeaponData } from "./data/items/weapon.ts";
import type { AttackData } from "./data/messages/attack.ts";
import type { ItemCardData } from "./data/messages/item.ts";
import type { SaveData } from "./data/messages/save.ts";
import type { PlerionActor } from "./documents/actor.ts";
import type { PlerionItem } from "./documents/item.ts";
import type { PlerionMessage } from "./documents/message.ts";
import type { PlerionToken } from "./documents/token.ts";
import type { answerQuery } from "./platform/relay.ts";

// Tells Foundry's types about this system. It is a .ts file because `skipLibCheck` would skip a .d.ts.
declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  interface SystemNameConfig {
    name: "plerion";
  }
  interface DataModelConfig {
    Actor: { character: typeof CharacterData; creature: typeof CreatureData };
    Item: {
      weapon: typeof WeaponData;
      armor: typeof ArmorData;
      gear: typeof GearData;
      implant: typeof ImplantData;
      talent: typeof TalentData;
      fatigue: typeof FatigueData;
      archetype: typeof ArchetypeData;
    };
    ChatMessage: { attack: typeof AttackData; save: typeof SaveData; item: typeof ItemCardData };
  }
  interface DocumentClassConfig {
    Actor: typeof PlerionActor;
    Item: typeof PlerionItem;
    ChatMessage: typeof PlerionMessage;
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
  interface SettingConfig {
    "plerion.autoDamage": boolean;
    "plerion.formatVersion": number;
    /** Foundry 14 only. */
    "core.messageMode": string;
  }
  interface FlagConfig {
    User: { plerion: { request: string; answered: string } };
    Folder: { plerion: { key: string } };
  }
}

declare global {
  namespace CONFIG {
    interface Queries {
      "plerion.relay": typeof answerQuery;
    }
  }
}
