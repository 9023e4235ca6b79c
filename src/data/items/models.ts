import { ArchetypeData } from "./archetype.ts";
import { ArmorData } from "./armor.ts";
import { CargoData } from "./cargo.ts";
import { FatigueData } from "./fatigue.ts";
import { GearData } from "./gear.ts";
import { ImplantData } from "./implant.ts";
import { ModuleData } from "./module.ts";
import { ScarData } from "./scar.ts";
import { TalentData } from "./talent.ts";
import { WeaponData } from "./weapon.ts";

export const ITEM_MODELS = {
  weapon: WeaponData,
  armor: ArmorData,
  gear: GearData,
  implant: ImplantData,
  talent: TalentData,
  module: ModuleData,
  cargo: CargoData,
  fatigue: FatigueData,
  scar: ScarData,
  archetype: ArchetypeData,
};
