/** Which items do something when they are used. */
import { isOneOf } from "../../rules/terms.ts";
import { GearData } from "./gear.ts";
import { ImplantData } from "./implant.ts";
import { TalentData } from "./talent.ts";
import { effectsOfItem } from "./working.ts";

export function hasEffectsOn(item: Item.Implementation, ...on: ("use" | "self")[]): boolean {
  return effectsOfItem(item).some(({ trigger }) => isOneOf(on, trigger));
}

export function hasBookUse({ system }: Item.Implementation): boolean {
  if (system instanceof GearData) return system.artifact || system.food || system.heal !== "";
  return system instanceof TalentData || (system instanceof ImplantData && system.installed && system.boost !== null);
}

/** Whether using it does more than show it. */
export function hasUse(item: Item.Implementation): boolean {
  return (
    hasBookUse(item) ||
    (hasEffectsOn(item, "use", "self") && (!(item.system instanceof ImplantData) || item.system.installed))
  );
}
