import * as v from "valibot";
import { effectsOfTerm } from "../../platform/open-lists.ts";
import type { Pool } from "../../rules/characters/change.ts";
import { type Bonus, type BonusScore, type ItemEffect, standingBonuses } from "../../rules/combat/item-effects.ts";
import { sum } from "../../rules/dice/formula.ts";
import { equippedItems, placeOfUse } from "../../rules/inventory/equipping.ts";
import { fittingsOf } from "../../rules/inventory/fittings.ts";
import { isShipPart } from "../../rules/inventory/item.ts";
import { isPartDown } from "../../rules/ships/part-down.ts";
import { ImplantData } from "./implant.ts";
import { itemModel, toInventoryItem, toInventoryItems } from "./inventory.ts";
import { effectsWithTags } from "./tag-effects.ts";

/** When an item counts for its owner, and what it then adds. None of it reads what the owner derives. */
export function effectsOfItem(item: Item.Implementation): ItemEffect[] {
  const system = itemModel(item);
  return system ? effectsWithTags(system) : [];
}

export function scoresRaisedBy(item: Item.Implementation): BonusScore[] {
  return standingBonuses(effectsOfItem(item)).map(({ score }) => score);
}

const ShipState = v.object({
  state: v.object({
    effects: v.array(v.object({ id: v.string(), victim: v.nullable(v.string()) })),
    timers: v.array(v.object({ kind: v.string(), subject: v.nullable(v.string()) })),
  }),
});

/** Worn, held, installed and sound, or else simply carried. A ship's hold works nothing but its cargo. */
export function isWorking(item: Item.Implementation): boolean {
  const [{ actor, system }, kit] = [item, toInventoryItem(item)];
  if (!actor || !itemModel(item)) return true;
  if (kit.quantity === 0) return false;
  const aboard: unknown = actor.system;
  if (v.is(ShipState, aboard)) return isShipPart(kit) ? !isPartDown(aboard.state, kit.id) : kit.type === "cargo";
  if (system instanceof ImplantData) return system.working;
  if (actor.type !== "character" || (!placeOfUse(kit) && !kit.attachesTo)) return true;
  const kits = toInventoryItems(actor.items);
  const fitted = fittingsOf(kits);
  const host = kits.find(({ id }) => id === fitted.get(kit.id));
  const inBody =
    host?.type === "implant" && actor.itemTypes.implant.some((each) => each.id === host.id && each.system.working);
  return inBody || equippedItems(kits, fitted).some(({ id }) => id === (host ?? kit).id);
}

export interface NamedBonus extends Bonus {
  /** The item's name, or else the condition's key. */
  name: string;
  condition: boolean;
}

/** What an actor's working items and conditions add to its numbers. */
export function bonusesOn(actor: Actor.Implementation): NamedBonus[] {
  const named = (effects: ItemEffect[], name: string, condition: boolean): NamedBonus[] =>
    standingBonuses(effects).map(({ score, amount }) => ({ score, amount, name, condition }));
  const ofItems = actor.items.contents.flatMap((item) => {
    const own = named(effectsOfItem(item), item.name, false);
    if (own.length === 0 || !isWorking(item)) return [];
    // Each module of a stack is fitted, whereas a second helmet is only carried.
    const kit = toInventoryItem(item);
    return own.map((bonus) => ({ ...bonus, amount: bonus.amount * (isShipPart(kit) ? kit.quantity : 1) }));
  });
  return [...ofItems, ...[...actor.statuses].flatMap((id) => named(effectsOfTerm("conditions", id), id, true))];
}

export function bonusTo(bonuses: readonly Bonus[], wanted: BonusScore): number {
  return sum(bonuses.map(({ score, amount }) => (score === wanted ? amount : 0)));
}

/** Puts bonuses on prepared pools as an Active Effect would, so that whatever stores a change leaves them out. */
export function addBonuses(pools: Partial<Record<BonusScore, Pool>>, bonuses: readonly Bonus[]): void {
  for (const { score, amount } of bonuses) {
    const pool = pools[score];
    if (pool) Object.assign(pool, { value: pool.value + amount, max: pool.max + amount });
  }
}
