import type { CharacterData } from "./data/actors/character.ts";
import type { CreatureData } from "./data/actors/creature.ts";
import type { ArmorData } from "./data/items/armor.ts";
import type { FatigueData } from "./data/items/fatigue.ts";
import type { GearData } from "./data/items/gear.ts";
import type { ImplantData } from "./data/items/implant.ts";
import type { TalentData } from "./data/items/talent.ts";
import type { WeaponData } from "./data/items/weapon.ts";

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
    };
  }
}
