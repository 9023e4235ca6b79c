import type { CrewActionRule } from "./ships/crew-action.ts";
import { actionsAt, CREW_ACTIONS, type CrewAction, ruleOf } from "./ships/crew-actions.ts";
import { sparePower } from "./ships/parts.ts";
import { activeEffects, type Part, type Ship } from "./ships/ship.ts";
import type { ModuleRole, Seat } from "./ships/terms.ts";

/** Names that `plerion/rules` has published and must keep. Our own code uses the name on the left. */
export { inventoryItem as kit, type InventoryItem as Kit } from "./inventory/item.ts";
export { operatorAt as handAt, type Operator as Hand } from "./ships/seats.ts";

// These are views of the crew actions' records.
const where = (test: (rule: CrewActionRule) => unknown): readonly CrewAction[] =>
  CREW_ACTIONS.filter((action) => test(ruleOf(action)));

export const GUNNERY = where(({ gunnery }) => gunnery);
export const NEEDS_TARGET = where(({ target }) => target && target !== "fighter");
export const NEEDS_MODULE: Partial<Record<CrewAction, ModuleRole>> = Object.fromEntries(
  where(({ module }) => module).map((action) => [action, ruleOf(action).module]),
);
export const SEAT_ACTIONS: Record<Seat, readonly CrewAction[]> = {
  pilot: actionsAt("pilot"),
  gunner: actionsAt("gunner"),
  engineer: actionsAt("engineer"),
  comms: actionsAt("comms"),
  navigator: actionsAt("navigator"),
};

export function spareModules(ship: Ship, action: CrewAction, now: number): Part[] {
  return sparePower(ship, now, action === "boostEngines" ? "sub-light" : undefined);
}

export function mendable(ship: Ship, action: CrewAction, now: number): string[] {
  const { subject } = ruleOf(action);
  if (subject?.kind === "damage") return subject.options({ ship, by: "", now });
  return activeEffects(ship, now).flatMap(({ id, kind }) => (kind === "fire" ? [] : id));
}
